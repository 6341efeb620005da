package paint

import (
	"image"
	"math"

	"github.com/resonance/resonance/render/ui"
)

// largestCorner is the largest radius, in pixels, that gets a sprite. Larger circles are polygons.
const largestCorner = 40

// box draws a rounded rectangle from a disc, cut in nine and stretched.
func (p *Painter) box(s *ui.Shape) {
	w := max(1, p.round(s.Rect.W))
	h := max(1, p.round(s.Rect.H))
	to := image.Rect(0, 0, w, h).Add(image.Pt(p.round(s.Rect.X), p.round(s.Rect.Y)))
	circle := s.Rect.W == s.Rect.H && 2*s.Radius >= s.Rect.W
	if !circle && w > 4 && h > 4 {
		to = p.pixels(s.Rect) // neighbours then meet without a seam
	}
	width := 0
	if s.Width > 0 {
		width = max(1, int(s.Width*p.scale*4+0.5))
	}
	corner := min(max(p.round(s.Radius), (width+3)/4), to.Dx()/2, to.Dy()/2, largestCorner)
	switch {
	case circle && w > 2*largestCorner:
		p.largeCircle(s)
	case circle:
		p.quad(to, p.disc(w, width, true), s.Color)
	case corner == 0:
		p.quad(to, solid, s.Color)
	default:
		p.nineSlice(to, p.disc(2*corner+2, width, s.Radius > 0), corner, width == 0, s.Color)
	}
}

// nineSlice stretches a sprite without its corners. The slices share their vertices, since
// Ebitengine's time goes by those.
func (p *Painter) nineSlice(to, from image.Rectangle, corner int, filled bool, c ui.Color) {
	xs := cuts(to.Min.X, to.Max.X, corner)
	ys := cuts(to.Min.Y, to.Max.Y, corner)
	us := cuts(from.Min.X, from.Max.X, corner)
	vs := cuts(from.Min.Y, from.Max.Y, corner)
	first := uint32(len(p.vertices))
	for row := range 4 {
		for column := range 4 {
			p.vertices = append(p.vertices, vertex(xs[column], ys[row], us[column], vs[row], c))
		}
	}
	const middle = 4
	for slice := range uint32(9) {
		if filled || slice != middle {
			topLeft := first + slice/3*4 + slice%3
			p.join(topLeft, topLeft+1, topLeft+4, topLeft+5)
		}
	}
}

func cuts(from, to, corner int) [4]float32 {
	return [4]float32{float32(from), float32(from + corner), float32(to - corner), float32(to)}
}

// disc returns a sprite of a disc, or of a ring whose width is given in quarter pixels.
// If it is not round it is a square.
func (p *Painter) disc(diameter, width int, round bool) image.Rectangle {
	key := spriteKey{size: int32(diameter), phase: int32(width)}
	if !round {
		key.size = -key.size
	}
	s, ok := p.atlas.sprites[key]
	if !ok {
		mask := image.NewAlpha(image.Rect(0, 0, diameter, diameter))
		radius := float64(diameter) / 2
		cover := func(depth float64) float64 { return min(max(depth+0.5, 0), 1) }
		for i := range mask.Pix {
			// The middle two rows and columns are what is stretched, so they are made exactly straight.
			x := max(0, math.Abs(float64(i%diameter)+0.5-radius)-0.5)
			y := max(0, math.Abs(float64(i/diameter)+0.5-radius)-0.5)
			depth := radius - 0.5 - math.Hypot(x, y)
			if !round {
				depth = radius - 0.5 - max(x, y)
			}
			alpha := cover(depth)
			if width > 0 {
				alpha -= cover(depth - float64(width)/4)
			}
			mask.Pix[i] = uint8(255*alpha + 0.5)
		}
		s = p.atlas.add(key, mask)
	}
	return s.source
}

func (p *Painter) largeCircle(s *ui.Shape) {
	const sides = 72
	points := make([]ui.Point, sides+1)
	for i := range points {
		points[i] = s.Rect.Center().Add(ui.Polar((s.Rect.W-s.Width)/2, 2*math.Pi*float64(i)/sides))
	}
	if s.Width > 0 {
		p.line(points, s.Width, s.Color)
	} else {
		p.polygon(points[:sides], s.Color)
	}
}
