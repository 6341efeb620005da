package classify

import (
	"github.com/resonance/resonance/core/lab/classify"
	"github.com/resonance/resonance/core/lab/dataset"
	"github.com/resonance/resonance/render/screens/boxes"
	"github.com/resonance/resonance/render/screens/boxes/plane"
	"github.com/resonance/resonance/render/ui"
)

// The map of regions is coarse while the run moves, and fine once it rests.
const (
	coarseCells = 56
	fineCells   = 280
)

// classMap is a picture of the class that each place on a plane would get, made cell by cell.
type classMap struct {
	picture ui.Picture
	of      mapView
	cells   int // along a side
	done    int
	trends  []trend   // by feature
	row     []float64 // what is asked
}

// mapView is all that a map depends on.
type mapView struct {
	model *classify.Model
	theme *ui.Theme
	x, y  int
}

func newClassMap(of mapView, cells int, trends []trend) *classMap {
	m := &classMap{of: of, cells: cells, trends: trends, row: make([]float64, len(trends))}
	m.picture.Reset(cells, cells)
	return m
}

func (m *classMap) whole() bool { return m.done == m.cells*m.cells }

// paint paints up to n more cells.
func (m *classMap) paint(n int, predict func(row []float64) int) {
	const strength = 0.17
	for ; n > 0 && !m.whole(); n-- {
		column := m.done % m.cells
		line := m.done / m.cells
		x := (float64(column) + 0.5) / float64(m.cells)
		y := 1 - (float64(line)+0.5)/float64(m.cells)
		for i, t := range m.trends {
			m.row[i] = t.at(x, y)
		}
		m.row[m.of.y] = y
		m.row[m.of.x] = x
		if class := predict(m.row); class != dataset.None {
			m.picture.Paint(column, line, m.of.theme.Series(class).Faded(strength))
		}
		m.done++
	}
}

// regions tints the plane by class. Its maps are made between frames, on a copy of the model, and
// the last whole one stays on show meanwhile.
type regions struct {
	bench    *boxes.Bench
	jobs     *boxes.Jobs
	known    *knowledge
	presence boxes.Presence
	theme    *ui.Theme

	shown, next *classMap // either may be nil
	trends      []trend
	trendsOf    projection
}

func (g *regions) wanted() (view mapView, possible bool) {
	set := g.bench.Data()
	x, y := g.bench.Axes()
	possible = g.bench.View.On(classify.ShowRegions) && set.Label != dataset.None && max(x, y) < set.Inputs()
	return mapView{model: g.known.model(), theme: g.theme, x: x, y: y}, possible
}

func (g *regions) draw(f *ui.Frame, p plane.Plane) {
	g.presence.Mark(f)
	g.theme = f.Theme
	if !g.bench.View.On(classify.ShowRegions) {
		return
	}
	g.jobs.Briefly(func() bool { return g.stale() && g.work() })
	if old := g.shown; old != nil && old.of.model.Set().Name == g.bench.Data().Name && old.of.x == p.X && old.of.y == p.Y {
		f.Picture(p.Area, &old.picture)
	}
}

func (g *regions) stale() bool {
	wanted, _ := g.wanted()
	return g.shown == nil || g.shown.of != wanted
}

func (g *regions) work() bool {
	const cellsAtOnce = 128
	if !g.presence.Shows() {
		return false
	}
	wanted, possible := g.wanted()
	if !possible {
		g.shown = nil
		g.next = nil
		return false
	}
	if g.next == nil || g.next.cells == fineCells && g.next.of != wanted { // a fine map is not worth finishing late
		g.next = g.begin(wanted)
	}
	if g.next == nil {
		return false
	}
	m := g.next.of.model
	cells := min(cellsAtOnce, m.RowsAtOnce())
	g.next.paint(cells, func(row []float64) int { return m.Predict(row, nil) })
	if g.next.whole() {
		g.shown = g.next
		g.next = nil
	}
	return true
}

// begin returns the next map to be made, or nil if none is needed.
func (g *regions) begin(wanted mapView) *classMap {
	const mostBytesForFine = 1 << 18
	if shown := (projection{g.bench.Data(), wanted.x, wanted.y}); g.trendsOf != shown {
		g.trends = shown.trends()
		g.trendsOf = shown
	}
	switch {
	case g.stale():
		return newClassMap(wanted, coarseCells, g.trends)
	case g.shown.cells == coarseCells && !g.bench.Playing && wanted.model.Size() <= mostBytesForFine:
		return newClassMap(wanted, fineCells, g.trends)
	}
	return nil
}
