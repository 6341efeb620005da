package sieve

import "math"

// layer is the coarse copy of one channel. Each block of nodes has Size+1 rows: one for each
// weight, and last the gain, which is γ / (α + |w|) in the units that make an overlap a term.
type layer struct {
	Channel
	scale   float64 // a weight of 1 counts this much
	maxNorm float64 // the largest |w| whose overlaps fit in 16 bits
	rows    []block
	fields  []*Field
}

func (l *layer) round(x float64) uint16 { return uint16(int32(math.Ceil(x * l.scale))) }

// calibrate picks the finest scales at which nothing overflows, with some room for the weights to
// move before it has to be done again, and makes the coarse copies.
func (s *Sieve) calibrate() {
	s.grow()
	s.layOut()
	s.changes = s.changes[:0]
	room := float64(maxLane)
	gammas := 0.0
	scale := 1e9
	for _, k := range s.choosing {
		l := &s.layers[k]
		least, most := s.normRange(k)
		l.maxNorm = 1.1 * most
		l.scale = math.Floor(min(maxLane-1, float64(math.MaxUint16-l.Size)/l.maxNorm))
		scale = min(scale, 0.8*l.scale*(l.Alpha+least)/l.Gamma)
		room -= float64(l.Size + 3)
		gammas += l.Gamma
	}
	s.scale = min(scale, room/gammas)
	if s.shelves > 1 {
		second := &s.layers[s.choosing[1]]
		s.mostOffShelf = gammas - second.Gamma + 1e-9
		s.onShelf = second.Gamma / (second.Alpha + 1)
	}
	s.unit = 1 / s.scale
	s.ready = true
	for _, k := range s.choosing {
		clear(s.layers[k].rows)
		for j := range s.count {
			s.coarsen(j, k)
		}
		for _, f := range s.layers[k].fields {
			f.Changed()
		}
	}
}

// normRange returns the least |w| above 0 that competes in channel k, and the largest of all.
func (s *Sieve) normRange(k int) (least, most float64) {
	least = float64(s.layers[k].Size)
	most = 1
	for j := range s.count {
		norm := sum(s.nodes.Weights(j, k))
		most = max(most, norm)
		if norm > 0 && !s.nodes.IsRule(j) {
			least = min(least, norm)
		}
	}
	return least, most
}

// catchUp brings the coarse copy up to date. It waits for a competition, because a node's channels
// change one by one, and only all of them say where it belongs.
func (s *Sieve) catchUp() {
	if !s.ready || len(s.changes) > 0 {
		s.takeChanges()
	}
}

func (s *Sieve) takeChanges() {
	for _, c := range s.changes {
		if s.ready && c.node >= s.count {
			s.vacate(c.node)
		}
	}
	for _, c := range s.changes {
		switch {
		case !s.ready, c.node >= s.count:
		case s.shelve(c.node):
			s.coarsen(c.node, c.channel)
		default:
			s.ready = false
		}
	}
	s.changes = s.changes[:0]
	if !s.ready || s.shelves < s.shelvesWanted() {
		s.calibrate()
	}
}

// coarsen copies node j's weights for channel k. A rule gets a gain of 0, as a vacant lane has.
func (s *Sieve) coarsen(j, k int) {
	l := &s.layers[k]
	weights := s.nodes.Weights(j, k)
	norm := sum(weights)
	gain := 0.0
	if norm > 0 && !s.nodes.IsRule(j) {
		gain = math.Ceil(l.Gamma * (s.scale / l.scale) / (l.Alpha + norm) * (1 << 16))
	}
	if gain > math.MaxUint16 || norm > l.maxNorm {
		s.ready = false
		return
	}
	lane := s.laneOf[j]
	rows := l.rows[lane/lanes*(l.Size+1):]
	for i, w := range weights {
		setLane(rows[i:], lane%lanes, l.round(w))
	}
	l.setGain(lane, uint16(gain))
}

func (l *layer) setGain(lane int, gain uint16) {
	b := lane / lanes
	setLane(l.rows[b*(l.Size+1)+l.Size:], lane%lanes, gain)
	for _, f := range l.fields {
		f.markStale(b)
	}
}

func sum(v []float64) (total float64) {
	for _, x := range v {
		total += x
	}
	return total
}

func blocksFor(nodes int) int { return (nodes + lanes - 1) / lanes }

func grown(blocks []block, n int) []block {
	return append(blocks, make([]block, max(0, n-len(blocks)))...)
}
