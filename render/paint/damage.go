package paint

import (
	"hash/maphash"
	"image"
	"math"
	"slices"

	"github.com/resonance/resonance/render/ui"
)

// reachOutside is how far ink may lie outside a shape's rectangle: accents, descenders and mitres.
const reachOutside = 12

// tileSize is the side of the squares in which changes are looked for.
const tileSize = 64

// Damage finds where each drawing differs from the one before, so that only those parts need
// painting. For each tile of the screen, it keeps a hash of the shapes that reach into it.
type Damage struct {
	size          ui.Point
	scale         float64
	before, tiles []hash
}

// Find returns areas that cover all that has changed. There are none if nothing has.
func (d *Damage) Find(now *ui.Drawing) (areas []ui.Rect) {
	grid := image.Pt(int(now.Size.X)/tileSize+1, int(now.Size.Y)/tileSize+1)
	d.before, d.tiles = d.tiles, d.before
	d.hashTiles(now, grid)
	whole := ui.Rect{W: now.Size.X, H: now.Size.Y}
	if d.size != now.Size || d.scale != now.Scale {
		d.size = now.Size
		d.scale = now.Scale
		return []ui.Rect{whole}
	}
	var blocks []image.Rectangle
	for i, tile := range d.tiles {
		if tile != d.before[i] {
			blocks = gather(blocks, image.Rect(0, 0, 1, 1).Add(image.Pt(i%grid.X, i/grid.X)))
		}
	}
	for _, b := range blocks {
		area := ui.Rect{X: float64(b.Min.X * tileSize), Y: float64(b.Min.Y * tileSize), W: float64(b.Dx() * tileSize), H: float64(b.Dy() * tileSize)}
		areas = append(areas, area.Intersect(whole))
	}
	return areas
}

func (d *Damage) hashTiles(now *ui.Drawing, grid image.Point) {
	d.tiles = slices.Grow(d.tiles[:0], grid.X*grid.Y)[:grid.X*grid.Y]
	clear(d.tiles)
	whole := ui.Rect{W: now.Size.X, H: now.Size.Y}
	for i := range now.Shapes {
		s := &now.Shapes[i]
		// A clip is rounded to the device's pixels, so ink may also lie just outside that.
		ink := s.Rect.Inset(-reachOutside).Intersect(s.Clip).Inset(-1).Intersect(whole)
		if !(ink.W > 0 && ink.H > 0) {
			continue
		}
		shape := hashShape(s, now.Points[s.From:s.To])
		left := int(ink.X) / tileSize
		right := int(ink.Right()) / tileSize
		for y := int(ink.Y) / tileSize; y <= int(ink.Bottom())/tileSize; y++ {
			row := d.tiles[y*grid.X:][left : right+1]
			for x := range row {
				row[x] = row[x].with(uint64(shape))
			}
		}
	}
}

// gather adds a block of tiles to others. Each block costs a pass over the shapes and some draw
// calls, so two are joined where that takes in few tiles that have not changed.
func gather(blocks []image.Rectangle, block image.Rectangle) []image.Rectangle {
	const mostWasted = 12 // tiles
	tiles := func(r image.Rectangle) int { return r.Dx() * r.Dy() }
	for i, other := range blocks {
		if both := block.Union(other); tiles(both) <= tiles(block)+tiles(other)+mostWasted {
			return gather(slices.Delete(blocks, i, i+1), both)
		}
	}
	return append(blocks, block)
}

// hash stands for a list of numbers. It is written out because maphash takes a call for each.
type hash uint64

func (h hash) with(word uint64) hash {
	const goldenRatio = 0x9e3779b97f4a7c15
	h = (h ^ hash(word)) * goldenRatio
	return h ^ h>>32 + 1
}

func (h hash) withPair(a, b float64) hash {
	return h.with(math.Float64bits(a)).with(math.Float64bits(b))
}

var seed = maphash.MakeSeed()

func hashShape(s *ui.Shape, points []ui.Point) hash {
	h := hash(s.Kind).with(0)
	h = h.withPair(s.Rect.X, s.Rect.Y).withPair(s.Rect.W, s.Rect.H)
	h = h.withPair(s.Clip.X, s.Clip.Y).withPair(s.Clip.W, s.Clip.H)
	h = h.withPair(s.Radius, s.Width)
	h = h.with(uint64(s.Color.R)<<24 | uint64(s.Color.G)<<16 | uint64(s.Color.B)<<8 | uint64(s.Color.A))
	for _, p := range points {
		h = h.withPair(p.X, p.Y)
	}
	switch s.Kind {
	case ui.TextShape:
		h = h.with(maphash.String(seed, s.Text)).with(math.Float64bits(s.Size))
		if s.Bold {
			h = h.with(1)
		}
	case ui.PictureShape:
		h = h.with(maphash.Comparable(seed, s.Picture)).with(uint64(s.Version))
	}
	return h
}
