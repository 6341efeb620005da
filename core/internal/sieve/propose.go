package sieve

import "math"

// Candidate is a node that may be the winner.
type Candidate struct {
	Node  int // or −1, which may turn up when no node has any claim
	bound uint16
}

// competition is the one under way.
type competition struct {
	sweep          // whose bounds are on each node's T less the base, and 0 for one that is excluded
	base   float64 // the part of T that all have in common
	summed bool    // the bounds are sums, and so may be written to
	sums   []block
	shelf  int    // the one that goes with the input
	whole  [2]int // all the blocks, as one run
}

// noChannel stands for none of the network's channels.
const noChannel = -1

// Open begins a competition for an input, which is one field for each channel.
func (s *Sieve) Open(fields []*Field) {
	s.addTerms(fields, noChannel)
	s.base = 0
	if s.shelves > 1 {
		s.shelf = s.shelfFor(fields[s.choosing[1]].values)
	}
}

// OpenShelves holds one competition on each shelf: that for the input with the shelf's own single 1
// in channel k. It reports whether the nodes are shelved so.
func (s *Sieve) OpenShelves(fields []*Field, k int) bool {
	s.catchUp()
	if !s.allShelved() || k != s.choosing[1] {
		return false
	}
	s.addTerms(fields, k)
	s.base = s.onShelf
	s.scanRuns(s.starts[:s.shelves])
	return true
}

// addTerms gives every node the sum of its terms for a bound, but for one channel's.
func (s *Sieve) addTerms(fields []*Field, leftOut int) {
	s.catchUp()
	blocks := s.blocks()
	s.slack = 0
	s.summed = false
	for i, k := range s.choosing {
		if k == leftOut {
			continue
		}
		f := fields[k]
		if f.stale() {
			f.refresh(blocks)
		}
		// Rounding adds at most 1 for each probe, 1 for the gain and 1 for the product.
		s.slack += uint16(len(f.probes) + 2)
		if i == 0 {
			s.bounds = f.terms[:blocks]
			continue
		}
		add(s.sums[:blocks], s.bounds, f.terms)
		s.bounds = s.sums[:blocks]
		s.summed = true
	}
}

// Propose returns candidates among which is every node with the highest T, of those that have not
// been excluded. They are good until the next call.
func (s *Sieve) Propose() []Candidate {
	if s.allShelved() {
		s.scanRuns(s.starts[s.shelf : s.shelf+2])
		if found := s.OnShelf(0); len(found) > 0 && s.AtLeast(found[0]) > s.mostOffShelf {
			return found
		}
	}
	s.whole[1] = s.blocks()
	s.scanRuns(s.whole[:])
	return s.OnShelf(0)
}

func (s *Sieve) scanRuns(runs []int) {
	s.runs = runs
	scan(&s.sweep)
}

// OnShelf returns the candidates that OpenShelves has found on a shelf.
func (s *Sieve) OnShelf(i int) []Candidate { return s.found[s.ends[i]:s.ends[i+1]] }

// MostOffShelf returns a number above the T of any node that is not on the input's shelf.
func (s *Sieve) MostOffShelf() float64 { return s.mostOffShelf }

// AtLeast returns a number that the candidate's T is certainly above.
func (s *Sieve) AtLeast(c Candidate) float64 {
	return s.base + float64(int(c.bound)-int(s.slack)-2)*s.unit
}

// AtMost returns a number that the candidate's T is certainly below.
func (s *Sieve) AtMost(c Candidate) float64 { return s.base + float64(int(c.bound)+1)*s.unit }

// Exclude takes node j out of the competition.
func (s *Sieve) Exclude(j int) {
	if !s.summed {
		s.bounds = append(s.sums[:0], s.bounds...)
		s.summed = true
	}
	setLane(s.bounds, s.laneOf[j], 0)
}

// ExcludeBelow takes out nodes whose |I ∧ w| with the field is certainly below the given one.
// It must follow an Exclude.
func (s *Sieve) ExcludeBelow(f *Field, overlap float64) {
	coarse := math.Floor(overlap * f.layer.scale)
	if coarse < 2 {
		return
	}
	// Overlaps use all 16 bits and a comparison needs the top one, so both sides are halved.
	removeBelow(s.bounds, f.overlaps, spread(uint16(min(coarse, math.MaxUint16))/2))
}

// Excluded reports whether node j is out of the competition.
func (s *Sieve) Excluded(j int) bool { return lane(s.bounds, s.laneOf[j]) == 0 }
