package sieve

// lanes is how many nodes the kernel handles at once.
const lanes = 32

// block holds one 16-bit number for each of 32 nodes, four to a word.
type block [lanes / 4]uint64

const (
	lowBits = 0x0001_0001_0001_0001
	topBits = 0x8000_8000_8000_8000
	maxLane = 0x7FFF // the top bit of a lane is kept free for comparing
)

func lane(blocks []block, j int) uint16 { return uint16(blocks[j>>5][j>>2&7] >> (j & 3 * 16)) }

func setLane(blocks []block, j int, x uint16) {
	word := &blocks[j>>5][j>>2&7]
	shift := j & 3 * 16
	*word = *word&^(0xFFFF<<shift) | uint64(x)<<shift
}

// spread returns a word with x in all four lanes.
func spread(x uint16) uint64 { return uint64(x) * lowBits }

// laneMask returns the low 15 bits of each lane in which a ≥ b.
func laneMask(a, b uint64) uint64 {
	top := ((a | topBits) - b) & topBits
	return top - top>>15
}

// laneExcess returns max(a − b, 0) in each lane. The top bits of a must be set.
func laneExcess(a, b uint64) uint64 {
	difference := a - b
	top := difference & topBits
	return difference & (top - top>>15)
}

// laneMax returns the greater of a and b in each lane.
func laneMax(a, b uint64) uint64 { return b + laneExcess(a|topBits, b) }

// laneScale returns a × b / 65536 + 1 in each lane, which is never below the true quotient.
func laneScale(a, b uint64) uint64 {
	const lane = 0xFFFF
	return (a&lane*(b&lane)>>16 | a>>16&lane*(b>>16&lane)&(lane<<16) |
		a>>32&lane*(b>>32&lane)&(lane<<16)<<16 | a>>48*(b>>48)&(lane<<16)<<32) + lowBits
}
