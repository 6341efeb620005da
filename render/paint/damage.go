package paint

import (
	"math"
	"slices"

	"github.com/resonance/resonance/render/ui"
)

// reachOutside is how far ink may lie outside a shape's rectangle: accents, descenders and mitres.
const reachOutside = 12

// Damage returns the area in which one drawing differs from the one before, so that only that part
// needs painting. It is empty if they look the same.
func Damage(before, now *ui.Drawing) ui.Rect {
	whole := ui.Rect{W: now.Size.X, H: now.Size.Y}
	if before.Size != now.Size || before.Scale != now.Scale {
		return whole
	}
	same := func(a *ui.Shape, b ui.Shape) bool {
		points := now.Points[b.From:b.To]
		b.From, b.To = a.From, a.To
		return *a == b && slices.Equal(before.Points[a.From:a.To], points)
	}
	old, fresh := before.Shapes, now.Shapes
	for len(old) > 0 && len(fresh) > 0 && same(&old[0], fresh[0]) {
		old, fresh = old[1:], fresh[1:]
	}
	for len(old) > 0 && len(fresh) > 0 && same(&old[len(old)-1], fresh[len(fresh)-1]) {
		old, fresh = old[:len(old)-1], fresh[:len(fresh)-1]
	}
	left, top, right, bottom := whole.W, whole.H, 0.0, 0.0
	for _, shapes := range [][]ui.Shape{old, fresh} {
		for i := range shapes {
			// Most shapes lie inside the area already, and comparing is far quicker than min in a browser.
			if r := shapes[i].Rect; r.X-reachOutside < left || r.Y-reachOutside < top || r.Right()+reachOutside > right || r.Bottom()+reachOutside > bottom {
				r = r.Inset(-reachOutside).Intersect(shapes[i].Clip)
				left, top, right, bottom = min(left, r.X), min(top, r.Y), max(right, r.Right()), max(bottom, r.Bottom())
			}
		}
	}
	left, top = math.Floor(left), math.Floor(top)
	return ui.Rect{X: left, Y: top, W: math.Ceil(right) - left, H: math.Ceil(bottom) - top}.Intersect(whole)
}
