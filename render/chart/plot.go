package chart

import (
	"math"
	"slices"
	"strings"

	"github.com/resonance/resonance/core/report"
	"github.com/resonance/resonance/render/ui"
)

// Draw draws a plot, all but its title, and shows the values under the pointer. Series may hold
// any number of points. Those drawn as lines must have their X values in rising order.
func Draw(f *ui.Frame, r ui.Rect, id string, p report.Plot) Axes {
	f.Figure(r, id, describe(p))
	drawLegend(f, &r, p.Series)
	x := fitted(p.X, p.Series, func(s report.Series) [3][]float64 { return [3][]float64{s.X} })
	second, style := vertical(p.Right, p.Series, true), ui.Small.In(f.Theme.Muted)
	right := slices.IndexFunc(p.Series, func(s report.Series) bool { return s.Right })
	hasSecond := right >= 0
	if hasSecond {
		style = style.In(f.Theme.SeriesInk(p.Series[right].Color))
		second.Min, second.Max = 0, 4*roundStep(max(second.Max, 4)/4) // its numbers then fall on the grid
		r.CutRight(f.Width(format(second, second.Max), style))
	}
	a := DrawAxes(f, r, x, vertical(p.Y, p.Series, false))
	a.second = second
	for _, v := range ticks(a.Y, a.Area.H/26) {
		if hasSecond {
			f.Label(a.At(a.X.Max, v).Add(ui.Point{X: 6}), format(second, value(second, share(a.Y, v))), style)
		}
	}
	if !f.Visible(r) {
		return a
	}
	f.Clipped(a.Area.Inset(-4), func() {
		for _, s := range p.Series {
			a.of(s).drawBand(f, s)
		}
		a.drawGuides(f, p.Guides)
		for _, s := range p.Series {
			a.of(s).drawSeries(f, s)
		}
		a.drawMarks(f, p.Marks)
	})
	a.drawReadout(f, p)
	return a
}

// vertical returns the left or the right axis. One that is fitted to its series ends on round numbers.
func vertical(a report.Axis, series []report.Series, right bool) report.Axis {
	y := fitted(a, series, func(s report.Series) (values [3][]float64) {
		if s.Right == right {
			values = [3][]float64{s.Y, s.Low, s.High}
		}
		return values
	})
	if a.Min == a.Max && !y.Log && y.Max > y.Min && !right {
		step := roundStep((y.Max - y.Min) / 5)
		y.Min, y.Max = step*math.Floor(y.Min/step), step*math.Ceil(y.Max/step)
	}
	return y
}

// of returns the axes on which a series is read.
func (a Axes) of(s report.Series) Axes {
	if s.Right {
		a.Y = a.second
	}
	return a
}

// fitted returns the axis with the range of the data, unless it has a range of its own.
func fitted(a report.Axis, series []report.Series, values func(report.Series) [3][]float64) report.Axis {
	if a.Min != a.Max {
		return a
	}
	low, high := math.Inf(1), math.Inf(-1)
	for _, s := range series {
		for _, list := range values(s) {
			for _, v := range list {
				if v < low && (v > 0 || !a.Log) {
					low = v
				}
				if v > high {
					high = v
				}
			}
		}
	}
	if low <= high && !math.IsInf(high-low, 0) {
		if a.Min, a.Max = low, high; !a.Log && low > 0 && low < high/2 {
			a.Min = 0
		}
	}
	return a
}

func describe(p report.Plot) string {
	parts := []string{"Plot: " + p.Title}
	for _, s := range p.Series {
		if len(s.Y) > 0 && s.Style != report.Points && s.Style != report.Ghost {
			parts = append(parts, s.Name+" ends at "+format(Axes{Y: p.Y, second: p.Right}.of(s).Y, s.Y[len(s.Y)-1]))
		}
	}
	return strings.Join(parts, ". ")
}

func drawLegend(f *ui.Frame, r *ui.Rect, series []report.Series) {
	named := slices.DeleteFunc(slices.Clone(series), func(s report.Series) bool { return s.Name == "" })
	if len(named) < 2 {
		return
	}
	const sample = 22
	var row ui.Rect
	for _, s := range named[:min(len(named), 12)] {
		if width := sample + 6 + f.Width(s.Name, ui.Small); width > row.W {
			row = r.CutTop(18)
		}
		key := row.CutLeft(sample)
		switch {
		case s.Style == report.Points:
			f.Marker(key.Center(), 3.5, s.Color, f.Theme.Series(s.Color))
		case s.Style == report.Ghost && s.Low != nil:
			f.Fill(key.Pad(0, 4), 2, f.Theme.Series(s.Color).Faded(0.25))
		default:
			stroke(f, s, key.At(0, 0.5), key.At(1, 0.5))
		}
		row.CutLeft(6)
		row.CutLeft(f.Text(row, s.Name, ui.Small).W + ui.Margin)
	}
}
