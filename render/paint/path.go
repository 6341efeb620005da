package paint

import "github.com/resonance/resonance/render/ui"

// point adds a vertex of plain colour, pushed from a place by some device pixels.
func (p *Painter) point(at, push ui.Point, pixels float64, c ui.Color) {
	p.vertices = append(p.vertices, vertex(float32(at.X*p.scale+push.X*pixels), float32(at.Y*p.scale+push.Y*pixels), 2, 2, c))
}

// normal returns the unit vector to the left of the way from a to b, or zero if they coincide.
func normal(a, b ui.Point) ui.Point {
	way := b.Sub(a)
	if length := way.Len(); length > 1e-9 {
		return ui.Point{X: way.Y / length, Y: -way.X / length}
	}
	return ui.Point{}
}

// mitre returns how a corner moves when the edges with these normals each move out by 1.
// A sharp corner moves less than that, so that it grows no spike.
func mitre(a, b ui.Point) ui.Point {
	if a == (ui.Point{}) || b == (ui.Point{}) {
		return a.Add(b)
	}
	middle := a.Toward(b, 0.5)
	const sharpest = 0.3
	if squared := middle.X*middle.X + middle.Y*middle.Y; squared > sharpest {
		return middle.Times(1 / squared)
	}
	return middle.Times(1 / sharpest)
}

func (p *Painter) line(points []ui.Point, width float64, c ui.Color) {
	pixels := width * p.scale
	clear := c.Faded(0)
	if pixels < 1 {
		c = c.Faded(pixels)
		pixels = 1
	}
	core := pixels/2 - 0.5
	section := func(at, push ui.Point, joined bool) {
		first := uint32(len(p.vertices))
		p.point(at, push, core+1, clear)
		p.point(at, push, core, c)
		p.point(at, push, -core, c)
		p.point(at, push, -core-1, clear)
		for k := first; joined && k < first+3; k++ {
			p.join(k-4, k-3, k, k+1)
		}
	}
	var before ui.Point
	for i, at := range points {
		after := normal(at, points[min(i+1, len(points)-1)])
		if before.X*after.X+before.Y*after.Y < -0.3 { // a hairpin is drawn as two strokes
			section(at, before, true)
			section(at, after, false)
		} else {
			section(at, mitre(before, after), i > 0)
		}
		if after != (ui.Point{}) {
			before = after
		}
	}
}

func (p *Painter) polygon(points []ui.Point, c ui.Color) {
	n := len(points)
	area := 0.0
	for i, a := range points {
		b := points[(i+1)%n]
		area += a.X*b.Y - a.Y*b.X
	}
	outward := 0.5
	first := uint32(len(p.vertices))
	if area < 0 {
		outward = -0.5
	}
	clear := c.Faded(0)
	before := normal(points[n-1], points[0])
	for i, at := range points {
		after := normal(at, points[(i+1)%n])
		push := mitre(before, after)
		before = after
		p.point(at, push, -outward, c)
		p.point(at, push, outward, clear)
		here := first + uint32(2*i)
		next := first + uint32(2*((i+1)%n))
		p.join(here, here+1, next, next+1)
		if i > 0 && i < n-1 {
			p.indices = append(p.indices, first, here, next)
		}
	}
}

func (p *Painter) strip(points []ui.Point, c ui.Color) {
	for i, at := range points {
		p.point(at, ui.Point{}, 0, c)
		if i >= 2 {
			last := uint32(len(p.vertices) - 1)
			p.indices = append(p.indices, last-2, last-1, last)
		}
	}
}
