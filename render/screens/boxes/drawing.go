package boxes

import (
	"github.com/resonance/resonance/core/lab/dataset"
	"github.com/resonance/resonance/render/screens/boxes/plane"
	"github.com/resonance/resonance/render/ui"
)

// Drawing is one model's points and shapes on a plane. It keeps what it has worked out until the
// model has learned something more.
type Drawing struct {
	// Groups, if set, holds the tint of each row. The shapes are then grey.
	Groups []int32

	points plane.Points
	scene  plane.Scene
	before plane.Scene // one row earlier, for the shapes to grow from
	of     drawn
}

// drawn is all that a scene depends on.
type drawn struct {
	model   Model
	set     *dataset.Set
	x, y    int
	learned int
}

// Motion says how a model is moving.
type Motion struct {
	Left    float64 // the share of the last row's growth that is still to be shown
	Hurried bool    // it is going a long way at top speed, which drawing must not slow
}

// Draw draws a model on a plane.
func (d *Drawing) Draw(f *ui.Frame, p plane.Plane, m Model, style Style, motion Motion) {
	const hurriedPictures = 10
	now := drawn{model: m, set: m.Set(), x: p.X, y: p.Y, learned: m.Clock()}
	if motion.Hurried {
		now.learned -= now.learned % (1 + m.Course().Len()/hurriedPictures)
	}
	tint := style.RowTint(m)
	if now != d.of {
		d.update(now, style)
	} else if motion.Hurried {
		tint = nil
	}
	if d.Groups != nil {
		d.scene.Grey().Draw(f, p)
		d.points.Draw(f, p, m.Set().Train, func(row int) int { return int(d.Groups[row]) })
		return
	}
	d.points.Draw(f, p, m.Set().Train, tint)
	if !motion.Hurried || !d.scene.Crowded() {
		d.before.Toward(d.scene, 1-motion.Left).Draw(f, p)
	}
}

func (d *Drawing) update(now drawn, style Style) {
	next := d.of
	next.learned++
	d.before = plane.Scene{}
	if now == next {
		d.before = d.scene
	}
	d.scene = CategoriesOf(now.model).Scene(now.x, now.y, func(j int) int { return style.Tint(now.model, j) })
	d.of = now
}

// RowTint returns what gives a row its place in the palette: that of its class or of its category.
// A row has none until it is learned, or once TopoART has taken it for noise.
func (s Style) RowTint(m Model) func(row int) int {
	assigned := m.Assignments()
	labels := m.Set().Train.Labels
	categories := CategoriesOf(m)
	fuzzy := m.Net() != nil // each category is then its own cluster, and is never removed
	byClass := s.ByClass
	return func(row int) int {
		j := int(assigned[row])
		if !fuzzy {
			j = categories.Find(j)
		}
		switch {
		case j == dataset.None:
			return dataset.None
		case byClass:
			return max(0, int(labels[row]))
		case fuzzy:
			return j
		}
		return categories.At(j).Cluster
	}
}
