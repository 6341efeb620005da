// Package paint puts a ui.Drawing on an Ebitengine image.
//
// Ebitengine's anti-aliasing is too slow for a screen full of widgets. Here every shape becomes
// triangles over one atlas: letters and rounded corners are sprites drawn once at the device's
// resolution, and lines and polygons get an edge that fades out over one pixel. A frame then takes
// a handful of draw calls.
package paint

import (
	"bytes"
	"image"
	"image/png"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/resonance/resonance/render/typeface"
	"github.com/resonance/resonance/render/ui"
)

// Painter keeps the atlas and the pictures between frames.
type Painter struct {
	atlas    atlas
	faces    [2]*typeface.Face
	pictures map[pictureKey]*picture
	frame    int

	target   *ebiten.Image
	scale    float64
	vertices []ebiten.Vertex
	indices  []uint32
}

// New returns a painter.
func New() *Painter {
	return &Painter{faces: [2]*typeface.Face{typeface.New(false), typeface.New(true)}, pictures: map[pictureKey]*picture{}}
}

// Paint draws the parts of the drawing that lie in the given areas, over what was there.
func (p *Painter) Paint(screen *ebiten.Image, d *ui.Drawing, areas ...ui.Rect) {
	p.scale = d.Scale
	p.frame++
	p.atlas.makeRoom(d.Scale)
	for _, area := range areas {
		p.paintArea(screen, d, area)
	}
	p.forgetPictures()
}

func (p *Painter) paintArea(screen *ebiten.Image, d *ui.Drawing, area ui.Rect) {
	clip := ui.Rect{W: -1}
	reach := area.Inset(-reachOutside)
	for i := range d.Shapes {
		s := &d.Shapes[i]
		if r := s.Rect; r.X > reach.Right() || r.Right() < reach.X || r.Y > reach.Bottom() || r.Bottom() < reach.Y {
			continue
		}
		// Another clip takes another draw call, so it is only set where it makes a difference.
		if s.Clip != clip && !clipsAlike(s, area, clip) {
			p.flush()
			clip = s.Clip
			p.target = screen.SubImage(p.pixels(clip.Intersect(area))).(*ebiten.Image)
		}
		switch points := d.Points[s.From:s.To]; s.Kind {
		case ui.BoxShape:
			p.box(s)
		case ui.LineShape:
			p.line(points, s.Width, s.Color)
		case ui.PolygonShape:
			p.polygon(points, s.Color)
		case ui.StripShape:
			p.strip(points, s.Color)
		case ui.TextShape:
			p.text(s)
		case ui.PictureShape:
			p.picture(s)
		}
	}
	p.flush()
}

// clipsAlike reports whether, within an area, neither a shape's own clip nor another cuts anything off it.
func clipsAlike(s *ui.Shape, area, other ui.Rect) bool {
	reach := float64(reachOutside)
	if s.Kind == ui.BoxShape {
		reach = 2 // it is only moved onto whole pixels
	}
	ink := s.Rect.Inset(-reach).Intersect(area)
	return holds(s.Clip, ink) && holds(other, ink)
}

func holds(outer, inner ui.Rect) bool {
	return inner.X >= outer.X && inner.Y >= outer.Y && inner.Right() <= outer.Right() && inner.Bottom() <= outer.Bottom()
}

// PNG returns the drawing as a picture file.
func (p *Painter) PNG(d *ui.Drawing) ([]byte, error) {
	bounds := ui.Rect{W: d.Size.X, H: d.Size.Y}
	canvas := ebiten.NewImage(int(bounds.W*d.Scale), int(bounds.H*d.Scale))
	defer canvas.Deallocate()
	p.Paint(canvas, d, bounds)
	pixels := image.NewRGBA(canvas.Bounds())
	canvas.ReadPixels(pixels.Pix)
	var file bytes.Buffer
	err := png.Encode(&file, pixels)
	return file.Bytes(), err
}

func (p *Painter) flush() {
	if len(p.indices) > 0 && !p.target.Bounds().Empty() {
		p.target.DrawTriangles32(p.vertices, p.indices, p.atlas.image, &ebiten.DrawTrianglesOptions{DisableMipmaps: true})
	}
	p.vertices = p.vertices[:0]
	p.indices = p.indices[:0]
}

func (p *Painter) round(length float64) int { return int(math.Floor(length*p.scale + 0.5)) }

// pixels returns r with its edges on the nearest device pixels.
func (p *Painter) pixels(r ui.Rect) image.Rectangle {
	return image.Rect(p.round(r.X), p.round(r.Y), p.round(r.Right()), p.round(r.Bottom()))
}

func vertex(x, y, u, v float32, c ui.Color) ebiten.Vertex {
	const full = 1.0 / 255
	return ebiten.Vertex{
		DstX: x, DstY: y, SrcX: u, SrcY: v,
		ColorR: float32(c.R) * full, ColorG: float32(c.G) * full, ColorB: float32(c.B) * full, ColorA: float32(c.A) * full,
	}
}

// quad stretches a part of the atlas over a part of the screen.
func (p *Painter) quad(to, from image.Rectangle, c ui.Color) {
	if to.Empty() {
		return
	}
	first := uint32(len(p.vertices))
	v := vertex(float32(to.Min.X), float32(to.Min.Y), float32(from.Min.X), float32(from.Min.Y), c)
	p.vertices = append(p.vertices, v, v, v, v)
	corners := p.vertices[first:][:4]
	right := float32(to.Max.X)
	bottom := float32(to.Max.Y)
	u := float32(from.Max.X)
	w := float32(from.Max.Y)
	corners[1].DstX = right
	corners[1].SrcX = u
	corners[3].DstX = right
	corners[3].SrcX = u
	corners[2].DstY = bottom
	corners[2].SrcY = w
	corners[3].DstY = bottom
	corners[3].SrcY = w
	p.join(first, first+1, first+2, first+3)
}

// join fills the space between the edges a–b and c–d.
func (p *Painter) join(a, b, c, d uint32) { p.indices = append(p.indices, a, b, c, b, d, c) }
