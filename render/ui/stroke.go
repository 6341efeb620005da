package ui

import (
	"math"
	"slices"
)

// Path is a line through some points.
type Path []Point

// Curve returns the cubic Bézier curve from a to d that leaves toward b and arrives from c.
func Curve(a, b, c, d Point) Path {
	const pieces = 16
	path := make(Path, pieces+1)
	for i := range path {
		t := float64(i) / pieces
		middle := b.Toward(c, t)
		early := a.Toward(b, t).Toward(middle, t)
		late := middle.Toward(c.Toward(d, t), t)
		path[i] = early.Toward(late, t)
	}
	return path
}

// Len returns the length of the path.
func (p Path) Len() (length float64) {
	for i := 1; i < len(p); i++ {
		length += p[i].Sub(p[i-1]).Len()
	}
	return length
}

// Until returns the first share of the path's length.
func (p Path) Until(share float64) Path {
	passed, end := p.walk(share)
	if passed == len(p) {
		return p
	}
	return slices.Concat(p[:passed], Path{end})
}

// At returns the point that lies a share of the way along the path.
func (p Path) At(share float64) Point {
	_, end := p.walk(share)
	return end
}

// walk goes a share of the way along the path, and returns how many points it has passed and where it is.
func (p Path) walk(share float64) (passed int, end Point) {
	left := unit(share) * p.Len()
	for i := 1; i < len(p); i++ {
		piece := p[i].Sub(p[i-1]).Len()
		if piece > left {
			return i, p[i-1].Toward(p[i], left/piece)
		}
		left -= piece
	}
	if len(p) > 0 {
		end = p[len(p)-1]
	}
	return len(p), end
}

// Stroke draws a line with round ends. Its colour should be opaque, since they overlap it.
func (pen *Pen) Stroke(width float64, c Color, points ...Point) {
	pen.Line(width, c, points...)
	for _, end := range [...]Point{points[0], points[len(points)-1]} {
		pen.Dot(end, width/2, c)
	}
}

// Dot is a Disc that is not moved onto the pixel grid, for what glides or must meet a line exactly.
func (pen *Pen) Dot(center Point, radius float64, c Color) {
	var corners [len(circle)]Point
	for i, way := range circle {
		corners[i] = center.Add(way.Times(radius))
	}
	pen.Polygon(c, corners[:]...)
}

var circle = func() (ways [16]Point) {
	for i := range ways {
		ways[i] = Polar(1, 2*math.Pi*float64(i)/float64(len(ways)))
	}
	return ways
}()

// Arrow draws a line with a head at its second end.
func (pen *Pen) Arrow(from, to Point, width float64, c Color) {
	pen.BentArrow(Path{from, to}, width, c)
}

// BentArrow draws a path with a head at its end.
func (pen *Pen) BentArrow(path Path, width float64, c Color) {
	length := path.Len()
	if length == 0 {
		return
	}
	head := min(1.8*width+4, length)
	tip := path[len(path)-1]
	base := path.At(1 - head/length)
	side := Point{base.Y - tip.Y, tip.X - base.X}.Times(0.6)
	pen.Line(width, c, path.Until(1-0.9*head/length)...)
	pen.Polygon(c, tip, base.Add(side), base.Sub(side))
}

// Cross draws an X.
func (pen *Pen) Cross(center Point, radius, width float64, c Color) {
	for _, arm := range [...]Point{{radius, radius}, {radius, -radius}} {
		pen.Line(width, c, center.Sub(arm), center.Add(arm))
	}
}

// Dashes is Line, in dashes of the given length with gaps between.
func (pen *Pen) Dashes(width, dash, gap float64, c Color, points ...Point) {
	budget := 2000 // dashes, so that a wild coordinate cannot hang the screen
	stroke := make([]Point, 0, 16)
	penDown := true
	left := dash
	for i := 1; i < len(points); i++ {
		from := points[i-1]
		to := points[i]
		if len(stroke) == 0 {
			stroke = append(stroke, from)
		}
		length := to.Sub(from).Len()
		for ; length > left && budget > 0; budget-- {
			from = from.Toward(to, left/length)
			length -= left
			left = dash
			if penDown {
				pen.Line(width, c, append(stroke, from)...)
				left = gap
			}
			stroke = append(stroke[:0], from)
			penDown = !penDown
		}
		stroke = append(stroke, to)
		left -= length
	}
	if penDown {
		pen.Line(width, c, stroke...)
	}
}
