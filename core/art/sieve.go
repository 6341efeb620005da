package art

import (
	"math"
	"math/bits"
)

// The sieve finds the winner without working out every T. It keeps a coarse copy of the weights,
// rounded up to 16 bits, from which the kernel gets an upper bound on each channel's term of
// Equation 1. Only the nodes whose bounds add up to nearly the highest are worked out exactly.
type sieve struct {
	ready  bool    // the scales suit the weights, and the coarse copies are filled in
	scale  float64 // a bound counts T in units of 1/scale
	blocks int     // how many blocks have room

	// A node's bound is the sum of its lanes in these two. It is 0 once the node is out of the contest.
	first, second []block
	sums, zeros   []block // for when the two are not simply two channels' terms
	slack         uint16  // the most by which a bound can lie above its T
	found         []finding
}

// finding is a node that may be the winner.
type finding struct {
	node  int
	bound uint16
}

// fillSieve gets the bounds for the input.
func (in *Input) fillSieve() {
	n := in.net
	s := &n.sieve
	if !s.ready {
		n.calibrate()
	}
	s.second, s.slack = s.zeros, 0
	for i, k := range n.choosing {
		f := in.fields[k]
		if f.coarse.staleFrom < f.coarse.staleTo {
			f.refresh()
		}
		// Rounding adds at most 1 for each probe, 1 for the gain and 1 for the product.
		if s.slack += uint16(len(f.active) + 2); i == 0 {
			s.first = f.coarse.terms[:blocksFor(len(n.nodes))]
			continue
		} else if i > 1 {
			s.addUp()
		}
		s.second = f.coarse.terms
	}
}

// addUp puts the whole of each bound into the sieve's own memory, where it may be changed.
func (s *sieve) addUp() {
	for b := range s.first {
		for i, word := range &s.first[b] {
			s.sums[b][i] = word + s.second[b][i]
		}
	}
	s.first, s.second = s.sums[:len(s.first)], s.zeros
}

func (s *sieve) bound(j int) uint16 { return lane(s.first, j) + lane(s.second, j) }

// sift returns the node with the highest T among those still in the sieve. If the bounds alone show
// that it beats all others and the uncommitted node, its T is not worked out, and comes back a
// little low. The hint is a node that is likely to do well, which spares a look at all that do worse.
func (in *Input) sift(hint int) contender {
	s, bar := &in.net.sieve, uint16(1)
	if uint(hint) < uint(len(in.net.nodes)) {
		bar = s.below(s.bound(hint))
	}
	s.scan(bar)
	if len(s.found) == 1 {
		if only := s.found[0]; float64(s.below(only.bound)-1) > in.uncommitted*s.scale+1 {
			return contender{only.node, float64(s.below(only.bound)-1) / s.scale}
		}
	}
	best := nobody
	for _, f := range s.found {
		if float64(f.bound+1) >= best.t*s.scale {
			best = in.better(best, f.node)
		}
	}
	return best
}

// below returns the least bound that a node needs, to be a match for one with the given bound.
func (s *sieve) below(bound uint16) uint16 { return max(bound, s.slack+1) - s.slack }

// scan finds the node with the highest bound, and after it at least all that are within the slack
// of that. None of those may lie below the bar.
func (s *sieve) scan(bar uint16) {
	found := s.found[:0]
	for b := 0; ; b++ {
		var reached uint64
		if b, reached = nextReaching(s.first, s.second, b, topBits-spread(bar)); reached == 0 {
			s.found = s.found[:len(found)] // it has room for every node
			return
		}
		for x, y := &s.first[b], &s.second[b]; reached != 0; reached &= reached - 1 {
			bit := bits.TrailingZeros64(reached)
			f := finding{b*lanes + bit&7*4 + bit>>4, uint16((x[bit&7] + y[bit&7]) >> (bit & 48))}
			switch {
			case f.bound < bar:
			case len(found) == 0 || found[0].bound < s.below(f.bound):
				found, bar = append(found[:0], f), max(bar, s.below(f.bound))
			case f.bound > found[0].bound:
				found, bar = append(found, found[0]), max(bar, s.below(f.bound))
				found[0] = f
			default:
				found = append(found, f)
			}
		}
	}
}

// better returns best, or node j if that competes and beats it.
func (in *Input) better(best contender, j int) contender {
	if nodes := in.net.nodes; uint(j) < uint(len(nodes)) && !nodes[j].Rule {
		if rival := (contender{j, in.choice(j)}); rival.beats(best) {
			return rival
		}
	}
	return best
}

// removeBelow takes out nodes whose match with the field is certainly below the given one.
// The bounds must have been added up.
func (s *sieve) removeBelow(f *Field, match float64) {
	overlap := math.Floor((match - 2*tolerance) * f.knownNorm * f.layer.coarse.scale)
	if overlap < 2 {
		return
	}
	// Overlaps use all 16 bits and a comparison needs the top one, so both sides are halved.
	least := spread(uint16(min(overlap, math.MaxUint16)) / 2)
	for b := range s.first {
		bounds := &s.first[b]
		for i, overlaps := range &f.coarse.overlaps[b] {
			bounds[i] &= laneMask(overlaps>>1, least)
		}
	}
}
