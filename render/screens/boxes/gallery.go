package boxes

import (
	"github.com/resonance/resonance/core/art"
	"github.com/resonance/resonance/core/lab/dataset"
	"github.com/resonance/resonance/render/circuit"
	"github.com/resonance/resonance/render/screens/boxes/plane"
	"github.com/resonance/resonance/render/ui"
)

const mostTiles = 1024

// gallery shows each template as a picture, for rows that are pictures.
type gallery struct {
	picture ui.Picture
	of      galleryView
}

// galleryView is all that the picture depends on.
type galleryView struct {
	model        Model
	learned      int
	across, down int
	theme        *ui.Theme
}

func showsPictures(b *Bench) bool { return b.Data().Side() > 0 && b.View.On(dataset.Pictures) }

func galleryCaption(categories Categories) string {
	text := "Each picture is a template: strong where all of its rows have ink, and pale where only some do."
	if !categories.boxed() {
		text = "Each picture is a template: what its category expects."
	}
	if categories.Len() > mostTiles {
		text += " These are the first " + ui.Count(mostTiles) + "."
	}
	return text
}

// grid returns how many square tiles go across and down r, so that count of them fit.
func grid(r ui.Rect, count int) (across, down int) {
	const fewest = 4
	for across = fewest; ; across += 2 {
		down = max(1, int(r.H*float64(across)/max(r.W, 1)))
		if across*down >= count {
			return across, down
		}
	}
}

func (g *gallery) draw(f *ui.Frame, r ui.Rect, b *Bench, network *Network) {
	m := b.Learner()
	count := min(b.Categories().Len(), mostTiles)
	if count == 0 {
		f.Text(r, "There is no category yet.", ui.Lead.Quiet().Centered())
	}
	across, down := grid(r, count)
	size := min(r.W/float64(across), r.H)
	r.W = size * float64(across)
	r.H = size * float64(down)
	if now := (galleryView{m, m.Clock(), across, down, f.Theme}); now != g.of {
		g.of = now
		g.paint(count, b.Style)
	}
	f.Picture(r, &g.picture)

	side := float64(m.Set().Side())
	tile := func(j int) ui.Rect {
		inked := size * side / (side + 1)
		return ui.Rect{X: r.X + size*float64(j%across), Y: r.Y + size*float64(j/across), W: inked, H: inked}.Inset(-plane.Thin)
	}
	marked := inFocus(b)
	if s, showing := network.search(); showing {
		marked = dataset.None
		if s.Reached(circuit.Choose) && s.Winner().Node != art.Uncommitted {
			marked = s.Winner().Node
		}
	}
	if marked != dataset.None && marked < count {
		f.Outline(tile(marked), plane.Plain, plane.Plain, f.Theme.Highlight)
	}
	if response := f.Figure(r, "plane", "Each category's template as a picture."); response.Hovered {
		at := response.At.Sub(r.At(0, 0)).Times(1 / size)
		if j := int(at.Y)*across + int(at.X); j < count {
			f.Outline(tile(j), plane.Plain, plane.Plain, f.Theme.Accent)
			f.Callout(response.At, b.Title(j))
		}
	}
}

// paint lays the templates out in rows, a pixel apart.
func (g *gallery) paint(count int, style Style) {
	m := g.of.model
	categories := CategoriesOf(m)
	theme := g.of.theme
	side := m.Set().Side()
	g.picture.Reset(g.of.across*(side+1), g.of.down*(side+1))
	for j := range count {
		ink := theme.Ink
		if style.ByClass {
			ink = theme.SeriesInk(style.Tint(m, j))
		}
		left := j % g.of.across * (side + 1)
		top := j / g.of.across * (side + 1)
		for i := range side * side {
			g.picture.Paint(left+i%side, top+i/side, theme.Well.Toward(ink, min(max(categories.Span(j, i).Ink, 0), 1)))
		}
	}
}

// inFocus returns the category that is picked, or else the last to learn, or dataset.None.
func inFocus(b *Bench) int {
	m := b.Learner()
	if row := lastRow(m); b.Picked() == dataset.None && row != dataset.None {
		return b.Categories().Find(int(m.Assignments()[row]))
	}
	return b.Picked()
}
