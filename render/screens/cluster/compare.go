package cluster

import (
	"math"
	"slices"
	"strings"

	"github.com/resonance/resonance/core/lab"
	"github.com/resonance/resonance/core/lab/cluster"
	"github.com/resonance/resonance/core/lab/dataset"
	"github.com/resonance/resonance/core/report"
	"github.com/resonance/resonance/render/screens/boxes"
	"github.com/resonance/resonance/render/screens/boxes/look"
	"github.com/resonance/resonance/render/screens/boxes/plane"
	"github.com/resonance/resonance/render/ui"
)

// compare sets several models side by side, each at its own defaults, on the run's rows.
type compare struct {
	bench    *boxes.Bench
	jobs     *boxes.Jobs
	brush    *boxes.Brush
	presence boxes.Presence
	rivals   [cluster.MostCompared]rival
	revision int // of the stage, when the rivals were last checked against it
}

// names returns the models that are compared.
func (c *compare) names() []string {
	names := strings.FieldsFunc(c.bench.View.Text(cluster.Compare), func(r rune) bool { return r == ',' || r == ' ' })
	return names[:min(len(names), len(c.rivals))]
}

// share returns how much of its rows each model should have learned: as much as the run has, or all
// while that has yet to begin.
func (c *compare) share() float64 {
	m := model(c.bench)
	if !m.Learning() || m.Clock() == 0 && !c.bench.Playing {
		return 1
	}
	return float64(m.Clock()) / float64(m.Course().Len())
}

func (c *compare) keepUp() {
	if c.revision == c.bench.Revision()+1 {
		return
	}
	c.revision = c.bench.Revision() + 1
	for i, name := range c.names() {
		c.rivals[i].enter(name, c.bench.Stage)
	}
}

// work takes the first model that is behind a little further.
func (c *compare) work() bool {
	if !c.presence.Shows() {
		return false
	}
	c.keepUp()
	for i := range c.names() {
		if c.rivals[i].catchUp(c.share()) {
			return true
		}
	}
	return false
}

func (c *compare) build(f *ui.Frame) ui.Element {
	c.presence.Mark(f)
	c.keepUp()
	c.jobs.Briefly(c.work)
	count := len(c.names())
	add := ui.Control{ID: "compare-add", Label: "Add ▾", Hint: "Set one more model beside these."}
	addMenu := ui.Menu(ui.Link, add, func() []ui.Command { return c.choices(count) })
	tiles := ui.Canvas(func(f *ui.Frame, r ui.Rect) {
		f.Figure(r, "compare", ui.Counted(count, "model")+" side by side, on the same rows.")
		across, down := arrangement(r, count)
		for i := range count {
			f.Place(r.Row(i/across, down, ui.Tight).Column(i%across, across, ui.Gap), c.tile(f, i))
		}
	})
	note := "Each model starts from settings of its own. A colour is a cluster."
	if c.bench.Data().Taught > 0 {
		note += " The score is the adjusted Rand index: 1 when the clusters are the true groups, and 0 for chance."
	}
	return ui.SpacedRows(ui.Tight,
		ui.Header("Compare", ui.If(count < len(c.rivals), addMenu)),
		tiles.MinHeight(ui.LargePicture+ui.Target),
		ui.If(f.Layout != ui.Phone, ui.Caption("compare-note", note)),
	)
}

// arrangement returns the grid in which so many square tiles, each with its lines of text, are largest.
func arrangement(r ui.Rect, count int) (across, down int) {
	largest := math.Inf(-1)
	for columns := 1; columns <= count; columns++ {
		rows := (count + columns - 1) / columns
		if side := min(r.W/float64(columns), r.H/float64(rows)-ui.Target); side > largest {
			largest = side
			across = columns
			down = rows
		}
	}
	return across, down
}

func (c *compare) tile(f *ui.Frame, i int) ui.Element {
	r := &c.rivals[i]
	id := "compare/" + ui.Count(i+1)
	title := dataset.Model.Title(r.name)
	menu := ui.Control{ID: id + "/model", Label: look.Abridged(f, title, ui.NarrowWidth, ui.Body) + " ▾", Hint: "Choose which model this is."}
	heading := ui.Menu(ui.Link, menu, func() []ui.Command { return append(c.choices(i), c.deeds(i)...) })
	picture := ui.Canvas(func(f *ui.Frame, area ui.Rect) {
		x, y := c.bench.Axes()
		if r.shown != nil {
			x, y = c.bench.AxesOf(r.shown.Set())
		}
		p := plane.Bare(f, area.Inset(plane.Plain), x, y)
		if r.shown != nil {
			r.drawing.Draw(f, p, r.shown, c.bench.Style, boxes.Motion{})
		}
		c.brush.Over(f, p, id, title+": "+r.summary()[0])
	})
	if r.err != nil {
		picture = ui.Note(id, r.err.Error(), ui.Small.In(f.Theme.Bad)).Scrolling(id)
	}
	return ui.SpacedRows(0,
		heading.Tall(ui.Body.Leading()+ui.Tight).Align(0.5),
		picture.Tall(0),
		ui.Line(ui.Small.Centered(), r.summary()...),
		r.verdict(f),
	)
}

// choices offers each model for place i.
func (c *compare) choices(i int) (commands []ui.Command) {
	for _, name := range dataset.Model.Choices {
		names := c.names()
		item := ui.Item{Label: dataset.Model.Title(name), Hint: "Show this model here.", Checked: i < len(names) && names[i] == name}
		names = slices.Replace(names, i, min(i+1, len(names)), name)
		commands = append(commands, ui.Command{Item: item, Do: func() { c.choose(names) }})
	}
	return commands
}

func (c *compare) deeds(i int) []ui.Command {
	adopt := func() {
		c.bench.ChangeAll(c.rivals[i].adopted(c.bench.Settings()))
		c.bench.Open(lab.NoPanel)
	}
	return []ui.Command{
		{Item: ui.Item{Label: "Look inside this one", Hint: "Make it the lab's model, with its circuit and its sliders."}, Do: adopt},
		{Item: ui.Item{Label: "Take it away", Hint: "Compare one model fewer."}, Do: func() { c.choose(slices.Delete(c.names(), i, i+1)) }},
	}
}

func (c *compare) choose(names []string) { c.bench.Change(cluster.Compare, strings.Join(names, ",")) }

// figures gives a lesson each model's categories, clusters and index, as in topo.clusters.
func (c *compare) figures() (figures []report.Figure) {
	for i, name := range c.names() {
		if r := &c.rivals[i]; c.presence.Shows() && r.shown != nil {
			prefix := strings.ReplaceAll(name, "-", "_") + "."
			figures = append(figures, dataset.Figures(
				report.Figure{Name: prefix + "categories", Value: float64(r.score.Categories)},
				report.Figure{Name: prefix + "clusters", Value: float64(r.score.Clusters)},
				report.Figure{Name: prefix + "rand_index", Value: float64(r.score.RandIndex)},
			)...)
		}
	}
	return figures
}
