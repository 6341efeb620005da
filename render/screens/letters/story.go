package letters

import (
	"strconv"

	"github.com/resonance/resonance/render/ui"
)

// story is the strip as a part of its own.
func (d *desk) story(*ui.Frame) ui.Element { return d.strip("story") }

// strip shows the latest pictures, each over its category. Pushing one plays its search again.
func (d *desk) strip(id string) ui.Element {
	hint := ui.Line(ui.Small.Quiet(), "push a picture to see its search again", "push to replay", "").Wide(0).Wider(1)
	return ui.SpacedRows(ui.Tight,
		ui.Columns(ui.Line(ui.Heading, "The story so far"), newKey(), hint),
		ui.Canvas(func(f *ui.Frame, r ui.Rect) { d.drawStrip(f, r, id) }).Tall(ui.SmallPicture),
	)
}

func (d *desk) drawStrip(f *ui.Frame, r ui.Rect, id string) {
	const (
		usualHeight = 48
		mostRows    = 4
		sideShare   = 0.17 // of a cell, left free on either side
	)
	m := d.model()
	course := m.Course()
	style := ui.Small.Strong().Centered()
	rows := min(max(1, int(r.H/max(usualHeight, f.ControlHeight()+ui.Margin))), mostRows)
	height := r.H / float64(rows)
	width := max(f.ControlHeight(), (height-style.Leading()-ui.Gap)*min(aspect(course.Size), 2)+ui.Gap)
	across := max(1, int(r.W/width))
	end := min(m.Rounds()+1, m.Total())
	first := max(0, (end+across-1)/across-rows) * across // rows move up whole, so a picture keeps its column
	for step := first; step < end; step++ {
		cell := r.Row((step-first)/across, rows, 0).Column(step%across, across, 0)
		c := ui.Control{ID: id + "/" + strconv.Itoa(step), Role: ui.ButtonRole, Label: "Next: " + subject(course, step), Hint: "Play this picture's search."}
		color := f.Theme.Input
		if step < m.Rounds() {
			c.Label = outcome(m, step)
			color = f.Theme.Ink
		}
		response := f.Interact(cell, c)
		if response.Clicked {
			f.Later(func() { d.replay(f, step) })
		}
		if response.Hovered {
			f.Fill(cell, ui.Tight, f.Theme.Wash)
		}
		inner := cell.Pad(sideShare*cell.W, ui.Tight/2)
		caption := inner.CutBottom(style.Leading())
		fit(inner, course.Size).draw(f, course.Pixels(step), color)
		if step >= m.Rounds() || m.Story()[step].Category < 0 {
			continue
		}
		number := strconv.Itoa(m.Story()[step].Category)
		caption = caption.Pad(-sideShare*cell.W, 0)
		if m.Story()[step].New {
			drawBadge(f, caption, number)
		} else {
			f.Text(caption, number, style.In(f.Theme.Accent))
		}
	}
}

// newKey says what a badge in the strip means.
func newKey() ui.Element {
	return ui.Icon(ui.Target, ui.Small.Leading(), func(f *ui.Frame, r ui.Rect) { drawBadge(f, r, "new") })
}

// drawBadge marks a new category. It takes no more room than the number, so it looks the same in any window.
func drawBadge(f *ui.Frame, r ui.Rect, text string) {
	f.Fill(r.Pad(ui.Tight/2, 0), ui.Tight, f.Theme.Good)
	f.Text(r, text, ui.Small.Strong().Centered().In(f.Theme.Card))
}
