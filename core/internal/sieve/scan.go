package sieve

import "math/bits"

// sweep is one job for a scan. In each run of blocks it finds the nodes whose bound is above 0 and
// within the slack of the run's highest.
type sweep struct {
	bounds []block
	names  []int // the node in each lane
	runs   []int // run i has the blocks from runs[i] up to runs[i+1]
	slack  uint16

	found []Candidate // with room for every lane, and one more
	// Those of run i lie from ends[i] up to ends[i+1].
	ends [mostShelves + 1]int
}

func portableScan(s *sweep) {
	count := 0
	for run := 1; run < len(s.runs); run++ {
		from := s.runs[run-1]
		bounds := s.bounds[from:s.runs[run]]
		var peak uint64
		for b := range bounds {
			x := &bounds[b]
			low := laneMax(laneMax(x[0], x[1]), laneMax(x[2], x[3]))
			high := laneMax(laneMax(x[4], x[5]), laneMax(x[6], x[7]))
			peak = laneMax(peak, laneMax(low, high))
		}
		peak = laneMax(peak, peak>>32)
		peak = laneMax(peak, peak>>16)
		lift := topBits - spread(leastRival(uint16(peak), s.slack))

		for b := range bounds {
			// Adding the lift sets the top bit of each lane that is wanted. That of word i and lane l
			// becomes bit 16 l + i.
			x := &bounds[b]
			wanted := (x[0]+lift)&topBits>>15 | (x[1]+lift)&topBits>>14 | (x[2]+lift)&topBits>>13 | (x[3]+lift)&topBits>>12 |
				(x[4]+lift)&topBits>>11 | (x[5]+lift)&topBits>>10 | (x[6]+lift)&topBits>>9 | (x[7]+lift)&topBits>>8
			for ; wanted != 0; wanted &= wanted - 1 {
				bit := bits.TrailingZeros64(wanted)
				word := bit & 7
				s.found[count] = Candidate{s.names[(from+b)*lanes+word*4+bit>>4], uint16(x[word] >> (bit & 48))}
				count++
			}
		}
		s.ends[run] = count
	}
}

// leastRival returns the least bound that a node needs, to be a match for one with the given bound.
func leastRival(bound, slack uint16) uint16 { return max(bound, slack+1) - slack }

// portableAdd sets each lane of sums to that of a plus that of b.
func portableAdd(sums, a, b []block) {
	for i := range sums {
		sum := &sums[i]
		x := &a[i]
		y := &b[i]
		for word := range sum {
			sum[word] = x[word] + y[word]
		}
	}
}

// portableRemoveBelow clears each bound whose overlap, halved, is below the lanes of least.
func portableRemoveBelow(bounds, overlaps []block, least uint64) {
	for b := range bounds {
		kept := &bounds[b]
		for word, overlap := range &overlaps[b] {
			kept[word] &= laneMask(overlap>>1, least)
		}
	}
}
