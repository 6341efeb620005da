package chart

import (
	"math"

	"github.com/resonance/resonance/core/report"
	"github.com/resonance/resonance/render/ui"
)

func stroke(f *ui.Frame, s report.Series, points ...ui.Point) {
	switch color := f.Theme.Series(s.Color); s.Style {
	case report.Dashed:
		f.Dashes(2, 8, 4, color, points...)
	case report.Dotted:
		f.Dashes(2, 2.5, 3.5, color, points...)
	case report.Ghost:
		f.Line(1.25, color.Faded(0.45), points...)
	default:
		f.Line(2.25, color, points...)
	}
}

func (a Axes) drawSeries(f *ui.Frame, s report.Series) {
	if s.Style != report.Points && len(s.X) > 1 {
		stroke(f, s, a.thinned(s)...)
		return
	}
	for i := range s.X {
		at := a.At(s.X[i], s.Y[i])
		if f.Marker(at, 3.5, s.Color, f.Theme.Series(s.Color)); s.Labels != nil {
			f.Label(at.Add(ui.Point{X: 7}), s.Labels[i], ui.Small)
		}
	}
}

// thinned returns the places of a curve, with only the highest and the lowest of those that fall
// within two pixels of each other.
func (a Axes) thinned(s report.Series) []ui.Point {
	points := make([]ui.Point, 0, min(len(s.X), int(a.Area.W)+2))
	for i := 0; i < len(s.X); {
		low, high := i, i
		for limit := value(a.X, share(a.X, s.X[i])+2/a.Area.W); i < len(s.X) && (i == low || s.X[i] < limit); i++ {
			if s.Y[i] < s.Y[low] {
				low = i
			} else if s.Y[i] > s.Y[high] {
				high = i
			}
		}
		for n, j := range [...]int{min(low, high), max(low, high)} {
			if (n == 0 || low != high) && !math.IsNaN(s.X[j]+s.Y[j]) {
				points = append(points, a.At(s.X[j], s.Y[j]))
			}
		}
	}
	return points
}

func (a Axes) drawBand(f *ui.Frame, s report.Series) {
	var edges []ui.Point
	for i := 0; i < len(s.Low); i += 1 + len(s.Low)/400 {
		if !math.IsNaN(s.Low[i] + s.High[i]) {
			edges = append(edges, a.At(s.X[i], s.Low[i]), a.At(s.X[i], s.High[i]))
		}
	}
	f.Strip(f.Theme.Series(s.Color).Faded(0.16), edges...)
}
