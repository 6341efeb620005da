package boxes

import (
	"cmp"
	"slices"

	"github.com/resonance/resonance/core/lab/dataset"
	"github.com/resonance/resonance/core/param"
	"github.com/resonance/resonance/render/ui"
)

// effect remembers the run from before the user last moved a setting, to say what that has changed.
type effect struct {
	setting  param.Setting
	from     string
	before   Model
	copied   bool // before is the effect's own, and may go on learning
	restarts int  // of the stage, just after the move
}

// note is told of each change that starts the run again. Moves of one setting in a row count as one.
func (e *effect) note(b *Bench, before Model, settings param.Values, restartsBefore int) {
	moved := slices.IndexFunc(b.Knobs(), func(knob dataset.Knob) bool {
		return settings.Text(knob.Setting) != b.Settings().Text(knob.Setting)
	})
	if moved < 0 || settings.Text(dataset.Model) != b.Settings().Text(dataset.Model) || before.Set() != b.Data() {
		*e = effect{}
		return
	}
	setting := b.Knobs()[moved].Setting
	if e.before == nil || e.restarts != restartsBefore || e.setting.Name != setting.Name {
		*e = effect{setting: setting, from: settings.Text(setting), before: before}
	}
	e.restarts = b.Restarts()
}

// catchUp lets the run from before learn one more row if it is behind, and reports whether it was.
func (e *effect) catchUp(b *Bench) bool {
	if e.before == nil || e.restarts != b.Restarts() || !b.Paused() || !e.before.Learning() || e.before.Clock() >= b.Learner().Clock() {
		return false
	}
	if !e.copied {
		e.before = e.before.Clone().(Model)
		e.copied = true
	}
	e.before.Step()
	return true
}

// namedHelp says which slider it speaks of, since it stands under them all.
func namedHelp(s param.Setting) string { return cmp.Or(s.Symbol, s.Label) + ": " + s.Help }

// inWords is the line under the sliders. Until one has been moved, it says what the first is for.
func (e *effect) inWords(b *Bench) string {
	if e.before == nil || e.restarts != b.Restarts() {
		return namedHelp(b.Knobs()[0].Setting)
	}
	now := b.Learner()
	name := cmp.Or(e.setting.Symbol, e.setting.Label)
	count := ui.Counted(now.Len(), "category")
	since := "Since " + name + " was " + e.from + ": "
	switch {
	case now.Clock() != e.before.Clock() || now.Clock() == 0:
		return namedHelp(e.setting)
	case now.Len() != e.before.Len():
		return since + count + ", where there were " + ui.Count(e.before.Len()) + "."
	case !slices.Equal(now.Assignments(), e.before.Assignments()):
		return since + "still " + count + ", but some rows have joined another."
	}
	return since + "every row has joined the same category as before."
}
