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
	ready              bool // the columns stand for the field's vector
	staleFrom, staleTo int  // the blocks to work out again
	columns            []column
	overlaps, terms    []block
}

func blocksFor(nodes int) int { return (nodes + lanes - 1) / lanes }

func grown(blocks []block, n int) []block {
	return append(blocks, make([]block, max(0, n-len(blocks)))...)
}

func (c *coarseField) grow(blocks int) {
	c.overlaps, c.terms, c.ready = grown(c.overlaps, blocks), grown(c.terms, blocks), false
}

// growSieve makes room for every node. All buffers grow here, so that only a new node allocates.
func (n *Network) growSieve() {
	s := &n.sieve
	if needed := blocksFor(len(n.nodes) + 1); needed > s.blocks {
		s.blocks = needed + needed/2
		s.bounds, s.columns = make([]block, s.blocks), make([]column, len(n.layers))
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
	room, gammas, scale := float64(uncappedLane), 0.0, math.Inf(1)
	for _, k := range n.choosing {
		l := &n.layers[k]
		least, most := float64(l.Size), 1.0
		for j, norm := range l.norms {
			if most = max(most, norm); norm > 0 && !n.nodes[j].Rule {
				least = min(least, norm)
			}
		}
		l.coarse.maxNorm = 1.1 * most
		l.coarse.scale = math.Floor(min(uncappedLane-1, float64(math.MaxUint16-l.Size)/l.coarse.maxNorm))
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
			f.coarse.ready = false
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
			rows[i].setLane(lane, l.coarse.round(w))
		}
	}
	rows[l.Size].setLane(lane, uint16(gain))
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
	l, c := &f.net.layers[f.channel], &f.coarse
	if !c.ready {
		c.columns = c.columns[:len(f.active)]
		for i, x := range f.active {
			c.columns[i] = column{l.coarse.rows[x.index:], spread(l.coarse.round(math.Float64frombits(x.bits)))}
		}
		c.ready, c.staleFrom, c.staleTo = true, 0, blocksFor(len(f.net.nodes))
	}
	stride := l.Size + 1
	kernel(&pass{
		columns: c.columns, stride: stride, offset: c.staleFrom * stride, sums: c.overlaps[c.staleFrom:c.staleTo],
		gains: l.coarse.rows[l.Size:], terms: c.terms[c.staleFrom:],
	})
	c.staleTo = c.staleFrom
}
