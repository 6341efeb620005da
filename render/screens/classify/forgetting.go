package classify

import (
	"github.com/resonance/resonance/core/lab/classify"
	"github.com/resonance/resonance/core/lab/dataset"
	"github.com/resonance/resonance/render/form"
	"github.com/resonance/resonance/render/screens/boxes"
	"github.com/resonance/resonance/render/screens/boxes/plane"
	"github.com/resonance/resonance/render/ui"
)

// mostCompared is the most classes that get bars of their own.
const mostCompared = 12

// forgetting sets ARAM beside back-propagation, which learns the same rows.
type forgetting struct {
	bench   *boxes.Bench
	marks   *marks
	regions *regions

	rival   *classMap // the class that back-propagation gives to each place
	learned int       // rows, when that was made
	points  [2]plane.Points
}

func (g *forgetting) build(f *ui.Frame) ui.Element {
	b := g.bench
	switches := ui.Wrap(form.Control(b.Stage, classify.WithBackprop), form.Control(b.Stage, classify.ByClass))
	top := ui.FirstFit(ui.Header("Forgetting", switches), ui.Rows(ui.Header("Forgetting"), switches))
	result := g.marks.fresh()
	if model(b).Backprop() == nil || result == nil {
		return ui.Rows(top, ui.Note("forgetting-note", "Back-propagation changes all its weights for every row, and ARAM only one box. "+
			"Teach both the same rows, class after class, and see which keeps the first. "+
			"Start with Blobs: on harder shapes back-propagation needs many epochs.", ui.Body))
	}
	bars := comparison(f, result)
	if set := b.Data(); len(set.Features) != 2 || set.Taught > mostCompared {
		return ui.Rows(top, bars)
	}
	answers := ui.Columns(
		g.answers(0, "ARAM", "aram-map", g.regions.draw),
		g.answers(1, "Back-propagation", "backprop-map", g.drawRival),
	)
	tall := ui.Rows(top, answers.MinHeight(ui.NarrowWidth-ui.Row), bars)
	if f.Layout == ui.Phone {
		return tall
	}
	return ui.ByShape(ui.Rows(top, ui.SpacedColumns(ui.Margin, answers.Wider(3), bars.Middle().Wider(2))), tall)
}

// answers is a plane that is tinted by one learner's answers, under the rows learned so far.
func (g *forgetting) answers(i int, learner, id string, tint func(f *ui.Frame, p plane.Plane)) ui.Element {
	return ui.Canvas(func(f *ui.Frame, r ui.Rect) {
		style := ui.Body.Strong().Centered()
		r = r.Center().Around(r.W, min(r.H, r.W+style.Leading()))
		f.Text(r.CutTop(style.Leading()), learner, style)
		x, y := g.bench.Axes()
		p := plane.Bare(f, r.Inset(ui.Tight), x, y)
		f.Figure(p.Area, id, learner+": the class that it gives to each place")
		tint(f, p)
		m := model(g.bench)
		g.points[i].Draw(f, p, m.Set().Train, g.bench.RowTint(m))
	})
}

// comparison has the two learners' accuracy on each class, and on all.
func comparison(f *ui.Frame, result *classify.Report) ui.Element {
	strong := ui.Body.Strong()
	rows := [][]ui.Element{{
		{},
		ui.Line(strong, "ARAM").Wide(0).Wider(1),
		ui.Line(strong, "Back-propagation", "Backprop").Wide(0).Wider(1),
	}}
	words := "Accuracy by class."
	add := func(c classify.Comparison, mark ui.Element, color ui.Color) {
		name := ui.Columns(mark, named(f, c.Class))
		cell := func(share dataset.Number) ui.Element {
			return ui.SpacedColumns(0, bar{share: share, color: color}.element(), figure(share))
		}
		rows = append(rows, []ui.Element{name, cell(c.ARAM), cell(c.Backprop)})
		words += " " + c.Class + ": ARAM " + ui.Percent(float64(c.ARAM)) + ", back-propagation " + ui.Percent(float64(c.Backprop)) + "."
	}
	for class, c := range result.Compared[:min(len(result.Compared), mostCompared)] {
		add(c, boxes.Mark(class), f.Theme.Series(class))
	}
	add(classify.Comparison{Class: "All", ARAM: result.Accuracy, Backprop: result.BackpropAccuracy}, ui.Element{}, f.Theme.Muted)
	return ui.Rows(
		ui.Table(rows...).On(func(f *ui.Frame, r ui.Rect) { f.Figure(r, "comparison", words) }),
		ui.Text("The share of "+result.Tested+" rows that are right", ui.Aside),
	)
}

func (g *forgetting) drawRival(f *ui.Frame, p plane.Plane) {
	const resting, moving = 96, 32 // cells along a side
	m := model(g.bench)
	cells := resting
	if !g.bench.Paused() || g.bench.Redoing() {
		cells = moving
	}
	view := mapView{model: m, theme: f.Theme, x: p.X, y: p.Y}
	if g.rival == nil || g.rival.of != view || g.rival.cells != cells || g.learned != m.Clock() {
		g.learned = m.Clock()
		g.rival = newClassMap(view, cells, make([]trend, len(m.Set().Features)))
		g.rival.paint(cells*cells, m.Backprop().Predict)
	}
	f.Picture(p.Area, &g.rival.picture)
}
