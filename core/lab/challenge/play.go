package challenge

import (
	"fmt"
	"math"
	"slices"

	"github.com/resonance/resonance/core/lab"
	"github.com/resonance/resonance/core/lab/lesson"
	"github.com/resonance/resonance/core/param"
)

const stepsPerTurn = 128

// playing is a run in progress. Unlike a lab.Session it can be copied, so that neither the judge
// nor a solver repeats a puzzle's long set-up.
type playing struct {
	run      lab.Run // so far
	model    lab.Model
	settings param.Values
}

func (p *playing) clone() *playing {
	copied := *p
	copied.run.Changes = slices.Clip(p.run.Changes)
	copied.model = p.model.Clone()
	return &copied
}

func (p *playing) step() {
	p.model.Step()
	p.run.Steps++
}

// change makes an edit, or moves a setting, at the present step.
func (p *playing) change(name, value string) (err error) {
	c := lab.Change{Step: p.run.Steps, Name: name, Value: value}
	p.run.Changes = append(p.run.Changes, c)
	if p.run.IsEdit(c) {
		return p.model.Edit(name, value)
	}
	p.settings, err = p.settings.With(name, value)
	if err != nil {
		return err
	}
	return p.model.Configure(p.settings)
}

// Over reports whether a model has come to the round at which the puzzle is judged.
func (p *Puzzle) Over(model lab.Model) bool {
	return model.Done() || p.End > 0 && model.Rounds() >= p.End
}

// replay plays a run that begins as the puzzle does, up to the end. What it holds after that is left out.
func (p *Puzzle) replay(run lab.Run) (*playing, error) {
	const stepsBetweenWeighings = 256
	play, err := p.begin(run)
	if err != nil {
		return nil, err
	}
	for !p.Over(play.model) {
		made := len(play.run.Changes)
		switch {
		case made < len(run.Changes) && run.Changes[made].Step <= play.run.Steps:
			err = play.change(run.Changes[made].Name, run.Changes[made].Value)
		case play.run.Steps%stepsBetweenWeighings == 0 && play.model.Size() > lab.MostBytes:
			err = fmt.Errorf("the run learns over %d MB", lab.MostBytes>>20)
		default:
			play.step()
			p.pause.Every(stepsPerTurn, play.run.Steps)
		}
		if err != nil {
			return nil, err
		}
	}
	return play, nil
}

func (p *Puzzle) begin(run lab.Run) (*playing, error) {
	if len(differences(run.Settings, p.Start.Settings)) == 0 {
		return p.opening.clone(), nil
	}
	model, err := run.Lab.New(run.Seed, run.Settings)
	start := lab.Run{Lab: run.Lab, Seed: run.Seed, Settings: run.Settings}
	return &playing{run: start, model: model, settings: run.Settings}, err
}

// differences lists the settings that two runs of a lab begin with differently.
func differences(a, b param.Values) (names []string) {
	for _, setting := range a.Table() {
		if a.Text(setting) != b.Text(setting) {
			names = append(names, setting.Name)
		}
	}
	return names
}

func (p *Puzzle) advance(s *lab.Session, goal lab.Goal) {
	for !s.Reached(goal) {
		s.Step()
		p.pause.Every(stepsPerTurn, s.Steps())
	}
}

// perform does a lesson's actions without a screen.
func (p *Puzzle) perform(s *lab.Session, actions []lesson.Action) error {
	for _, action := range actions {
		var err error
		_, isView := s.Lab().Shown().Find(action.Name)
		switch {
		case action.Verb == lesson.Set && isView:
			p.View[action.Name] = action.Value
		case action.Verb == lesson.Set:
			err = s.Set(action.Name, action.Value)
		case action.Verb == lesson.Edit:
			err = s.Edit(action.Name, action.Value)
		case action.Verb == lesson.Run || action.Verb == lesson.Watch:
			p.advance(s, lab.Goal{Rounds: s.Model().Rounds() + action.Count})
		case action.Verb == lesson.Steps:
			p.advance(s, lab.Goal{Steps: s.Steps() + action.Count})
		case action.Verb == lesson.Finish && s.Lab().Length == nil:
			p.advance(s, lab.Goal{Steps: math.MaxInt32})
		default:
			err = fmt.Errorf("a challenge in this lab cannot %s", action.Verb)
		}
		if err != nil {
			return fmt.Errorf("line %d: %w", action.Line, err)
		}
	}
	return nil
}

// followSolution does what the challenge's "then" lines say.
func followSolution(p *Puzzle) (lab.Run, error) {
	session, err := lab.Start(p.Start)
	if err != nil {
		return lab.Run{}, err
	}
	p.advance(session, lab.Goal{Steps: p.Start.Steps})
	err = p.perform(session, p.Step.Then)
	return session.Run(), err
}
