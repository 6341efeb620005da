package challenge

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/resonance/resonance/core/lab"
	"github.com/resonance/resonance/core/lab/lesson"
	"github.com/resonance/resonance/core/report"
	"github.com/resonance/resonance/core/turns"
)

// Verdict is what a run has proved.
type Verdict struct {
	Won    bool
	Foul   bool // it used something that the challenge does not allow, and has no Figures
	Reason string
	Score  float64

	Figures lesson.Figures
	// Run is the part that counted, and Model what it came to.
	Run   lab.Run
	Model lab.Model
}

// foul is a game's reason why a run does not count.
type foul string

func (f foul) Error() string { return string(f) }

// Judge replays a run to the puzzle's end, wherever the run itself stops, and holds it to the goals.
// The error is a fault in the challenge's file, or a run that cannot be played.
func (p *Puzzle) Judge(run lab.Run) (Verdict, error) { return p.JudgeInTurns(run, nil) }

// JudgeInTurns is Judge with pauses.
func (p *Puzzle) JudgeInTurns(run lab.Run, pause turns.Pause) (Verdict, error) {
	judging := *p
	judging.pause = pause
	v, err := judging.measure(run)
	if err != nil || v.Foul {
		return v, err
	}
	err = p.decide(&v)
	return v, err
}

func (p *Puzzle) measure(run lab.Run) (Verdict, error) {
	v, err := p.measureFairly(run)
	if reason, isFoul := errors.AsType[foul](err); isFoul {
		return Verdict{Foul: true, Reason: string(reason), Run: run}, nil
	}
	return v, err
}

func (p *Puzzle) measureFairly(run lab.Run) (v Verdict, err error) {
	if err := p.checkStart(run); err != nil {
		return v, err
	}
	end, err := p.replay(run)
	if err != nil {
		return v, err
	}
	if err := p.checkChanges(end.run.Changes); err != nil {
		return v, err
	}
	v = Verdict{Run: end.run, Model: end.model}
	v.Figures = lesson.Measure(run.Lab.Summarize([]report.Report{end.model.Report()}).Figures(), end.settings)
	maps.Copy(v.Figures, p.Facts)
	if p.game.measure != nil {
		own, err := p.game.measure(p, end)
		if err != nil {
			return v, err
		}
		maps.Copy(v.Figures, own)
	}
	if p.Score != "" {
		v.Score, err = v.Figures.Value(p.Score)
	}
	return v, err
}

func (p *Puzzle) checkStart(run lab.Run) error {
	setUp := len(p.Start.Changes)
	switch {
	case run.Lab != p.Lab():
		return foul("The run is in " + run.Lab.Title + ", and the challenge is in " + p.Lab().Title + ".")
	case run.Seed != p.Start.Seed:
		return p.forbid(lab.Seed.Name)
	case len(run.Changes) < setUp || !slices.Equal(run.Changes[:setUp], p.Start.Changes),
		len(run.Changes) > setUp && run.Changes[setUp].Step < p.Start.Steps:
		return foul("The run does not begin as the challenge does.")
	}
	// A choice that is allowed may bring other settings with it.
	expected := p.Start.Settings
	for _, name := range p.Allowed {
		if value, isSetting := run.Settings.Lookup(name); isSetting && slices.Contains(differences(run.Settings, expected), name) {
			expected, _ = expected.With(name, value) // the run has taken it
		}
	}
	for _, name := range differences(run.Settings, expected) {
		if !slices.Contains(p.Allowed, name) {
			return p.forbid(name)
		}
	}
	return nil
}

func (p *Puzzle) checkChanges(changes []lab.Change) error {
	for _, c := range p.Moves(changes) {
		if !slices.Contains(p.Allowed, c.Name) {
			return p.forbid(c.Name)
		}
	}
	return nil
}

// Moves returns those of a run's changes that are the student's own.
func (p *Puzzle) Moves(changes []lab.Change) []lab.Change {
	return changes[min(len(changes), len(p.Start.Changes)):]
}

func (p *Puzzle) forbid(name string) error {
	return foul(fmt.Sprintf("It changes %.40s, and the challenge allows only %s.", name, strings.Join(p.Allowed, ", ")))
}

func (p *Puzzle) decide(v *Verdict) error {
	for _, goal := range p.Goals {
		holds, err := goal.Holds(v.Figures, "")
		if err != nil {
			return err
		}
		if !holds {
			v.Reason, err = fill(cmp.Or(goal.Else, "The goal is "+goal.Shortfall(v.Figures)+"."), v.Figures)
			return err
		}
	}
	v.Won = true
	v.Reason = "The goal is reached."
	if p.Score != "" {
		v.Reason = "The goal is reached, with " + p.ScoreInWords(v.Score) + "."
	}
	return nil
}

// ScoreInWords returns a score with its name, and the par if there is one: "categories 3 (par 3)".
func (p *Puzzle) ScoreInWords(score float64) string {
	words := p.Score + " " + number(score)
	if par, ok := p.Facts[ParFigure]; ok {
		words += " (par " + number(par) + ")"
	}
	return words
}

func number(x float64) string { return report.Number(x).String() }

func fill(text string, figures lesson.Figures) (string, error) {
	return figures.Fill(text, number, func(share float64) string { return fmt.Sprintf("%.0f%%", 100*share) })
}

// InWords says what a run does that the puzzle's start does not.
func (p *Puzzle) InWords(run lab.Run) string {
	var deeds []string
	for _, name := range differences(run.Settings, p.Start.Settings) {
		value, _ := run.Settings.Lookup(name)
		deeds = append(deeds, name+" "+strings.ReplaceAll(strings.TrimSpace(value), "\n", " / "))
	}
	for _, c := range p.Moves(run.Changes) {
		deeds = append(deeds, c.Name+" "+c.Value)
	}
	return strings.Join(deeds, ", ")
}
