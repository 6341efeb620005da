package ui

import "math"

// Pen adds shapes and text to a drawing.
type Pen struct {
	Drawing
	Typesetter
	Theme *Theme

	clip Rect
}

// Bounds returns the whole window.
func (pen *Pen) Bounds() Rect { return Rect{0, 0, pen.Size.X, pen.Size.Y} }

func (pen *Pen) add(s Shape) {
	if r := s.Rect; s.Color.A > 0 && r.Y <= pen.clip.Bottom() && r.Bottom() >= pen.clip.Y && r.X <= pen.clip.Right() && r.Right() >= pen.clip.X {
		s.Clip = pen.clip
		pen.Shapes = append(pen.Shapes, s)
	}
}

func (pen *Pen) addPath(kind ShapeKind, points []Point, width float64, c Color) {
	if len(points) < 2 {
		return
	}
	low := points[0]
	high := points[0]
	for _, p := range points {
		if math.IsNaN(p.X + p.Y) {
			return
		}
		low = Point{lesser(low.X, p.X), lesser(low.Y, p.Y)}
		high = Point{greater(high.X, p.X), greater(high.Y, p.Y)}
	}
	bounds := Rect{low.X, low.Y, high.X - low.X, high.Y - low.Y}.Inset(-width)
	from := len(pen.Points)
	shapes := len(pen.Shapes)
	pen.add(Shape{Kind: kind, Rect: bounds, Width: width, Color: c, From: from, To: from + len(points)})
	if len(pen.Shapes) > shapes {
		pen.Points = append(pen.Points, points...)
	}
}

// Fill paints a rectangle with rounded corners.
func (pen *Pen) Fill(r Rect, radius float64, c Color) {
	if !r.Empty() {
		pen.add(Shape{Rect: r, Radius: radius, Color: c})
	}
}

// Outline paints a line just inside the edge of a rectangle with rounded corners.
func (pen *Pen) Outline(r Rect, radius, width float64, c Color) {
	if !r.Empty() {
		pen.add(Shape{Rect: r, Radius: radius, Width: width, Color: c})
	}
}

// Disc paints a filled circle.
func (pen *Pen) Disc(center Point, radius float64, c Color) {
	pen.Fill(center.Around(2*radius, 2*radius), radius, c)
}

// Ring paints the outline of a circle.
func (pen *Pen) Ring(center Point, radius, width float64, c Color) {
	pen.Outline(center.Around(2*radius, 2*radius), radius, width, c)
}

// Line joins the points with a smooth line.
func (pen *Pen) Line(width float64, c Color, points ...Point) {
	pen.addPath(LineShape, points, width, c)
}

// Polygon fills a convex polygon.
func (pen *Pen) Polygon(c Color, points ...Point) { pen.addPath(PolygonShape, points, 0, c) }

// Strip fills a band. The points come in pairs, one on each of its edges.
func (pen *Pen) Strip(c Color, points ...Point) { pen.addPath(StripShape, points, 0, c) }

// Marker draws mark i of a set that differs in shape, so that colour alone tells nothing apart.
func (pen *Pen) Marker(center Point, radius float64, i int, c Color) {
	if corners := markerCorners(center, radius, i); corners != nil {
		pen.Polygon(c, corners...)
	} else {
		pen.Disc(center, radius, c)
	}
}

// markerCorners returns nil for a circle, and otherwise a triangle, square, diamond or upturned triangle.
func markerCorners(center Point, radius float64, i int) (corners []Point) {
	shape := [...]struct{ sides, turn float64 }{{}, {3, 0}, {4, 0.5}, {4, 0}, {3, 0.5}}[uint(i)%5]
	for corner := 0.0; corner < shape.sides; corner++ {
		corners = append(corners, center.Add(Polar(radius*(1+1/shape.sides), 2*math.Pi*(corner+shape.turn)/shape.sides)))
	}
	return corners
}

// Bar draws a track, filled from the left to the given share.
func (pen *Pen) Bar(r Rect, share float64, c Color) {
	pen.Fill(r, 3, pen.Theme.Well)
	pen.Fill(r.CutLeft(r.W*unit(share)), 3, c)
}

// Clipped runs draw with all that lies outside r hidden, and out of the pointer's reach.
func (pen *Pen) Clipped(r Rect, draw func()) {
	outer := pen.clip
	pen.clip = outer.Intersect(r)
	draw()
	pen.clip = outer
}

// Visible reports whether any of r shows, so that work on what is scrolled away can be skipped.
func (pen *Pen) Visible(r Rect) bool { return !r.Intersect(pen.clip).Empty() }
