package chart

import (
	"math"
	"slices"
	"sort"

	"github.com/resonance/resonance/core/report"
	"github.com/resonance/resonance/render/ui"
)

func (a Axes) drawGuides(f *ui.Frame, guides []report.Guide) {
	for _, g := range guides {
		left := a.At(a.X.Min, g.At)
		f.Dashes(1, 5, 4, f.Theme.Muted, left, a.At(a.X.Max, g.At))
		if a.Area.H >= 100 {
			f.Label(left.Add(ui.Point{X: 6, Y: 11}), g.Label, ui.Small.In(f.Theme.Muted))
		}
	}
}

// drawMarks draws a line for each mark, and labels as many as there is room for, the latest first.
func (a Axes) drawMarks(f *ui.Frame, marks []report.Guide) {
	style, last := ui.Small.Strong().In(f.Theme.Warn), math.Inf(1)
	var labels []ui.Rect
	var texts []string
	for _, m := range slices.Backward(marks) {
		x := a.At(m.At, a.Y.Min).X
		if math.Abs(x-last) >= 2 {
			f.Fill(ui.Rect{X: x - 0.75, Y: a.Area.Y, W: 1.5, H: a.Area.H}, 0, f.Theme.Highlight)
			last = x
		}
		place := ui.Rect{X: x + 3, Y: a.Area.Bottom() - 20, W: min(f.Width(m.Label, style)+6, a.Area.W), H: 17}
		if place.Right() > a.Area.Right() {
			place.X = max(a.Area.X, x-3-place.W)
		}
		for range 3 {
			if m.Label == "" || place.Y < a.Area.Y {
				break
			}
			if !slices.ContainsFunc(labels, func(r ui.Rect) bool { return !r.Intersect(place).Empty() }) {
				labels, texts = append(labels, place), append(texts, m.Label)
				break
			}
			place.Y -= 18
		}
	}
	for i, place := range labels {
		f.Fill(place, 3, f.Theme.Card.Faded(0.88))
		f.Text(place.Pad(3, 0), texts[i], style)
	}
}

// drawReadout shows each curve's value under the pointer.
func (a Axes) drawReadout(f *ui.Frame, p report.Plot) {
	pointer, over := f.Pointer(a.Area)
	if !over {
		return
	}
	x, _ := a.Data(pointer)
	var lines []string
	for _, s := range p.Series {
		a, i := a.of(s), sort.SearchFloat64s(s.X, x)
		if i > 0 && (i == len(s.X) || x-s.X[i-1] < s.X[i]-x) {
			i--
		}
		if s.Style == report.Points || len(s.X) == 0 || len(lines) > 8 || i == len(s.X)-1 && pointer.X > a.At(s.X[i], 0).X+24 {
			continue
		}
		if lines == nil {
			lines = append(lines, p.X.Label+" "+format(a.X, s.X[i]))
			f.Fill(ui.Rect{X: a.At(s.X[i], 0).X - 0.5, Y: a.Area.Y, W: 1, H: a.Area.H}, 0, f.Theme.Muted)
		}
		f.Disc(a.At(s.X[i], s.Y[i]), 4, f.Theme.Series(s.Color))
		line := s.Name + "  " + format(a.Y, s.Y[i])
		if s.Low != nil {
			line += " (" + format(a.Y, s.Low[i]) + " to " + format(a.Y, s.High[i]) + ")"
		}
		lines = append(lines, line)
	}
	if lines != nil {
		f.Callout(pointer, lines...)
	}
}
