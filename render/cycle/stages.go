package cycle

import (
	"slices"

	"github.com/resonance/resonance/core/art"
	"github.com/resonance/resonance/render/ui"
)

var stages = [...]struct{ title, equation, brief string }{
	Activation:  {"Activation", "T = Σ γ |I ∧ w| / (α + |w|)", "Every template is compared with the input."},
	Competition: {"Competition", "J has the highest T", "The highest choice value wins."},
	Readout:     {"Readout", "x = I ∧ w", "The winner's template is laid over the input."},
	Match:       {"Match", "m = |x| / |I| ≥ ρ", "Vigilance decides between resonance and a reset."},
	Learning:    {"Learning", "w ← (1 − β) w + β x", "The template moves toward the input."},
}

// scene is one moment of one search.
type scene struct {
	*ui.Frame
	Chapter
	noun string
	Moment
}

func (s scene) attempt() *art.Attempt { return &s.Trace.Attempts[s.Attempt] }

// drawStages draws the five stages as cards. Where they would not fit, it draws their numbers only.
func (v *View) drawStages(s scene, r *ui.Rect) {
	f, all := s.Frame, moments(s.Trace)
	roomy, height := r.W >= 860, float64(ui.Row)
	if roomy {
		height = 66
	}
	row := r.CutTop(height)
	for i, stage := range stages {
		card, current := row.Column(i, len(stages), ui.Gap), Stage(i) == s.Stage
		target := slices.IndexFunc(all, func(m Moment) bool { return m.Stage == Stage(i) && m.Attempt >= s.Attempt })
		if Stage(i) == Activation {
			target = 0
		}
		c := ui.Control{ID: "cycle-stage/" + ui.Count(i+1), Role: ui.ToggleRole, Label: ui.Count(i+1) + " " + stage.title, Hint: stage.brief, On: current, Disabled: target < 0}
		if f.Interact(card, c).Clicked {
			v.index = target
		}
		title, inner := ui.Body.Strong().Sized(13), card.Pad(ui.Gap, 5)
		if f.Fill(card, 6, f.Theme.Well); current {
			f.Fill(card, 6, f.Theme.Glow)
			f.Outline(card, 6, 2, f.Theme.Highlight)
		} else if c.Disabled {
			title = title.In(f.Theme.Muted)
		}
		if !roomy {
			f.Text(inner, f.Fit(inner.W, title, c.Label, ui.Count(i+1)), title.Centered())
			continue
		}
		f.Text(inner.CutTop(19), c.Label, title)
		f.Text(inner.CutTop(19), stage.equation, ui.Small)
		summary, color := s.summary(Stage(i))
		f.Text(inner.CutTop(18), summary, ui.Small.In(color))
	}
}

// summary returns a stage's outcome in a few words, once the student has come to it.
func (s scene) summary(stage Stage) (string, ui.Color) {
	a, muted := s.attempt(), s.Theme.Muted
	switch {
	case stage >= Match && s.Trace.Purpose == art.Predicting:
		return "not when predicting", muted
	case stage == Learning && s.Trace.Purpose != art.Learning:
		return "not when testing", muted
	case stage > s.Stage:
		return "", muted
	case stage == Activation:
		return ui.Counted(len(s.Trace.Ranking), "contender"), muted
	case stage == Competition:
		return s.shortName(a.ID) + ", T = " + number(a.T), muted
	case stage == Readout:
		return "|x| = " + s.each(", ", func(k int) string { return ui.Fixed(a.Terms[k].Overlap, 2) }, 3), muted
	case stage == Match && a.Verdict == art.Reset:
		return "✗ reset", s.Theme.Bad
	case stage == Match && a.Verdict == art.Overwritten:
		return "✗ fails, but is kept", s.Theme.Warn
	case stage == Match && a.Verdict == art.RuleHolds:
		return "✓ the rule holds", s.Theme.Good
	case stage == Match:
		return "✓ resonance", s.Theme.Good
	}
	return map[art.Verdict]string{
		art.Resonance: "the template learns", art.Overwritten: "overwritten", art.NewNode: "a " + s.noun + " is born",
		art.RuleHolds: "the rule is refined", art.NoRoom: "no room",
	}[s.Trace.Result.Verdict], muted
}

// draw puts the words beside the picture, or above it on a narrow screen.
func (s scene) draw(r *ui.Rect) {
	words, picture := *r, *r
	if r.W < 640 {
		s.drawWords(r)
		r.CutTop(ui.Gap)
		s.drawNetwork(r)
		return
	}
	words = picture.CutLeft(min(0.42*r.W, 460))
	picture.CutLeft(ui.Margin)
	s.drawWords(&words)
	s.drawNetwork(&picture)
	r.CutTop(max(words.Y, picture.Y) - r.Y)
}
