package plane

import (
	"math"
	"slices"

	"github.com/resonance/resonance/core/art"
	"github.com/resonance/resonance/render/ui"
)

// Shape is a category as two features show it, in scaled values.
type Shape struct {
	Low, High ui.Point   // the corners of a box, or of the box around a Curve
	Curve     []ui.Point // the edge of a convex shape that is not a box
}

// Box returns the box with two opposite corners.
func Box(a, b ui.Point) Shape {
	return Shape{
		Low:  ui.Point{X: min(a.X, b.X), Y: min(a.Y, b.Y)},
		High: ui.Point{X: max(a.X, b.X), Y: max(a.Y, b.Y)},
	}
}

// Curved returns the shape with the given edge.
func Curved(edge []ui.Point) Shape {
	s := Box(edge[0], edge[0])
	for _, point := range edge {
		stretch(&s.Low.X, &s.High.X, point.X)
		stretch(&s.Low.Y, &s.High.Y, point.Y)
	}
	s.Curve = edge
	return s
}

// stretch compares, because min and max of floats are slow in a browser.
func stretch(low, high *float64, x float64) {
	if x < *low {
		*low = x
	}
	if x > *high {
		*high = x
	}
}

// ShapeOf returns the shape that a geometry has described.
func ShapeOf(s art.Shape) Shape {
	if s.Kind == art.Box {
		low, high := s.Bounds()
		return Box(ui.Point(low), ui.Point(high))
	}
	outline := s.Outline()
	edge := make([]ui.Point, len(outline))
	for i, corner := range outline {
		edge[i] = ui.Point(corner)
	}
	return Curved(edge)
}

// Holding returns the smallest box that holds both the shape and a point.
func (s Shape) Holding(point ui.Point) Shape {
	return Shape{Low: Box(s.Low, point).Low, High: Box(s.High, point).High}
}

// Middle returns the middle of the shape's box.
func (s Shape) Middle() ui.Point { return s.Low.Toward(s.High, 0.5) }

// Toward returns the shape that lies the share t of the way from s to another.
func (s Shape) Toward(other Shape, t float64) Shape {
	if t >= 1 || len(s.Curve) != len(other.Curve) {
		return other
	}
	between := Shape{Low: s.Low.Toward(other.Low, t), High: s.High.Toward(other.High, t)}
	for i, point := range s.Curve {
		between.Curve = append(between.Curve, point.Toward(other.Curve[i], t))
	}
	return between
}

// speck is the least that a shape measures on screen, so that a category of one row shows around its point.
const speck = 10

// Bounds returns the rectangle on screen around a shape.
func (p Plane) Bounds(s Shape) ui.Rect {
	w := (s.High.X - s.Low.X) * p.Area.W
	h := (s.High.Y - s.Low.Y) * p.Area.H
	if w+h < speck {
		least := math.Min(speck, p.Area.W/speck)
		return p.At(s.Middle()).Around(max(w, least), max(h, least))
	}
	return p.At(s.Middle()).Around(w, h)
}

func (p Plane) isSpeck(s Shape) bool {
	return (s.High.X-s.Low.X)*p.Area.W+(s.High.Y-s.Low.Y)*p.Area.H < speck
}

// edge returns the shape's edge on screen, ending where it began.
func (p Plane) edge(s Shape) []ui.Point {
	if s.Curve == nil || p.isSpeck(s) {
		r := p.Bounds(s)
		return []ui.Point{r.At(0, 0), r.At(1, 0), r.At(1, 1), r.At(0, 1), r.At(0, 0)}
	}
	edge := make([]ui.Point, 0, len(s.Curve)+1)
	for _, point := range s.Curve {
		edge = append(edge, p.At(point))
	}
	return slices.Compact(append(edge, edge[0]))
}

// Fill paints the inside of a shape.
func (p Plane) Fill(f *ui.Frame, s Shape, c ui.Color) {
	switch {
	case s.Curve == nil:
		f.Fill(p.Bounds(s), 0, c)
	case p.isSpeck(s):
		f.Fill(p.Bounds(s), speck, c)
	default:
		f.Polygon(c, p.edge(s)[1:]...)
	}
}

// Outline draws the edge of a shape.
func (p Plane) Outline(f *ui.Frame, s Shape, width float64, c ui.Color) {
	switch {
	case s.Curve == nil:
		f.Outline(p.Bounds(s).Inset(-width/2), width/2, width, c)
	case p.isSpeck(s):
		f.Outline(p.Bounds(s).Inset(-width/2), speck, width, c)
	default:
		f.Line(width, c, p.edge(s)...)
	}
}

// Dash draws the edge of a shape in dashes.
func (p Plane) Dash(f *ui.Frame, s Shape, width float64, c ui.Color) {
	f.Dashes(width, 3*width+1, 2*width+1, c, p.edge(s)...)
}

// Sides returns the width of the shape's box plus its height.
func (s Shape) Sides() float64 { return s.High.X - s.Low.X + s.High.Y - s.Low.Y }

// Widened returns the places that lie within reach of a box, going across and then up or down.
func (s Shape) Widened(reach float64) Shape {
	return Curved([]ui.Point{
		{X: s.Low.X, Y: s.Low.Y - reach},
		{X: s.High.X, Y: s.Low.Y - reach},
		{X: s.High.X + reach, Y: s.Low.Y},
		{X: s.High.X + reach, Y: s.High.Y},
		{X: s.High.X, Y: s.High.Y + reach},
		{X: s.Low.X, Y: s.High.Y + reach},
		{X: s.Low.X - reach, Y: s.High.Y},
		{X: s.Low.X - reach, Y: s.Low.Y},
	})
}
