package boxes

import (
	"errors"

	"github.com/resonance/resonance/core/art"
	"github.com/resonance/resonance/core/lab"
	"github.com/resonance/resonance/core/lab/dataset"
	"github.com/resonance/resonance/core/param"
	"github.com/resonance/resonance/core/report"
	"github.com/resonance/resonance/render/circuit"
	"github.com/resonance/resonance/render/stage"
	"github.com/resonance/resonance/render/ui"
)

// Model is what both labs' models offer.
type Model interface {
	lab.Model
	Set() *dataset.Set
	Net() *dataset.Net // nil unless the model is fuzzy ART
	Levels() []art.Level
	Len() int
	Clock() int
	Course() dataset.Course
	Assignments() []int32
	Learning() bool
	Explain() (row int, trace *art.Trace)
	ExplainRow(row int) *art.Trace
	Picture(x, y int) report.Plot
	Key() dataset.Key
}

// Style is how a lab shows its categories.
type Style struct {
	// ByClass says that colours stand for classes and not for categories, and that painted points take one.
	ByClass bool
	// Tint returns category j's place in the palette.
	Tint func(m Model, j int) int
	// InWords describes category j of the present model.
	InWords func(j int) string
}

// Bench is the stage, as every part of the two screens uses it.
type Bench struct {
	*stage.Stage
	Style

	effect   effect
	picked   int
	pickedIn int // the stage's count of restarts, when that category was picked
}

// NewBench returns the bench for a stage.
func NewBench(s *stage.Stage, style Style) *Bench {
	return &Bench{Stage: s, Style: style, picked: dataset.None}
}

// Learner returns the present model. It is another after any restart or rewind.
func (b *Bench) Learner() Model { return b.Model().(Model) }

// Data returns the present data.
func (b *Bench) Data() *dataset.Set { return b.Learner().Set() }

// Categories returns the present model's categories.
func (b *Bench) Categories() Categories { return CategoriesOf(b.Learner()) }

// Picked returns the category that the user has picked in this run, or dataset.None.
func (b *Bench) Picked() int {
	if b.pickedIn != b.Restarts() || b.picked >= b.Categories().Len() {
		return dataset.None
	}
	return b.picked
}

// PickCategory marks a category on the plane, until the run starts again.
func (b *Bench) PickCategory(j int) {
	b.picked = j
	b.pickedIn = b.Restarts()
}

// Adjust makes a change that the user has asked for. If that starts the run again, the run is redone
// at once, as far as it had come.
func (b *Bench) Adjust(change func() error) {
	restarts := b.Restarts()
	settings := b.Settings()
	before := b.Learner()
	toTheEnd := b.Redoing() || b.Playing || !before.Learning() && b.Panel() != circuit.NumbersName
	b.Fail(change())
	if b.Restarts() == restarts {
		return
	}
	b.effect.note(b, before, settings, restarts)
	if toTheEnd {
		b.Finish()
	} else {
		b.GoTo(lab.Goal{Rounds: before.Clock()}, false, nil)
	}
}

// Change adjusts one setting of the lab or of its view.
func (b *Bench) Change(setting param.Setting, text string) {
	b.Fail(b.WhenReadyFor(setting.Name, text, b.adjusting(func() error { return b.Set(setting.Name, text) })))
}

// ChangeAll adjusts several settings at once.
func (b *Bench) ChangeAll(settings param.Values) {
	b.Fail(b.WhenReady("Changing the settings", settings, b.adjusting(func() error { return b.Restart(settings) })))
}

func (b *Bench) adjusting(change func() error) func() error {
	return func() error {
		b.Adjust(change)
		return nil
	}
}

// Begin puts other data on the stage, with the plane on its first features.
func (b *Bench) Begin(settings param.Values) error {
	if err := b.Restart(settings); err != nil {
		return err
	}
	return errors.Join(b.Set(dataset.Across.Name, dataset.Across.Default), b.Set(dataset.Up.Name, dataset.Up.Default))
}

// Redoing reports whether the run is on its way somewhere at top speed.
func (b *Bench) Redoing() bool {
	rushing, _, _ := b.Rushing()
	return rushing
}

// Panel returns the name of the open panel, or lab.NoPanel.
func (b *Bench) Panel() string {
	name, _ := b.View.Lookup(lab.PanelKey)
	return name
}

// Open shows a panel.
func (b *Bench) Open(panel string) { b.Fail(b.Set(lab.PanelKey, panel)) }

// Axes returns the two features on show. Unless chosen they are the first, and the next or an output.
func (b *Bench) Axes() (x, y int) { return b.AxesOf(b.Data()) }

// AxesOf is Axes for another model's rows, which may have fewer features.
func (b *Bench) AxesOf(set *dataset.Set) (x, y int) {
	if paintable(set) {
		return 0, 1
	}
	x = b.View.Whole(dataset.Across)
	y = b.View.Whole(dataset.Up)
	if y == 0 {
		y = max(2, set.Outputs().From+1)
	}
	return min(x, len(set.Features)) - 1, min(y, len(set.Features)) - 1
}

// Title names a category, and says how much it has learned.
func (b *Bench) Title(j int) string {
	category := b.Categories().At(j)
	return "Category " + ui.Count(category.ID) + ", learned from " + ui.Counted(category.Uses, "row")
}

// Progress says how far learning has come.
func Progress(m Model) string {
	rows := len(m.Course().Order)
	learned := m.Clock()
	if m.Course().Epochs > 1 && learned > 0 && rows > 0 {
		return "Epoch " + ui.Count((learned-1)/rows+1) + ", row " + ui.Count((learned-1)%rows+1)
	}
	return "Row " + ui.Count(learned) + " of " + ui.Count(rows)
}

// lastRow returns the row that was learned last, or dataset.None.
func lastRow(m Model) int {
	if m.Clock() == 0 || m.Course().Len() == 0 {
		return dataset.None
	}
	return m.Course().Row(m.Clock() - 1)
}
