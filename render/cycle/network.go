package cycle

import (
	"slices"

	"github.com/resonance/resonance/core/art"
	"github.com/resonance/resonance/render/ui"
)

// drawNetwork draws the category field above the input fields, as the paper's figure 1 does.
func (s scene) drawNetwork(r *ui.Rect) {
	const fixed, least, most = 176, 40, 110
	top, bars := r.Y, min(max((r.H-fixed)/2, least), most)
	winner := s.drawContenders(r.CutTop(bars + 42))
	r.CutTop(20)
	for channels := 0; channels < len(s.Trace.Input); {
		row, first := r.CutTop(bars+96), channels
		count := min(len(s.Trace.Input)-first, max(1, int(row.W/100)))
		values := 0
		for _, input := range s.Trace.Input[first : first+count] {
			values += len(input)
		}
		spare := row.W - float64(count)*(92+ui.Gap) + ui.Gap
		for ; channels < first+count; channels++ {
			field := row.CutLeft(92+spare*float64(len(s.Trace.Input[channels]))/float64(values)).Pad(0, 2)
			row.CutLeft(ui.Gap)
			if s.drawField(field, channels); first == 0 {
				s.drawLink(field.At(0.5, 0), winner)
			}
		}
	}
	s.drawKey(r.CutTop(18))
	s.Figure(ui.Rect{X: r.X, Y: top, W: r.W, H: r.Y - top}, "cycle-network", "The category field above the input fields, at the stage of "+stages[s.Stage].title)
}

// drawLink draws the input going up to the categories, or the winner's template coming down.
func (s scene) drawLink(field, winner ui.Point) {
	if s.Stage <= Competition {
		s.Arrow(field, ui.Point{X: field.X, Y: winner.Y + 2}, 2, s.Theme.Muted)
		return
	}
	bend := (winner.Y + field.Y) / 2
	s.Line(2, s.Theme.Highlight, winner, ui.Point{X: winner.X, Y: bend - 3}, ui.Point{X: field.X, Y: bend - 3})
	s.Arrow(ui.Point{X: field.X, Y: bend - 4}, field, 2, s.Theme.Highlight)
}

// drawContenders draws a bar for the T of those near the present winner, and returns the foot of the winner's.
func (s scene) drawContenders(r ui.Rect) ui.Point {
	s.Fill(r, 6, s.Theme.Well)
	foot, ranking := r.At(0.5, 1), s.Trace.Ranking
	inner := r.Pad(ui.Gap, 4)
	label := inner.CutLeft(66)
	for _, line := range []string{"Category", "field F₂"} {
		s.Text(label.CutTop(16), line, ui.Small.Strong())
	}
	s.Text(label.CutTop(16), "choice T", ui.Small.In(s.Theme.Muted))
	places := max(3, int(inner.W/48))
	var shown []int
	for i := max(0, s.Attempt-places/3); i < len(ranking) && len(shown) < places; i++ {
		shown = append(shown, i)
	}
	if i := slices.IndexFunc(ranking, func(c art.Contender) bool { return c.Node == art.Uncommitted }); i >= 0 && !slices.Contains(shown, i) {
		shown[len(shown)-1] = i
	}
	for place, i := range shown {
		column, c := inner.Column(place, places, 4), ranking[i]
		name, style, color := ui.Count(c.ID), ui.Small.Centered(), s.Theme.Accent.Faded(0.4)
		if c.Node == art.Uncommitted {
			name = "new"
		}
		switch {
		case i < s.Attempt || i == s.Attempt && s.Stage == Match && s.attempt().Verdict == art.Reset:
			name, style, color = "✗ "+name, style.In(s.Theme.Bad), s.Theme.Edge
		case i == s.Attempt && s.Stage > Activation:
			style, color = style.Strong(), s.Theme.Highlight
		}
		if i == s.Attempt {
			foot.X = column.Center().X
		}
		s.Label(column.CutBottom(17).Center(), s.Fit(column.W+4, style, name, "✗"), style)
		bar := column.CutBottom((column.H - 17) * c.T / max(ranking[0].T, 1e-9))
		s.Fill(bar.Pad(max(0, bar.W/2-12), 0), 3, color)
		s.Label(column.CutBottom(17).Center(), number(c.T), style)
	}
	return foot
}

