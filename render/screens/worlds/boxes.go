package worlds

import (
	"slices"
	"strings"

	"github.com/resonance/resonance/core/report"
	"github.com/resonance/resonance/core/rl"
	"github.com/resonance/resonance/render/chart"
	"github.com/resonance/resonance/render/ui"
)

// boxes shows each node's box over the world's last two senses, coloured by its best action.
type boxes struct {
	run
	advice   []int // by node; asking costs a scan of the network, so a few are renewed on each pass
	next     int
	stale    int // how many are still to be renewed since the run last changed
	revision int
	theme    *ui.Theme
	places   []ui.Rect // of the boxes that are being drawn
}

func (b *boxes) update(f *ui.Frame) {
	const scansAtOnce = 12_000 // nodes compared
	b.theme = f.Theme
	learner := b.model().Learner()
	nodes := learner.Len()
	b.advice = b.advice[:min(len(b.advice), nodes)]
	b.advice = append(b.advice, slices.Repeat([]int{rl.NoAction}, nodes-len(b.advice))...)
	if b.revision != b.Revision() {
		b.revision = b.Revision()
		b.stale = nodes
	}
	for range min(b.stale, scansAtOnce/max(nodes, 1)+1) {
		b.next = (b.next + 1) % nodes
		b.advice[b.next], _ = learner.Advice(b.next)
		b.stale--
	}
	if b.stale > 0 {
		f.Animate()
	}
}

// across returns the first of the two senses that are drawn.
func (b *boxes) across() int { return len(b.model().Kind.Senses) - 2 }

func (b *boxes) color(node int) ui.Color {
	if b.advice[node] == rl.NoAction {
		return b.theme.Line
	}
	return pushColor(b.theme, b.way(node))
}

func (b *boxes) way(node int) float64 { return push(b.advice[node], len(b.model().Kind.Actions)) }

// place returns where a node's box lies, if the two senses fill r.
func (b *boxes) place(r ui.Rect, node int) ui.Rect {
	const least = 3
	low, high := b.model().Learner().Box(node)
	x := b.across()
	corner := r.At(low[x], 1-high[x+1])
	box := ui.Rect{X: corner.X, Y: corner.Y, W: (high[x] - low[x]) * r.W, H: (high[x+1] - low[x+1]) * r.H}
	return box.Center().Around(max(box.W, least), max(box.H, least))
}

func (b *boxes) build(f *ui.Frame) ui.Element {
	kind := b.model().Kind
	var signs []ui.Sign
	for action, name := range kind.Actions {
		way := push(action, len(kind.Actions))
		signs = append(signs, ui.NewSign(func(at ui.Point) { drawPush(f, at, way, ui.Margin, pushColor(f.Theme, way)) }, strings.ToLower(name)))
	}
	signs = append(signs, ui.NewSign(func(at ui.Point) { f.Dot(at, ui.Tight, f.Theme.Input) }, "now"))
	return ui.SpacedRows(ui.Tight, ui.Line(ui.Heading, "Each node's box, and what it advises", "The nodes' boxes"), ui.Canvas(b.draw), ui.Legend(signs...))
}

func (b *boxes) draw(f *ui.Frame, r ui.Rect) {
	const mostDrawn, smallestArrow = 2000, 7
	m := b.model()
	x := b.across()
	axis := func(sense int) report.Axis {
		s := m.Kind.Senses[sense]
		return report.Axis{Label: strings.ToLower(s.Name), Min: s.Min, Max: s.Max}
	}
	area := chart.DrawAxes(f, r, axis(x), axis(x+1)).Area
	nodes := min(len(b.advice), mostDrawn)
	b.places = b.places[:0]
	for node := range nodes {
		b.places = append(b.places, b.place(area, node))
		f.Fill(b.places[node], 1, b.color(node).Faded(0.5))
	}
	for node, box := range b.places {
		if x == 0 && min(box.W, 1.5*box.H) >= smallestArrow && b.advice[node] != rl.NoAction {
			drawPush(f, box.Center(), b.way(node), min(box.W, ui.Gutter), f.Theme.Ink.Faded(0.65))
		}
	}
	levels := m.State().Levels
	now := area.At(levels[x], 1-levels[x+1])
	f.Dot(now, 7, f.Theme.Card)
	f.Dot(now, 5.5, f.Theme.Input)
	f.Figure(area, "boxes", "The boxes of "+ui.Counted(len(b.advice), "node")+", each coloured by its best action.")
}
