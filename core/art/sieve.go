package art

import "math"

// The sieve finds the winner without working out every T. It keeps a coarse copy of the weights,
// rounded up to 16 bits, from which the kernel gets an upper bound on T for 16 nodes at a time.
// Only nodes whose bound reaches the best exact T so far are then worked out exactly.
type sieve struct {
	ready  bool    // the scales suit the weights, and the coarse copies are filled in
	scale  float64 // a bound counts T in units of 1/scale
	blocks int     // how many blocks have room

	bounds  []block // for the input being searched; 0 for a node that is out of the contest
	peaks   block   // the highest bound in each lane
	columns []column
}

// fillSieve works out every node's bound for the input.
func (in *Input) fillSieve() {
	n := in.net
	s := &n.sieve
	if !s.ready {
		n.calibrate()
	}
	s.bounds, s.columns = s.bounds[:blocksFor(len(n.nodes))], s.columns[:len(n.choosing)]
	for i, k := range n.choosing {
		f := in.fields[k]
		if c := &f.coarse; !c.ready || c.staleFrom < c.staleTo {
			f.refresh()
		}
		s.columns[i] = column{f.coarse.terms, uncapped}
	}
	s.add(s.columns)
}

func (s *sieve) add(columns []column) {
	kernel(&pass{columns: columns, stride: 1, sums: s.bounds, peaks: &s.peaks})
}

// sift returns the node with the highest T among those still in the sieve. It begins with the one
// that has the highest bound, since that is nearly always the winner and rules out the rest.
func (in *Input) sift() contender {
	s := &in.net.sieve
	best := nobody
	lane, top := s.peaks.highest()
	if top == 0 {
		return best
	}
	likeliest := 0
	for s.bounds[likeliest].lane(lane) != top {
		likeliest++
	}
	likeliest = likeliest*lanes + lane
	best = in.better(best, likeliest)
	needed := s.needed(best)
	for waiting := s.peaks.atLeast(needed); waiting != 0; waiting &= waiting - 1 {
		lane := lowestBit(waiting)
		for b := range s.bounds {
			if j := b*lanes + lane; s.bounds[b].lane(lane) >= needed && j != likeliest {
				best = in.better(best, j)
				needed = s.needed(best)
			}
		}
	}
	return best
}

// better returns best, or node j if that competes and beats it.
func (in *Input) better(best contender, j int) contender {
	if nodes := in.net.nodes; j < len(nodes) && !nodes[j].Rule {
		if rival := (contender{j, in.choice(j)}); rival.beats(best) {
			return rival
		}
	}
	return best
}

// needed returns the least bound that a node must have to be a match for best.
func (s *sieve) needed(best contender) uint16 { return uint16(max(1, int(best.t*s.scale))) }

// holds reports whether node j is still in the contest.
func (s *sieve) holds(j int) bool { return s.bounds[j/lanes].lane(j%lanes) > 0 }

func (s *sieve) remove(j int) {
	s.bounds[j/lanes].setLane(j%lanes, 0)
	s.findPeaks()
}

// removeBelow takes out nodes whose match with the field is certainly below the given one.
func (s *sieve) removeBelow(f *Field, match float64) {
	overlap := math.Floor((match - 2*tolerance) * f.knownNorm * f.net.layers[f.channel].coarse.scale)
	if overlap < 2 {
		return
	}
	// Overlaps use all 16 bits and a comparison needs the top one, so both sides are halved.
	least := spread(uint16(min(overlap, math.MaxUint16)) / 2)
	for b := range s.bounds {
		for i, overlaps := range &f.coarse.overlaps[b] {
			s.bounds[b][i] &= laneMask(overlaps>>1&^topBits, least)
		}
	}
	s.findPeaks()
}

func (s *sieve) findPeaks() {
	s.columns[0] = column{s.bounds, uncapped}
	s.add(s.columns[:1])
}