// drawField draws one channel: the input as pale bars, the template as rungs, and the readout as solid bars.
func (s scene) drawField(r ui.Rect, k int) {
	s.Fill(r, 6, s.Theme.Well)
	inner, a, input := r.Pad(ui.Gap, 4), s.attempt(), s.Trace.Input[k]
	s.Text(inner.CutTop(18), s.Fit(inner.W, ui.Small.Strong(), "Input field F₁: "+s.channel(k), s.channel(k)), ui.Small.Strong())
	s.drawMeter(inner.CutBottom(44), k)
	area := inner.Pad(0, 4)
	count := min(len(input), int(area.W/2))
	for i := range count {
		column := area.Column(i, count, min(2, area.W/float64(count)/4))
		if _, over := s.Pointer(column.Inset(-1)); over {
			s.Callout(column.At(1, 1), s.describe(k, i)...)
		}
		column = column.Pad(max(0, column.W/2-11), 0)
		up := func(value float64) ui.Rect { return new(column).CutBottom(max(1, column.H*value)) }
		rung := func(value float64, c ui.Color) { s.Fill(up(value).Tall(0).Pad(0, -1.25), 0, c) }
		if s.Fill(up(input[i]), 0, s.Theme.Accent.Faded(0.28)); s.Stage < Readout {
			continue
		}
		s.Fill(up(a.Readout[k][i]), 0, s.Theme.Accent)
		rung(a.Weights[k][i], s.Theme.Ink)
		if s.Stage == Learning && s.Trace.After != nil && s.Trace.After[k][i] != a.Weights[k][i] {
			from, to := up(a.Weights[k][i]).At(0.5, 0), up(s.Trace.After[k][i]).At(0.5, 0)
			s.Arrow(from, to, min(1.5, column.W/4), s.Theme.Highlight)
			rung(s.Trace.After[k][i], s.Theme.Highlight)
		}
	}
}

func (s scene) describe(k, i int) []string {
	name := s.channel(k) + " " + ui.Count(i+1)
	if k < len(s.Names) && i < len(s.Names[k]) {
		name = s.Names[k][i]
	}
	lines := []string{name, "input I = " + number(s.Trace.Input[k][i])}
	if s.Stage >= Readout {
		lines = append(lines, "template w = "+number(s.attempt().Weights[k][i]), "readout x = "+number(s.attempt().Readout[k][i]))
	}
	if s.Stage == Learning && s.Trace.After != nil {
		lines = append(lines, "new w = "+number(s.Trace.After[k][i]))
	}
	return lines
}

// drawMeter draws the match as a bar, with a post at the vigilance and an arrow where that is raised.
func (s scene) drawMeter(r ui.Rect, k int) {
	if s.Trace.Purpose == art.Predicting {
		if s.Trace.Norm[k] == 0 {
			s.Paragraph(&r, "no input", ui.Small.In(s.Theme.Muted))
		}
		return
	}
	a, track := s.attempt(), r.CutTop(14).Pad(0, 3)
	s.Fill(track, 3, s.Theme.Line)
	rho := "ρ " + ui.Fixed(a.Rho[k], 2)
	if s.Stage >= Match {
		color, sign := s.Theme.Good, "✓"
		if !a.Passed[k] {
			color, sign = s.Theme.Bad, "✗"
		}
		s.Fill(new(track).CutLeft(track.W*min(1, a.Match[k])), 3, color)
		s.Text(r.CutBottom(15), "m "+ui.Fixed(a.Match[k], 2)+" "+sign, ui.Small.Strong().In(color))
		if a.Raised != nil && a.Raised[k] > a.Rho[k] {
			s.Arrow(track.At(a.Rho[k], 0.5), track.At(a.Raised[k], 0.5), 2, s.Theme.Highlight)
			s.Fill(track.At(a.Raised[k], 0.5).Around(3, 14), 0, s.Theme.Highlight)
			rho += " → " + ui.Fixed(a.Raised[k], 2)
		}
	}
	s.Fill(track.At(a.Rho[k], 0.5).Around(2.5, 14), 0, s.Theme.Ink)
	s.Label(r.Tall(15).At(0, 0.5), rho, ui.Small)
}

func (s scene) drawKey(r ui.Rect) {
	key := func(text string, height float64, c ui.Color) {
		s.Fill(r.CutLeft(14).At(0.4, 0.5).Around(10, height), 0, c)
		r.CutLeft(s.Text(r, text, ui.Small.In(s.Theme.Muted)).W + ui.Gutter)
	}
	if key("input I", 10, s.Theme.Accent.Faded(0.28)); s.Stage >= Readout {
		key("template w", 2.5, s.Theme.Ink)
		key("readout x", 10, s.Theme.Accent)
	}
	if s.Stage == Learning {
		key("new w", 2.5, s.Theme.Highlight)
	}
}
