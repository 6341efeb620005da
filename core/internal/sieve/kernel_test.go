package sieve

import (
	"math/rand/v2"
	"slices"
	"testing"
)

// TestKernelsGiveTheSameBits holds this machine's kernel and the portable one to lane-by-lane arithmetic.
func TestKernelsGiveTheSameBits(t *testing.T) {
	r := rand.New(rand.NewPCG(5, 5))
	for range 300 {
		blocks := r.IntN(11)
		size := 1 + r.IntN(8)
		job := pass{stride: size + 1, rows: make([]block, blocks*(size+1))}
		for _, row := range r.Perm(size)[:r.IntN(size+1)] {
			job.probes = append(job.probes, probe{row, spread(uint16(r.IntN(maxLane)))})
		}
		overlaps := make([]block, blocks)
		terms := make([]block, blocks)
		for j := range blocks * lanes {
			rows := job.rows[j/lanes*job.stride:]
			gain := r.Uint32N(1 << 16)
			overlap := uint16(0)
			setLane(rows[size:], j%lanes, uint16(gain))
			for _, x := range job.probes {
				w := uint16(r.IntN(min(maxLane, 0xFFFF/size)))
				setLane(rows[x.row:], j%lanes, w)
				overlap += min(w, uint16(x.value))
			}
			setLane(overlaps, j, overlap)
			setLane(terms, j, uint16(uint32(overlap)*gain>>16)+1)
		}
		for _, run := range []func(*pass){kernel, portableKernel} {
			job.overlaps = make([]block, blocks)
			job.terms = make([]block, blocks)
			run(&job)
			if !slices.Equal(job.overlaps, overlaps) || !slices.Equal(job.terms, terms) {
				t.Fatalf("got overlaps %x and terms %x, want %x and %x", job.overlaps, job.terms, overlaps, terms)
			}
		}
	}
}

func randomBlocks(r *rand.Rand, count, below int) []block {
	blocks := make([]block, count)
	for j := range count * lanes {
		setLane(blocks, j, uint16(r.IntN(below)))
	}
	return blocks
}

func TestScansFindTheNodesNearTheHighestOfEachRun(t *testing.T) {
	r := rand.New(rand.NewPCG(6, 6))
	byNode := func(a, b Candidate) int { return a.Node - b.Node }
	for range 300 {
		job := sweep{runs: []int{r.IntN(2)}, slack: uint16(r.IntN(40))}
		for range 1 + r.IntN(mostShelves) {
			job.runs = append(job.runs, job.runs[len(job.runs)-1]+r.IntN(8))
		}
		blocks := job.runs[len(job.runs)-1]
		job.bounds = randomBlocks(r, blocks, 1+r.IntN(maxLane)>>r.IntN(15))
		job.names = r.Perm(blocks * lanes)
		for _, scan := range []func(*sweep){scan, portableScan} {
			job.found = make([]Candidate, blocks*lanes+1)
			scan(&job)
			for run := range len(job.runs) - 1 {
				got := slices.SortedFunc(slices.Values(job.found[job.ends[run]:job.ends[run+1]]), byNode)
				want := slices.SortedFunc(slices.Values(nearHighest(&job, run)), byNode)
				if !slices.Equal(got, want) {
					t.Fatalf("run %d of %v: got %v, want %v", run, job.runs, got, want)
				}
			}
		}
	}
}

func nearHighest(job *sweep, run int) (near []Candidate) {
	highest := 0
	for j := job.runs[run] * lanes; j < job.runs[run+1]*lanes; j++ {
		near = append(near, Candidate{job.names[j], lane(job.bounds, j)})
		highest = max(highest, int(lane(job.bounds, j)))
	}
	return slices.DeleteFunc(near, func(c Candidate) bool {
		return c.bound == 0 || int(c.bound) < highest-int(job.slack)
	})
}

func TestAddingAndRemovingGiveTheSameBits(t *testing.T) {
	r := rand.New(rand.NewPCG(7, 7))
	for blocks := range 5 {
		a := randomBlocks(r, blocks, maxLane/2)
		b := randomBlocks(r, blocks, maxLane/2)
		overlaps := randomBlocks(r, blocks, 1<<16)
		least := uint16(r.IntN(maxLane))
		want := make([]block, blocks)
		for j := range blocks * lanes {
			if lane(overlaps, j)/2 >= least {
				setLane(want, j, lane(a, j)+lane(b, j))
			}
		}
		native := make([]block, blocks)
		add(native, a, b)
		removeBelow(native, overlaps, spread(least))
		portable := make([]block, blocks)
		portableAdd(portable, a, b)
		portableRemoveBelow(portable, overlaps, spread(least))
		if !slices.Equal(native, want) || !slices.Equal(portable, want) {
			t.Fatalf("got %x and %x, want %x", native, portable, want)
		}
	}
}
