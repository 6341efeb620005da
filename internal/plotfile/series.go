package plotfile

import (
	"image/color"
	"slices"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/resonance/resonance/core/report"
)

const (
	fewPoints  = 12  // a curve with no more than this shows each of them
	manyPoints = 500 // a cloud with more than this has smaller dots
)

var (
	dashes = map[report.Style][]vg.Length{report.Dashed: {7, 4}, report.Dotted: {2, 3}}
	shapes = []draw.GlyphDrawer{draw.CircleGlyph{}, draw.PyramidGlyph{}, draw.BoxGlyph{}, draw.CrossGlyph{}, draw.RingGlyph{}}
)

// series draws a report.Series, and its sample in the legend.
type series struct{ report.Series }

// newSeries leaves out the points that have no place on the axes.
func newSeries(s report.Series, x, y report.Axis) series {
	kept := report.Series{Name: s.Name, Style: s.Style, Color: max(0, s.Color)}
	for i := range s.X {
		if !fits(s.X[i], x) || !fits(s.Y[i], y) {
			continue
		}
		kept.X, kept.Y = append(kept.X, s.X[i]), append(kept.Y, s.Y[i])
		if s.Labels != nil {
			kept.Labels = append(kept.Labels, s.Labels[i])
		}
		if s.Low != nil {
			low, high := s.Low[i], s.High[i]
			if !fits(low, y) || !fits(high, y) {
				low, high = s.Y[i], s.Y[i]
			}
			kept.Low, kept.High = append(kept.Low, low), append(kept.High, high)
		}
	}
	return series{kept}
}

func (s series) color(alpha uint8) color.Color {
	rgb := report.Palette[s.Color%len(report.Palette)]
	return color.NRGBA{uint8(rgb >> 16), uint8(rgb >> 8), uint8(rgb), alpha}
}

func (s series) line() draw.LineStyle {
	if s.Style == report.Ghost {
		return draw.LineStyle{Color: s.color(0x55), Width: 0.8}
	}
	return draw.LineStyle{Color: s.color(0xFF), Width: 1.8, Dashes: dashes[s.Style]}
}

func (s series) glyph() draw.GlyphStyle {
	glyph := draw.GlyphStyle{Color: s.color(0xFF), Radius: 3, Shape: shapes[s.Color%len(shapes)]}
	if len(s.X) > manyPoints {
		glyph.Radius = 1.5
	}
	return glyph
}

func (s series) Plot(c draw.Canvas, chart *plot.Plot) {
	toX, toY := chart.Transforms(&c)
	place := func(ys []float64) []vg.Point {
		points := make([]vg.Point, len(ys))
		for i, y := range ys {
			points[i] = vg.Point{X: toX(s.X[i]), Y: toY(y)}
		}
		return points
	}
	points, lows, highs := place(s.Y), place(s.Low), place(s.High)
	if s.Style == report.Points {
		for i := range lows {
			c.StrokeLines(s.line(), c.ClipLinesXY([]vg.Point{lows[i], highs[i]})...)
		}
	} else if len(points) > 1 {
		if slices.Reverse(lows); len(lows) > 0 {
			c.FillPolygon(s.color(0x2C), c.ClipPolygonXY(append(highs, lows...)))
		}
		c.StrokeLines(s.line(), c.ClipLinesXY(points)...)
	}
	if s.Style == report.Points || s.Style != report.Ghost && len(points) <= fewPoints {
		for _, point := range points {
			c.DrawGlyph(s.glyph(), point)
		}
	}
	for i, label := range s.Labels {
		if label != "" && c.Contains(points[i]) {
			style, at := lettering(9, ink), points[i].Add(vg.Point{X: 5, Y: -4})
			if label = plain(label, longestName); at.X+style.Width(label) > c.Max.X {
				style.XAlign, at.X = draw.XRight, at.X-10
			}
			c.FillText(style, at, label)
		}
	}
}

func (s series) Thumbnail(c *draw.Canvas) {
	if s.Style == report.Points {
		c.DrawGlyph(s.glyph(), c.Center())
	} else {
		c.StrokeLine2(s.line(), c.Min.X, c.Center().Y, c.Max.X, c.Center().Y)
	}
}

// guides draws labelled lines across the chart.
type guides struct{ level, upright []report.Guide }

func (g guides) Plot(c draw.Canvas, chart *plot.Plot) {
	toX, toY := chart.Transforms(&c)
	line, style := draw.LineStyle{Color: muted, Width: 0.7, Dashes: []vg.Length{3, 3}}, lettering(9, muted)
	for _, guide := range g.level {
		if guide.At >= chart.Y.Min && guide.At <= chart.Y.Max {
			y := toY(guide.At)
			c.StrokeLine2(line, c.Min.X, y, c.Max.X, y)
			c.FillText(style, vg.Point{X: c.Min.X + 5, Y: y + 2}, plain(guide.Label, longestName))
		}
	}
	for i, guide := range g.upright {
		if guide.At >= chart.X.Min && guide.At <= chart.X.Max {
			x, label := toX(guide.At), plain(guide.Label, longestName)
			c.StrokeLine2(line, x, c.Min.Y, x, c.Max.Y)
			c.FillText(style, vg.Point{X: min(x+3, c.Max.X-style.Width(label)), Y: c.Min.Y + vg.Length(4+12*(i%6))}, label)
		}
	}
}
