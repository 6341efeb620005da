package games

import (
	"github.com/resonance/resonance/core/lab"
	"github.com/resonance/resonance/core/lab/games"
	"github.com/resonance/resonance/core/normalform"
	"github.com/resonance/resonance/core/report"
	"github.com/resonance/resonance/render/chart"
	"github.com/resonance/resonance/render/form"
	"github.com/resonance/resonance/render/ui"
)

// changeCurve is the paper's figure 9.4.
type changeCurve struct{ *learning }

// The colours of the curve and of a run that was given up, as places in the palette.
const curveColor, ghostColor = 3, 6

// stepAxis spans the run, and what was given up by going back.
func (l *learning) stepAxis(least int) report.Axis {
	_, steps := l.Future()
	if ghost := l.Ghost(); ghost != nil {
		steps = max(steps, ghost.Rounds())
	}
	return report.Axis{Label: "step", Max: chart.Roomy(max(least, steps))}
}

func changesOf(m lab.Model, look report.Series) report.Series {
	series := games.ChangeCurve(look, m.(*games.Model).History().Changes)
	for i, distance := range series.Y {
		if distance < normalform.Tie {
			series.Y[i] = 0 // rounding, which no one wants to read
		}
	}
	return series
}

func (c changeCurve) plot() report.Plot {
	const firstSteps = 10 * games.CompareEvery
	p := report.Plot{Title: "Change in the Q-values", X: c.stepAxis(firstSteps), Marks: c.Guides()}
	if ghost := c.Ghost(); ghost != nil {
		p.Series = append(p.Series, changesOf(ghost, report.Series{Name: "before the change", Style: report.Ghost, Color: ghostColor}))
	}
	if future, _ := c.Future(); future != c.Model() {
		p.Series = append(p.Series, changesOf(future, report.Series{Name: "to come", Style: report.Ghost, Color: curveColor}))
	}
	p.Series = append(p.Series, changesOf(c.Model(), report.Series{Name: "Q-change", Color: curveColor}))
	p.Y.Max = 1
	for _, series := range p.Series {
		for _, y := range series.Y {
			p.Y.Max = max(p.Y.Max, chart.Roomy(int(100*y))/100)
		}
	}
	if c.View.On(games.LogAxis) {
		p.Y = report.Axis{Log: true, Min: 1e-6, Max: 1e4}
	}
	return p
}

func (c changeCurve) build(*ui.Frame) ui.Element {
	plot := c.plot()
	figure := "–"
	if distances := plot.Series[len(plot.Series)-1].Y; len(distances) > 0 {
		figure = changeFigure(distances[len(distances)-1])
	}
	title := ui.Line(ui.Heading, "Change in the Q-values over 1,000 steps", "Q-change over 1,000 steps", "Q-change", "").Wider(1)
	logarithm := form.Control(c.Stage, games.LogAxis)
	// The checkbox may reach into the gaps around the header, which a small card cannot spare.
	slim := logarithm.DrawnBy(func(f *ui.Frame, r ui.Rect) { f.Place(r.Center().Around(r.W, f.ControlHeight()), logarithm) })
	header := ui.Columns(title, slim.Tall(0), ui.Headline(figure))
	return ui.SpacedRows(0, header, ui.Canvas(func(f *ui.Frame, r ui.Rect) { c.draw(f, r, plot) }))
}

// changeFigure spares the reader the digits of a change that has all but died away.
func changeFigure(change float64) string {
	const negligible = 0.0001
	if change > 0 && change < negligible {
		return "almost 0"
	}
	return ui.Number(change)
}

func (c changeCurve) draw(f *ui.Frame, r ui.Rect, plot report.Plot) {
	const mostDots = 30
	var rewind ui.Rect
	if f.Layout != ui.Phone { // where it would be too thin for a finger
		rewind = r.CutBottom(ui.Small.Leading())
	}
	axes := c.Plot(f, r, "curve", plot)
	history := c.model().History()
	drawOptimalStretches(f, axes, history.Checks)
	if len(history.Changes) <= mostDots {
		for _, change := range history.Changes {
			f.Disc(axes.At(float64(change.Step), change.Distance), 3, f.Theme.Series(curveColor))
		}
	}
	if len(history.Changes) == 0 {
		style := ui.Aside.Centered()
		f.Text(axes.Area, f.Fit(axes.Area.W, style, "The first point comes at step 1,000.", ""), style)
	}
	if !rewind.Empty() {
		c.Rewind(f, rewind, axes)
	}
}

// drawOptimalStretches tints the stretches of the run in which greedy play was optimal.
func drawOptimalStretches(f *ui.Frame, axes chart.Axes, checks []games.Check) {
	x := func(i int) float64 { return axes.At(float64(checks[min(i, len(checks)-1)].Step), 0).X }
	stretch := axes.Area
	for first := 0; first < len(checks); first++ {
		if !checks[first].Optimal {
			continue
		}
		stretch.X = x(first)
		for first < len(checks) && checks[first].Optimal {
			first++
		}
		stretch.W = max(1, x(first)-stretch.X)
		f.Fill(stretch, 0, f.Theme.Good.Faded(0.12))
		if style := ui.Small.Right().In(f.Theme.Good); first == len(checks) {
			f.Text(stretch.Tall(style.Leading()).Pad(ui.Tight, 0), f.Fit(stretch.W/2, style, "paths optimal", ""), style)
		}
	}
}
