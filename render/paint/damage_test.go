package paint_test

import (
	"slices"
	"testing"

	"github.com/resonance/resonance/render/paint"
	"github.com/resonance/resonance/render/ui"
)

var (
	window  = ui.Rect{W: 1280, H: 768}
	picture = &ui.Picture{}
)

// The places of the shapes in drawing.
const box, line, text, image, cover = 1, 2, 3, 4, 5

func drawing() *ui.Drawing {
	return &ui.Drawing{
		Size:  ui.Point{X: window.W, Y: window.H},
		Scale: 1,
		Shapes: []ui.Shape{
			{Rect: window, Clip: window},
			{Rect: ui.Rect{X: 20, Y: 20, W: 20, H: 20}, Clip: window},
			{Kind: ui.LineShape, Rect: ui.Rect{X: 600, Y: 400, W: 9, H: 9}, Clip: window, To: 2},
			{Kind: ui.TextShape, Rect: ui.Rect{X: 1200, Y: 720, W: 80, H: 48}, Clip: window, Text: "ρ"},
			{Kind: ui.PictureShape, Rect: ui.Rect{X: 20, Y: 600, W: 99, H: 99}, Clip: window, Picture: picture},
			{Rect: ui.Rect{X: 25, Y: 25, W: 20, H: 20}, Clip: window},
		},
		Points: []ui.Point{{X: 600, Y: 400}, {X: 609, Y: 409}},
	}
}

func damageTo(d *ui.Drawing) []ui.Rect {
	var damage paint.Damage
	damage.Find(drawing())
	return damage.Find(d)
}

func covered(areas []ui.Rect, at ui.Point) bool {
	return slices.ContainsFunc(areas, func(area ui.Rect) bool { return area.Contains(at) })
}

func TestEveryChangeToAShapeIsDamage(t *testing.T) {
	for name, c := range map[string]struct {
		shape  int
		change func(d *ui.Drawing, s *ui.Shape)
	}{
		"place":   {box, func(_ *ui.Drawing, s *ui.Shape) { s.Rect.X = 900 }},
		"clip":    {box, func(_ *ui.Drawing, s *ui.Shape) { s.Clip.H = 30 }},
		"radius":  {box, func(_ *ui.Drawing, s *ui.Shape) { s.Radius = 2 }},
		"width":   {box, func(_ *ui.Drawing, s *ui.Shape) { s.Width = 2 }},
		"colour":  {box, func(_ *ui.Drawing, s *ui.Shape) { s.Color.G = 1 }},
		"order":   {box, func(d *ui.Drawing, s *ui.Shape) { *s, d.Shapes[cover] = d.Shapes[cover], *s }},
		"kind":    {line, func(_ *ui.Drawing, s *ui.Shape) { s.Kind = ui.StripShape }},
		"points":  {line, func(d *ui.Drawing, _ *ui.Shape) { slices.Reverse(d.Points) }},
		"text":    {text, func(_ *ui.Drawing, s *ui.Shape) { s.Text = "β" }},
		"size":    {text, func(_ *ui.Drawing, s *ui.Shape) { s.Size = 9 }},
		"weight":  {text, func(_ *ui.Drawing, s *ui.Shape) { s.Bold = true }},
		"picture": {image, func(_ *ui.Drawing, s *ui.Shape) { s.Picture = &ui.Picture{} }},
		"version": {image, func(_ *ui.Drawing, s *ui.Shape) { s.Version++ }},
		"scale":   {image, func(d *ui.Drawing, _ *ui.Shape) { d.Scale = 2 }},
	} {
		d := drawing()
		s := &d.Shapes[c.shape]
		was := s.Rect
		c.change(d, s)
		got := damageTo(d)
		for _, at := range []ui.Point{was.At(0, 0), was.At(0.99, 0.99), s.Rect.Center()} {
			if !covered(got, at) {
				t.Errorf("%s: got %v, which leaves out %v", name, got, at)
			}
		}
	}
}

func TestWhatLiesBetweenTwoChangesIsSpared(t *testing.T) {
	d := drawing()
	if got := damageTo(d); got != nil {
		t.Errorf("got %v for the same drawing", got)
	}
	d.Shapes[box].Radius++
	d.Shapes[text].Bold = true
	if got := damageTo(d); len(got) != 2 || covered(got, d.Shapes[line].Rect.Center()) {
		t.Errorf("got %v, want two corners", got)
	}
}
