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
	found         []finding
}

// finding is a node that may be the winner.
type finding struct {
	node  int
	bound uint16
}

// slack is how far below the highest bound a node is still noted. It is more than rounding usually adds.
const slack = 10

// fillSieve gets the bounds for the input.
func (in *Input) fillSieve() {
	n := in.net
	s := &n.sieve
	if !s.ready {
		n.calibrate()
	}
	s.second = s.zeros
	for i, k := range n.choosing {
		f := in.fields[k]
		if f.coarse.staleFrom < f.coarse.staleTo {
			f.refresh()
		}
		if i == 0 {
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

// sift returns the node with the highest T among those still in the sieve. The hint is a node that
// is likely to do well, which spares a look at all that do worse.
func (in *Input) sift(hint int) contender {
	s, bar := &in.net.sieve, uint16(1)
	if hint >= 0 && hint < len(in.net.nodes) {
		bar = max(s.bound(hint), slack+1) - slack
	}
	top, bar := s.scan(bar, slack)
	best := in.better(nobody, top.node)
	needed := uint16(max(1, int(best.t*s.scale)))
	if needed < bar {
		s.scan(needed, maxLane)
	}
	for _, f := range s.found {
		if f.bound >= needed && f.node != top.node {
			best = in.better(best, f.node)
		}
	}
	return best
}

// scan notes every node whose bound reaches a bar, which it keeps within a margin of the highest
// bound so far. It returns that highest, and where the bar ended.
func (s *sieve) scan(bar, margin uint16) (top finding, _ uint16) {
	top.node, s.found = Uncommitted, s.found[:0]
	for b := 0; ; b++ {
		var reached uint64
		if b, reached = nextReaching(s.first, s.second, b, topBits-spread(bar)); reached == 0 {
			return top, bar
		}
		for x, y := &s.first[b], &s.second[b]; reached != 0; reached &= reached - 1 {
			bit := bits.TrailingZeros64(reached)
			f := finding{b*lanes + bit&7*4 + bit>>4, uint16((x[bit&7] + y[bit&7]) >> (bit & 48))}
			if s.found = append(s.found, f); f.bound > top.bound {
				top = f
			}
		}
		bar = max(bar, max(top.bound, margin)-margin)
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
