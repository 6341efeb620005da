package ui

import "math"

// Point is a position, or the difference between two.
type Point struct{ X, Y float64 }

// Add returns p + q.
func (p Point) Add(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Sub returns p − q.
func (p Point) Sub(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Times returns p scaled by k.
func (p Point) Times(k float64) Point { return Point{p.X * k, p.Y * k} }

// Len returns the distance from the origin to p.
func (p Point) Len() float64 { return math.Sqrt(p.X*p.X + p.Y*p.Y) }

// Toward returns the point that lies the share t of the way from p to q.
func (p Point) Toward(q Point, t float64) Point { return p.Add(q.Sub(p).Times(t)) }

// Around returns the rectangle of the given size with p at its centre.
func (p Point) Around(w, h float64) Rect { return Rect{p.X - w/2, p.Y - h/2, w, h} }

// Turn is a whole circle, in radians.
const Turn = 2 * math.Pi

// Polar returns the point at a distance from the origin, at an angle clockwise from straight up.
func Polar(distance, radians float64) Point {
	return Point{distance * math.Sin(radians), -distance * math.Cos(radians)}
}

// Rect is an area of the screen.
type Rect struct{ X, Y, W, H float64 }

// Right returns the x of the right edge.
func (r Rect) Right() float64 { return r.X + r.W }

// Bottom returns the y of the bottom edge.
func (r Rect) Bottom() float64 { return r.Y + r.H }

// Center returns the middle.
func (r Rect) Center() Point { return r.At(0.5, 0.5) }

// At returns the point that lies the given shares of the way across and down.
func (r Rect) At(across, down float64) Point { return Point{r.X + across*r.W, r.Y + down*r.H} }

// Contains reports whether p is inside.
func (r Rect) Contains(p Point) bool {
	return p.X >= r.X && p.X < r.Right() && p.Y >= r.Y && p.Y < r.Bottom()
}

// Empty reports whether r has no area.
func (r Rect) Empty() bool { return r.W <= 0 || r.H <= 0 }

// Intersect returns the part that r and s share.
func (r Rect) Intersect(s Rect) Rect {
	x := greater(r.X, s.X)
	y := greater(r.Y, s.Y)
	return Rect{x, y, greater(0, lesser(r.Right(), s.Right())-x), greater(0, lesser(r.Bottom(), s.Bottom())-y)}
}

// Inset returns r with every edge moved inward.
func (r Rect) Inset(d float64) Rect { return r.Pad(d, d) }

// Pad returns r with its sides moved in by x, and its top and bottom by y.
func (r Rect) Pad(x, y float64) Rect {
	return Rect{r.X + x, r.Y + y, greater(0, r.W-2*x), greater(0, r.H-2*y)}
}

// Moved returns r shifted by d.
func (r Rect) Moved(d Point) Rect { return Rect{r.X + d.X, r.Y + d.Y, r.W, r.H} }

// Tall returns r with the given height, and the same top.
func (r Rect) Tall(h float64) Rect { return Rect{r.X, r.Y, r.W, h} }

// Square returns the largest square in the middle of r.
func (r Rect) Square() Rect { return r.Center().Around(min(r.W, r.H), min(r.W, r.H)) }

// Within returns r moved as little as is needed to lie inside bounds.
func (r Rect) Within(bounds Rect) Rect {
	r.X = max(bounds.X, min(r.X, bounds.Right()-r.W))
	r.Y = max(bounds.Y, min(r.Y, bounds.Bottom()-r.H))
	return r
}

// CutTop takes a strip off the top and returns it. The strip has its full height even if r has run
// out, so cutting can lay out a column that is to scroll: r.Y then says how far it has come.
func (r *Rect) CutTop(h float64) Rect {
	strip := r.Tall(h)
	r.Y += h
	r.H = greater(0, r.H-h)
	return strip
}

// CutBottom takes a strip off the bottom and returns it.
func (r *Rect) CutBottom(h float64) Rect {
	r.H = greater(0, r.H-h)
	return Rect{r.X, r.Bottom(), r.W, h}
}

// CutLeft takes a strip off the left and returns it.
func (r *Rect) CutLeft(w float64) Rect {
	w = lesser(w, r.W)
	r.X += w
	r.W -= w
	return Rect{r.X - w, r.Y, w, r.H}
}

// CutRight takes a strip off the right and returns it.
func (r *Rect) CutRight(w float64) Rect {
	w = lesser(w, r.W)
	r.W -= w
	return Rect{r.Right(), r.Y, w, r.H}
}

// Column returns column i of n equal ones, with a gap between them.
func (r Rect) Column(i, n int, gap float64) Rect {
	w := max(0, r.W-gap*float64(n-1)) / float64(n)
	return Rect{r.X + float64(i)*(w+gap), r.Y, w, r.H}
}

// Row returns row i of n equal ones, with a gap between them.
func (r Rect) Row(i, n int, gap float64) Rect {
	h := max(0, r.H-gap*float64(n-1)) / float64(n)
	return Rect{r.X, r.Y + float64(i)*(h+gap), r.W, h}
}
