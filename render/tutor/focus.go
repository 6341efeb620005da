package tutor

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/resonance/resonance/core/lab"
	"github.com/resonance/resonance/core/lab/lesson"
	"github.com/resonance/resonance/core/param"
	"github.com/resonance/resonance/render/board"
	"github.com/resonance/resonance/render/form"
	"github.com/resonance/resonance/render/stage"
	"github.com/resonance/resonance/render/ui"
)

// The names of a step's own pictures, which come before the lab's parts.
const (
	plotPart  = "plot"
	boardPart = "board"
)

func named(name string, picture ui.Element) ui.Element {
	return picture.On(func(f *ui.Frame, r ui.Rect) { f.Region(name, r) })
}

// Focused reports whether the screen shows only what a step is about.
func (t *Tutor) Focused() bool {
	if !t.IsOpen() || t.wholeLab || t.playground.Crash() != "" {
		return false
	}
	enlarged := t.playground.Stage().View.Text(lab.Full) != ""
	return t.canFocus() && !enlarged && !t.script.inWholeLab
}

func (t *Tutor) canFocus() bool {
	return t.script.parts != nil || t.step().Plot.Figure != "" || t.drill != nil || t.contest != nil && t.contest.board != nil
}

// focus is the lab's side of a focused step: its few pictures, and its controls under them.
type focus struct{ *Tutor }

func (v focus) draw(area ui.Rect) {
	f := v.frame
	s := v.playground.Stage()
	s.Plots = s.Plots[:0]
	s.LessonControls = v.step().Controls
	defer func() { s.LessonControls = nil }()
	pictures := v.pictures(board.New(f, s, s.Screen.Parts()))
	controls := v.controls()
	room := area.Tall(area.H - controls.Height(f, area.W))
	content := ui.Rows(v.arrange(pictures, room).Tall(ui.SmallPicture+ui.Row), controls)
	f.Place(area, content.Scrolling("step").Tall(0))
}

func (v focus) pictures(b board.Board) (pictures []ui.Element) {
	switch step := v.step(); {
	case v.drill != nil:
		return []ui.Element{named(boardPart, v.drill.Picture())}
	case v.contest != nil && v.phase == settingUp:
		return nil
	case v.contest != nil && v.contest.board != nil:
		pictures = append(pictures, named(boardPart, v.contest.board.Picture(v.frame)))
	case step.Plot.Figure != "":
		pictures = append(pictures, named(plotPart, v.trace.card(v.playground.Stage(), step.Plot.Figure, step.Plot.Title)))
	}
	for _, name := range v.script.parts {
		pictures = append(pictures, b.Only(name))
	}
	return slices.DeleteFunc(pictures, ui.Element.Empty)
}

// arrange shows as many of the pictures, from the first on, as can each be large.
func (v focus) arrange(pictures []ui.Element, area ui.Rect) ui.Element {
	const leastWidth, leastHeight = 440, 330
	across := max(1, int(area.W/leastWidth))
	down := max(1, int(area.H/leastHeight))
	if !v.script.backstage {
		pictures = pictures[:min(len(pictures), max(across, down))]
	}
	for i := range pictures {
		pictures[i] = pictures[i].Wide(0).Wider(1).Tall(0).Taller(1)
	}
	if across >= down {
		return ui.Columns(pictures...)
	}
	return ui.Rows(pictures...)
}

func (v focus) controls() ui.Element {
	s := v.playground.Stage()
	var settings []param.Setting
	for _, name := range v.step().Controls {
		if setting, ok := findSetting(s, name); ok {
			settings = append(settings, setting)
		}
	}
	var rows []ui.Element
	for pair := range slices.Chunk(settings, max(2, (len(settings)+1)/2)) {
		rows = append(rows, form.Rows(s, pair...))
	}
	var knobs ui.Element
	if rows != nil {
		knobs = ui.Tiles(ui.ColumnWidth, rows...).Pad(ui.Tight, 0)
	}
	if v.contest != nil && v.contest.board != nil && v.phase != settingUp {
		return ui.Rows(v.contest.board.Controls(v.frame), knobs)
	}
	return ui.Rows(knobs, ui.If(slices.Contains(v.step().Controls, lesson.Transport), v.playground.Transport()))
}

func findSetting(s *stage.Stage, name string) (param.Setting, bool) {
	return slices.Concat(s.Lab().Settings, s.View.Table()).Find(name)
}

// checkNames tells a lesson's writer of a part or a setting that the lab does not have.
func checkNames(s *stage.Stage, step *lesson.Step) error {
	faults := []error{checkParts(s, step.Show)}
	for _, name := range step.Controls {
		if _, ok := findSetting(s, name); !ok && name != lesson.Transport {
			faults = append(faults, fmt.Errorf("control takes %q and the names of settings, not %.40q", lesson.Transport, name))
		}
	}
	return errors.Join(faults...)
}

func checkParts(s *stage.Stage, names []string) error {
	var known []string
	for _, part := range s.Screen.Parts().All() {
		if !slices.Contains(known, part.Name) { // a panel may also be a picture
			known = append(known, part.Name)
		}
	}
	for _, name := range names {
		if !slices.Contains(known, name) {
			return fmt.Errorf("there is no part %.40q among %s", name, strings.Join(known, ", "))
		}
	}
	return nil
}
