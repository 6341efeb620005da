// Package chart draws axes, lines and bands on a ui.Frame.
package chart

import (
	"math"

	"github.com/resonance/resonance/core/report"
	"github.com/resonance/resonance/render/ui"
)

// Axes maps data to an area of the screen.
type Axes struct {
	Area ui.Rect
	X, Y report.Axis // with Min below Max

	second report.Axis
}

// At returns the place of a data point. One far outside the axes is pulled closer.
func (a Axes) At(x, y float64) ui.Point { return a.Area.At(share(a.X, x), 1-share(a.Y, y)) }

// Data returns the data point at a place.
func (a Axes) Data(p ui.Point) (x, y float64) {
	return value(a.X, (p.X-a.Area.X)/a.Area.W), value(a.Y, (a.Area.Bottom()-p.Y)/a.Area.H)
}

func share(a report.Axis, v float64) float64 {
	if a.Log {
		return math.Log(max(v, a.Min)/a.Min) / math.Log(a.Max/a.Min)
	}
	return min(max((v-a.Min)/(a.Max-a.Min), -10), 10)
}

func value(a report.Axis, share float64) float64 {
	if a.Log {
		return a.Min * math.Pow(a.Max/a.Min, share)
	}
	return a.Min + share*(a.Max-a.Min)
}

func format(a report.Axis, v float64) string {
	if a.Percent {
		return ui.Percent(v)
	}
	return ui.Number(v)
}

// spanning returns the axis with a range that can be drawn.
func spanning(a report.Axis) report.Axis {
	if a.Log && a.Min <= 0 {
		a.Min = min(1, max(a.Max, 1e-12)/10)
	}
	if !(a.Max > a.Min) {
		a.Max = a.Min + max(1, math.Abs(a.Min))
	}
	return a
}

// roundStep returns the least of 1, 2 and 5 times a power of ten that is at least x.
func roundStep(x float64) float64 {
	power := math.Pow(10, math.Floor(math.Log10(x)))
	for _, step := range []float64{1, 2, 5} {
		if step*power >= x*0.999 {
			return step * power
		}
	}
	return 10 * power
}

// ticks returns at most about the given number of round values on the axis.
func ticks(a report.Axis, most float64) (values []float64) {
	most = max(most, 1.5)
	low, high := a.Min, a.Max
	step := roundStep((high - low) / most)
	switch {
	case a.Log:
		low, high = math.Log10(low), math.Log10(high)
		step = math.Ceil((high - low) / most)
	case a.Percent && high-low == 1 && most >= 4:
		step = 0.25
	}
	for i := math.Ceil(low/step - 1e-9); i*step <= high+step*1e-9 && len(values) < 100; i++ {
		if values = append(values, i*step); a.Log {
			values[len(values)-1] = math.Pow(10, i*step)
		}
	}
	return values
}

// leftMargin is the room for the vertical axis's numbers. Plots stacked one above another share it.
const leftMargin = 44

// DrawAxes draws the grid, the numbers and the labels of two axes inside r, and returns the axes.
func DrawAxes(f *ui.Frame, r ui.Rect, x, y report.Axis) Axes {
	a, style := Axes{X: spanning(x), Y: spanning(y)}, ui.Small.In(f.Theme.Muted)
	if y.Label != "" {
		f.Text(r.CutTop(16), y.Label, style)
	}
	r.CutTop(ui.Gap)
	inCorner := f.Width(x.Label, style) <= leftMargin-ui.Gutter // a short label needs no row of its own
	if !inCorner {
		f.Text(r.CutBottom(14), x.Label, style.Right())
	}
	numbers := r.CutBottom(22)
	if inCorner {
		numbers.CutLeft(f.Label(ui.Point{X: numbers.X, Y: numbers.Y + 14}, x.Label, style).W + 4)
	}
	levels, margin := ticks(a.Y, r.H/26), float64(leftMargin)
	for _, v := range levels {
		margin = max(margin, f.Width(format(a.Y, v), style)+ui.Gap)
	}
	r.CutLeft(margin)
	r.CutRight(ui.Gap)
	a.Area = ui.Rect{X: r.X, Y: r.Y, W: max(r.W, 1), H: max(r.H, 1)}
	for _, v := range levels {
		level := a.At(a.X.Min, v)
		f.Fill(ui.Rect{X: r.X, Y: level.Y - 0.5, W: r.W, H: 1}, 0, f.Theme.Line)
		f.Label(ui.Point{X: r.X - ui.Gap, Y: level.Y}, format(a.Y, v), style.Right())
	}
	widest := max(f.Width(format(a.X, math.Round(a.X.Min)), style), f.Width(format(a.X, math.Round(a.X.Max)), style))
	for _, v := range ticks(a.X, r.W/max(72, 1.5*widest)) {
		tick, label := a.At(v, a.Y.Min), format(a.X, v)
		f.Fill(ui.Rect{X: tick.X - 0.5, Y: tick.Y, W: 1, H: 4}, 0, f.Theme.Edge)
		f.Text(ui.Point{X: tick.X, Y: tick.Y + 14}.Around(f.Width(label, style), 12).Within(numbers), label, style)
	}
	return a
}

// Roomy returns the end of an axis that holds so many rounds. It grows in jumps, so that a curve is
// seen to travel along it.
func Roomy(rounds int) float64 {
	end := 100.0
	for power := 100.0; end < float64(rounds); power *= 10 {
		for _, step := range []float64{2, 3, 5, 10, 15} {
			if end < float64(rounds) {
				end = step * power
			}
		}
	}
	return end
}
