// Package letters is the screen of the Letters lab.
package letters

import (
	"github.com/resonance/resonance/core/lab/letters"
	"github.com/resonance/resonance/core/param"
	"github.com/resonance/resonance/render/board"
	"github.com/resonance/resonance/render/circuit"
	"github.com/resonance/resonance/render/form"
	"github.com/resonance/resonance/render/stage"
	"github.com/resonance/resonance/render/ui"
)

// Entry registers the lab.
var Entry = stage.Entry{
	Lab: letters.Lab,
	Keys: []stage.Key{
		{Press: "Arrows on the pad", Does: "Move from pixel to pixel"},
		{Press: "Space on the pad", Does: "Flip the pixel"},
		{Press: "Enter on the pad", Does: "Show the drawing to ART"},
	},
	New: newScreen,
}

type screen struct {
	*desk
	pad      *pad
	forecast *forecast
}

func newScreen(st *stage.Stage) stage.Screen {
	d := newDesk(st)
	return &screen{desk: d, pad: &pad{desk: d}, forecast: &forecast{desk: d}}
}

func (s *screen) Parts() stage.Parts {
	return stage.Parts{
		Update: s.player.Update,
		Pictures: []stage.Part{
			{Name: "draw", Label: "Draw", Hint: "Draw a picture, and show it to ART.", Build: s.drawAndStory, Aspect: 0.48},
			s.player.Part(s.look),
			{Name: "story", Label: "Story", Hint: "Where each picture went.", Build: s.story},
		},
		Featured: circuit.Name,
		Curve:    stage.Part{Name: "curve", Label: "Curve", Hint: "The resets in each pass, or the race.", Build: s.curve},
		Knobs:    []param.Setting{letters.Rho, letters.Noise, letters.TwoThirdsRule},
		Effect:   s.forecast.sentence(),
		Tools:    []param.Setting{letters.Pictures, letters.Order},
		Panels: []stage.Part{
			{Name: "categories", Label: "Categories", Hint: "Each template, beside the pictures that it stands for.", Build: s.categories},
			{Name: "rival", Label: "Without vigilance", Hint: "ART beside a network that never resets.", Build: s.rival},
			s.player.NumbersPart(s.look, nil),
			{Name: board.SettingsPanel, Label: "Settings", Hint: "Every setting, and picture files.", Build: s.more},
		},
	}
}

// drawAndStory is the pad. A laptop has no tab for the story, which goes under the pad there,
// or beside it where a lesson gives it a wide, low place.
func (s *screen) drawAndStory(f *ui.Frame) ui.Element {
	if f.Layout != ui.Laptop {
		return s.pad.build(f)
	}
	pad := s.pad.build(f)
	story := s.strip("recent")
	return ui.ByShape(
		ui.SpacedColumns(ui.Margin, pad.Wide(0).Wider(1), story.Wide(0).Wider(1)),
		ui.Rows(pad.Taller(3), story.Taller(1)),
	)
}

func (s *screen) more(*ui.Frame) ui.Element {
	open := ui.Control{ID: "file", Label: "Open pictures…", Hint: letters.File.Help}
	remove := ui.Control{
		ID: "drawn", Label: "Remove my drawings", Hint: "Run again without the drawings that were slipped in.",
		Disabled: s.stage.Settings().Text(letters.Drawn) == "",
	}
	return ui.Rows(
		ui.Header("All settings"),
		form.Groups(s.stage, form.Except(s.stage, letters.File, letters.Drawn, letters.Trace)),
		ui.Wrap(
			ui.Button(open, func() { s.stage.Pick(s.Drop) }),
			ui.Button(remove, func() { s.change(letters.Drawn, "") }),
		),
	)
}

func (s *screen) Describe() string {
	m := s.model()
	text := progress(m) + ": " + ui.Counted(m.Categories(), "category") + "."
	if s.stage.Paused() || s.stage.Rate() <= circuit.SlowMotion {
		text += " " + s.player.Sentence(s.look())
	}
	return text
}

// Pace lets the first pass be followed picture by picture, and then gathers speed.
func (s *screen) Pace() float64 {
	const firstPass, later, longestSeconds = 1.5, 8, 40
	m := s.model()
	pace := float64(later)
	if m.Rounds() < m.Course().Set || m.Course().Set < later && len(m.Kept()) == 0 {
		pace = firstPass
	}
	if len(m.Kept()) > 0 {
		pace = 2 * later
	}
	return s.player.Pace(max(pace, float64(m.Course().Set)/longestSeconds, float64(m.Rounds())/longestSeconds))
}

// Work carries the forecast on.
func (s *screen) Work() bool { return s.forecast.work() }

// Keep returns the unfinished drawing.
func (s *screen) Keep() string { return s.pad.text }

// Restore puts it back.
func (s *screen) Restore(kept string) error { return s.pad.restore(kept) }
