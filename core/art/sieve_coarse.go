package art

import (
	"math"
	"slices"
)

// coarseLayer is one channel's weights for the sieve. Each block of nodes has Size+1 rows: one for
// each weight, and last the gain, which is γ / (α + |w|) in the units that make an overlap a term.
type coarseLayer struct {
	scale   float64 // a weight of 1 counts this much
	maxNorm float64 // the largest |w| whose overlaps fit in 16 bits
	rows    []block
}

// coarseField is a field's effect on every node, rounded up.
type coarseField struct {
	probed             bool // the probes stand for the field's vector
	staleFrom, staleTo int  // the blocks to work out again
	probes             []probe
	lastWinner         int
	overlaps, terms    []block
}

func blocksFor(nodes int) int { return (nodes + lanes - 1) / lanes }

func grown(blocks []block, n int) []block {
	return append(blocks, make([]block, max(0, n-len(blocks)))...)
}

func (c *coarseField) grow(blocks int) {
	c.overlaps, c.terms = grown(c.overlaps, blocks), grown(c.terms, blocks)
	c.forget()
}

func (c *coarseField) forget() { c.probed, c.staleFrom, c.staleTo = false, 0, math.MaxInt }

// growSieve makes room for every node. All buffers grow here, so that only a new node allocates.
func (n *Network) growSieve() {
	s := &n.sieve
	if needed := blocksFor(len(n.nodes) + 1); needed > s.blocks {
		s.blocks = needed + needed/2
		s.sums, s.zeros, s.found = make([]block, s.blocks), make([]block, s.blocks), make([]finding, 0, s.blocks*lanes)
		n.contest.ranking = slices.Grow(n.contest.ranking[:0], s.blocks*lanes)
		for k := range n.layers {
			l := &n.layers[k]
			l.coarse.rows = grown(l.coarse.rows, s.blocks*(l.Size+1))
			for _, f := range l.fields {
				f.coarse.grow(s.blocks)
			}
		}
	}
}

// calibrate picks the finest scales at which nothing overflows, with some room for the weights to
// move before it has to be done again, and makes the coarse copies.
func (n *Network) calibrate() {
	n.growSieve()
	room, gammas, scale := float64(maxLane), 0.0, math.Inf(1)
	for _, k := range n.choosing {
		l := &n.layers[k]
		least, most := float64(l.Size), 1.0
		for j, norm := range l.norms {
			if most = max(most, norm); norm > 0 && !n.nodes[j].Rule {
				least = min(least, norm)
			}
		}
		l.coarse.maxNorm = 1.1 * most
		l.coarse.scale = math.Floor(min(maxLane-1, float64(math.MaxUint16-l.Size)/l.coarse.maxNorm))
		scale = min(scale, 0.8*l.coarse.scale*(l.Alpha+least)/l.Gamma)
		room, gammas = room-float64(l.Size+3), gammas+l.Gamma
	}
	n.sieve.scale, n.sieve.ready = min(scale, room/gammas, 1e9), true
	for _, k := range n.choosing {
		clear(n.layers[k].coarse.rows)
		for j := range n.nodes {
			n.coarsen(j, k)
		}
		for _, f := range n.layers[k].fields {
			f.coarse.forget()
		}
	}
}

// coarsen copies node j's weights for channel k into the sieve. A rule, or a place past the last
// node, gets a gain of 0.
func (n *Network) coarsen(j, k int) {
	l := &n.layers[k]
	if !n.sieve.ready || l.Gamma == 0 && k != n.choosing[0] {
		return
	}
	b, lane, gain := j/lanes, j%lanes, 0.0
	rows := l.coarse.rows[b*(l.Size+1):][:l.Size+1]
	if j < len(n.nodes) {
		if l.norms[j] > 0 && !n.nodes[j].Rule {
			gain = math.Ceil(l.term(n.sieve.scale/l.coarse.scale, l.norms[j]) * (1 << 16))
		}
		if gain > math.MaxUint16 || l.norms[j] > l.coarse.maxNorm {
			n.sieve.ready = false
			return
		}
		for i, w := range l.template(j) {
			setLane(rows[i:], lane, l.coarse.round(w))
		}
	}
	setLane(rows[l.Size:], lane, uint16(gain))
	for _, f := range l.fields {
		if c := &f.coarse; c.staleFrom < c.staleTo {
			c.staleFrom, c.staleTo = min(c.staleFrom, b), max(c.staleTo, b+1)
		} else {
			c.staleFrom, c.staleTo = b, b+1
		}
	}
}

func (c *coarseLayer) round(x float64) uint16 { return uint16(int32(math.Ceil(x * c.scale))) }

// refresh works out the field's overlaps and terms wherever they are out of date.
func (f *Field) refresh() {
	l, c := f.layer, &f.coarse
	if !c.probed {
		c.probes, c.probed = c.probes[:len(f.active)], true
		for i, x := range f.active {
			c.probes[i] = probe{x.index, spread(l.coarse.round(math.Float64frombits(x.bits)))}
		}
	}
	stride, from, to := l.Size+1, c.staleFrom, min(c.staleTo, blocksFor(len(f.net.nodes)))
	if c.staleTo = from; from < to {
		kernel(&pass{c.probes, l.coarse.rows[from*stride : to*stride], stride, c.overlaps[from:to], c.terms[from:to]})
	}
}
