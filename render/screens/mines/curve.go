package mines

import (
	"slices"

	"github.com/resonance/resonance/core/lab/mines"
	"github.com/resonance/resonance/core/param"
	"github.com/resonance/resonance/core/report"
	"github.com/resonance/resonance/render/chart"
	"github.com/resonance/resonance/render/form"
	"github.com/resonance/resonance/render/ui"
)

// paperMark is the success that the paper's learner reaches within 1,000 trials.
const paperMark = 0.9

// The colours of the curves, as places in the palette.
const (
	successColor = 0
	nodesColor   = 2
	rivalColor   = 3
	ghostColor   = 6
)

// curveCard is the plot of the run, kept until the run changes.
type curveCard struct {
	run
	race   *race
	effect *effect
	others otherSeeds

	plot    report.Plot
	plotted plotted
	passed  bool // success has been above the paper's mark
}

// plotted is all that the plot depends on.
type plotted struct {
	changes                         int // the revisions that were not steps
	trials, rivalTrials, twinTrials int
	band                            bool
}

func (c *curveCard) build(f *ui.Frame) ui.Element {
	rates := c.model().Rates()
	figure := ui.Percent(rates.Success)
	if rates.Trial == 0 {
		figure = "–"
	}
	size := ui.Line(ui.Body.In(f.Theme.Good), c.size(), "")
	if net := c.model().Network(); net != nil && net.Full() {
		size = ui.Note("full", "Full: "+c.size(), ui.Body.Strong().In(f.Theme.Bad)).Middle()
	}
	menu := ui.Control{ID: "curves", Label: "Curves ▾", Hint: "Choose what else the plot shows. Each rate is over the last " + ui.Counted(c.Settings().Whole(mines.Window), "trial") + "."}
	laptop := f.Layout == ui.Laptop
	return ui.SpacedRows(0,
		ui.Header("Success", ui.If(laptop, form.Switches(c.Stage, menu, mines.CurveViews...)), size, ui.Headline(figure)),
		c.RewindablePlot("curve", c.current()),
	)
}

// size says how large the learner is, in its own units.
func (r run) size() string { return ui.Counted(int(r.model().Nodes()+0.5), r.unit()) }

func (r run) unit() string {
	switch r.Settings().Text(mines.Learner) {
	case mines.BPQ:
		return "hidden unit"
	case mines.QTable:
		return "row"
	}
	return "node"
}

// curve returns a measure of a run, up to its latest trial.
func curve(m *mines.Model, measure mines.Measure, name string, style report.Style, color int) report.Series {
	series := measure.Series(m.Curve())
	now := m.Rates()
	if len(series.X) > 0 && series.X[len(series.X)-1] < float64(now.Trial) {
		series.X = append(series.X, float64(now.Trial))
		series.Y = append(series.Y, measure.Of(now))
	}
	series.Name = name
	series.Style = style
	series.Color = color
	return series
}

func (c *curveCard) work() bool { return c.others.work(c.Stage) }

func (c *curveCard) current() report.Plot {
	now := plotted{
		changes:     c.Revision() - c.Steps(),
		trials:      c.model().Rounds(),
		rivalTrials: c.race.trials(),
		twinTrials:  c.effect.trials(),
		band:        c.others.band.X != nil,
	}
	if now != c.plotted || c.plot.Series == nil {
		c.plotted = now
		c.plot = c.gather()
		c.passed = slices.ContainsFunc(c.model().Curve(), func(p mines.Point) bool { return p.Trial >= 100 && p.Success > paperMark })
	}
	return c.plot
}

// extraCurves are those that the user can add.
var extraCurves = []struct {
	shown   param.Setting
	measure mines.Measure
	style   report.Style
	color   int
}{
	{mines.ShowHitMine, mines.HitMine, report.Dashed, 1},
	{mines.ShowOutOfTime, mines.OutOfTime, report.Dotted, 4},
	{mines.ShowEpsilon, mines.Epsilon, report.Dashed, 5},
}

func (c *curveCard) gather() report.Plot {
	m := c.model()
	future, _ := c.Future()
	trials := future.Rounds()
	var series []report.Series
	if ghost := c.Ghost(); ghost != nil {
		trials = max(trials, ghost.Rounds())
		series = append(series, curve(ghost.(*mines.Model), mines.Success, "before the change", report.Ghost, ghostColor))
	}
	axis := report.Axis{Label: "trial", Max: chart.Roomy(trials), Log: c.View.On(mines.LogAxis)}
	c.others.update(c.run, int(axis.Max))
	if c.others.band.X != nil {
		series = append(series, c.others.band)
	}
	if c.race.running() {
		series = append(series, c.race.successCurve())
	}
	if future.Rounds()-m.Rounds() > trials/100 {
		series = append(series, curve(future.(*mines.Model), mines.Success, "to come", report.Ghost, successColor))
	}
	series = append(series, c.effect.curves()...)
	series = append(series, curve(m, mines.Success, "success", report.Line, successColor))
	for _, extra := range extraCurves {
		if c.View.On(extra.shown) {
			series = append(series, curve(m, extra.measure, extra.measure.Label, extra.style, extra.color))
		}
	}
	nodes := curve(m, mines.Nodes, c.unit()+"s", report.Dotted, nodesColor)
	nodes.Right = true
	return report.Plot{
		Title:  "Success by trial",
		X:      axis,
		Y:      report.Axis{Max: 1, Percent: true},
		Series: append(series, nodes),
		Guides: []report.Guide{{At: paperMark, Label: "90%, the paper's mark"}},
		Marks:  c.Guides(),
	}
}
