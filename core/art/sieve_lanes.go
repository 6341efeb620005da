package art

import "math/bits"

// lanes is how many nodes the kernel handles at once.
const lanes = 16

// block holds one 16-bit number for each of 16 nodes, four to a word.
type block [4]uint64

const (
	lowBits      = 0x0001_0001_0001_0001
	topBits      = 0x8000_8000_8000_8000
	uncappedLane = 0x7FFF // the top bit of a lane is kept free for comparing
	uncapped     = uncappedLane * lowBits
)

func (b *block) lane(i int) uint16 { return uint16(b[i>>2&3] >> (i & 3 * 16)) }

func (b *block) setLane(i int, x uint16) {
	shift := i & 3 * 16
	b[i>>2&3] = b[i>>2&3]&^(0xFFFF<<shift) | uint64(x)<<shift
}

// highest returns the highest number, and a lane that holds it.
func (b *block) highest() (lane int, top uint16) {
	word := laneMax(laneMax(b[0], b[1]), laneMax(b[2], b[3]))
	word = laneMax(word, word>>32)
	top = uint16(laneMax(word, word>>16))
	return lowestBit(b.atLeast(top)), top
}

// atLeast returns one bit for each lane that holds x or more.
func (b *block) atLeast(x uint16) uint16 {
	least := spread(x)
	flags := func(word uint64) uint64 {
		const gather = 1<<45 | 1<<30 | 1<<15 | 1 // brings the four top bits together at the top
		return ((word | topBits) - least) & topBits * gather >> 60
	}
	return uint16(flags(b[0]) | flags(b[1])<<4 | flags(b[2])<<8 | flags(b[3])<<12)
}

func lowestBit(x uint16) int { return bits.TrailingZeros16(x) }

// spread returns a word with x in all four lanes.
func spread(x uint16) uint64 { return uint64(x) * lowBits }

// laneMask returns the low 15 bits of each lane in which a ≥ b.
func laneMask(a, b uint64) uint64 {
	top := ((a | topBits) - b) & topBits
	return top - top>>15
}

// laneExcess returns max(a − b, 0) in each lane.
func laneExcess(a, b uint64) uint64 {
	difference := (a | topBits) - b
	top := difference & topBits
	return difference & (top - top>>15)
}

func laneMin(a, b uint64) uint64 { return a - laneExcess(a, b) }

func laneMax(a, b uint64) uint64 { return b + laneExcess(a, b) }

// laneScale returns a × b / 65536 + 1 in each lane, which is never below the true quotient.
func laneScale(a, b uint64) uint64 {
	const lane = 0xFFFF
	return (a&lane*(b&lane)>>16 | a>>16&lane*(b>>16&lane)&(lane<<16) |
		a>>32&lane*(b>>32&lane)&(lane<<16)<<16 | a>>48*(b>>48)&(lane<<16)<<32) + lowBits
}
