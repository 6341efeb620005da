package boxes

import (
	"slices"
	"strconv"
	"strings"

	"github.com/resonance/resonance/core/lab/dataset"
	"github.com/resonance/resonance/core/param"
	"github.com/resonance/resonance/render/form"
	"github.com/resonance/resonance/render/screens/boxes/plane"
	"github.com/resonance/resonance/render/ui"
)

// PlaneCard is the labs' own picture: the rows as points, with the categories around them.
type PlaneCard struct {
	// Backdrop and Overlay are what a lab draws under the points and over them. They may be nil.
	Backdrop func(f *ui.Frame, p plane.Plane)
	Overlay  func(f *ui.Frame, p plane.Plane)
	// Caption may be nil. What it returns, if anything, takes the place of the usual caption.
	Caption func() string
	// Groups may be nil. While it returns each row's group, the points take their colours from those.
	Groups func() []int32

	bench   *Bench
	opener  *Opener
	brush   *Brush
	network *Network
	drawing Drawing
	gallery gallery
}

func (c *PlaneCard) build(f *ui.Frame) ui.Element {
	b := c.bench
	if c.opener.reading() {
		return c.opener.progress()
	}
	picture := ui.Canvas(c.draw)
	if showsPictures(b) {
		picture = ui.Canvas(func(f *ui.Frame, r ui.Rect) { c.gallery.draw(f, r, b, c.network) })
	}
	caption := ui.Caption("caption", c.caption()).MinHeight(2 * ui.Aside.Leading())
	if f.Layout == ui.Laptop {
		menu := c.opener.DataMenu(f)
		header := ui.FirstFit(
			ui.Columns(menu, c.brush.Buttons(), ui.Spring(), Count(b.Learner())),
			ui.SpacedRows(ui.Tight, ui.Columns(menu, ui.Spring(), Count(b.Learner())), c.brush.Buttons()),
		)
		return ui.SpacedRows(ui.Tight, header, c.viewControls(), picture, c.legend(f), caption)
	}
	header := ui.Columns(c.opener.DataMenu(f), c.brush.Menu(), ui.Spring(), Count(b.Learner()))
	return ui.SpacedRows(ui.Tight, header, ui.Wrap(c.modelMenu(), c.viewControls()), picture, c.legend(f), ui.If(b.Data().Train.Len() == 0, caption))
}

// modelMenu names a model other than the usual one, where the transport has no room for that choice.
func (c *PlaneCard) modelMenu() ui.Element {
	b := c.bench
	if b.Settings().Text(dataset.Model) == dataset.Fuzzy || slices.Contains(b.LessonControls, dataset.Model.Name) {
		return ui.Element{}
	}
	return form.Inline(b.Stage, dataset.Model)
}

func (c *PlaneCard) groups() []int32 {
	if c.Groups == nil {
		return nil
	}
	return c.Groups()
}

// Count is the number of a model's categories, as the chief figure of a header.
func Count(m Model) ui.Element {
	digits := ui.Count(m.Len())
	counted := ui.Counted(m.Len(), "category")
	noun := ui.Line(ui.Body.Quiet(), strings.TrimPrefix(counted, digits+" "), "")
	return ui.SpacedColumns(ui.Tight, ui.Headline(digits).MinWidth(ui.Target), noun.MinWidth(ui.NumberWidth+ui.Gap)).On(func(f *ui.Frame, r ui.Rect) {
		f.Figure(r, "count", Progress(m)+", "+counted)
	})
}

// viewControls choose which features are shown, and how.
func (c *PlaneCard) viewControls() ui.Element {
	b := c.bench
	if len(b.Data().Features) <= 2 {
		return ui.Element{}
	}
	asPictures := ui.If(b.Data().Side() > 0, form.Control(b.Stage, dataset.Pictures))
	if showsPictures(b) {
		return asPictures
	}
	var names []string
	for _, feature := range b.Data().Features {
		names = append(names, feature.Name)
	}
	menu := func(arrow string, setting param.Setting, chosen int) ui.Element {
		choose := func(i int) { b.Change(setting, strconv.Itoa(i+1)) }
		list := ui.Select(ControlFor(setting), names, chosen, choose).Wide(0).Wider(1)
		return ui.SpacedColumns(ui.Tight, ui.Line(ui.Body.Quiet(), arrow), list)
	}
	x, y := b.Axes()
	return ui.Columns(asPictures, menu("→", dataset.Across, x), menu("↑", dataset.Up, y))
}

func (c *PlaneCard) draw(f *ui.Frame, r ui.Rect) {
	const patience = 0.5 // seconds
	b := c.bench
	m := b.Learner()
	x, y := b.Axes()
	p := plane.WithAxes(f, r, m.Set(), x, y)
	if f.Covered() && (x != 0 || y != 1) {
		// The Files menu may be open. The lab's own figure there is of the first two features.
		picture := m.Picture(x, y)
		picture.Title = m.Set().Features[y].Name + " against " + m.Set().Features[x].Name
		b.Plots = append(b.Plots, picture)
	}
	search, searching := c.network.search()
	if c.Backdrop != nil && !searching {
		c.Backdrop(f, p)
	}
	_, hurriedFor, _ := b.Rushing()
	c.drawing.Groups = c.groups()
	c.drawing.Draw(f, p, m, b.Style, Motion{Left: 1 - b.Phase(f.Still), Hurried: hurriedFor > patience})
	if c.Overlay != nil {
		c.Overlay(f, p)
	}
	if searching {
		search.draw(f, p)
	} else {
		c.drawMarks(f, p)
	}
	if c.brush.Over(f, p, "plane", "The rows as points, and the categories around them") {
		c.pointOut(f, p)
	}
}

// drawMarks numbers the categories, and marks the one that is picked and the row that was learned last.
func (c *PlaneCard) drawMarks(f *ui.Frame, p plane.Plane) {
	b := c.bench
	m := b.Learner()
	if !b.ByClass && c.groups() == nil {
		c.drawing.scene.DrawNumbers(f, p)
	}
	if j := b.Picked(); j != dataset.None {
		c.emphasize(f, p, j, f.Theme.Ink)
	}
	if row := lastRow(m); row != dataset.None && m.Learning() && b.Watchable() {
		if at, known := p.Place(m.Set().Train.Row(row)); known {
			f.Ring(at, ui.Gap*(2-b.Phase(f.Still)), plane.Plain, f.Theme.Input)
		}
	}
}

func (c *PlaneCard) emphasize(f *ui.Frame, p plane.Plane, j int, color ui.Color) {
	f.Clipped(p.Area.Inset(-plane.Rim), func() {
		p.Outline(f, c.bench.Categories().Shape(j, p.X, p.Y), plane.Thick, color)
	})
}

// pointOut names the smallest category under the pointer.
func (c *PlaneCard) pointOut(f *ui.Frame, p plane.Plane) {
	const mostLines = 5
	b := c.bench
	at, _ := f.Pointer(p.Area)
	j := b.Categories().Find(c.drawing.scene.Under(p, at))
	if j == dataset.None || j >= b.Categories().Len() {
		return
	}
	c.emphasize(f, p, j, f.Theme.Series(b.Tint(b.Learner(), j)))
	lines := f.Wrap(b.InWords(j), ui.ColumnWidth, ui.Small)
	f.Callout(at, append([]string{b.Title(j)}, lines[:min(len(lines), mostLines)]...)...)
}
