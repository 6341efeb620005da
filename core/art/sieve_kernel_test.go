package art

import (
	"math/rand/v2"
	"slices"
	"testing"
)

// TestKernelsGiveTheSameBits holds this machine's kernel and the portable one to lane-by-lane arithmetic.
func TestKernelsGiveTheSameBits(t *testing.T) {
	r := rand.New(rand.NewPCG(5, 5))
	random := func(count, below int) []block {
		blocks := make([]block, count)
		for i := range count * lanes {
			blocks[i/lanes].setLane(i%lanes, uint16(r.IntN(below)))
		}
		return blocks
	}
	for range 300 {
		blocks, stride, offset, count := r.IntN(5), 1+r.IntN(3), r.IntN(3), r.IntN(6)
		job, size := pass{stride: stride, offset: offset}, offset+blocks*stride+1
		for range count {
			limit := []uint64{uncapped, spread(uint16(r.IntN(uncappedLane)))}[r.IntN(2)]
			job.columns = append(job.columns, column{random(size, uncappedLane/count), limit})
		}
		if r.IntN(2) == 0 {
			job.gains = random(size, 1<<16)
		}
		sums, terms, peaks := make([]block, blocks), make([]block, blocks), block{}
		for j := range blocks * lanes {
			b, lane, sum := j/lanes, j%lanes, uint16(0)
			for _, c := range job.columns {
				sum += min(c.blocks[offset+b*stride].lane(lane), uint16(c.cap))
			}
			if sums[b].setLane(lane, sum); job.gains != nil {
				terms[b].setLane(lane, uint16(uint32(sum)*uint32(job.gains[offset+b*stride].lane(lane))>>16)+1)
			} else {
				peaks.setLane(lane, max(peaks.lane(lane), sum))
			}
		}
		for _, run := range []func(*pass){kernel, portableKernel} {
			job.sums, job.terms, job.peaks = make([]block, blocks), make([]block, blocks), new(block)
			if run(&job); !slices.Equal(job.sums, sums) || !slices.Equal(job.terms, terms) || *job.peaks != peaks {
				t.Fatalf("got sums %x, terms %x and peaks %x; want %x, %x and %x", job.sums, job.terms, *job.peaks, sums, terms, peaks)
			}
		}
	}
}
