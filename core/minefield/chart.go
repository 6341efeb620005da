package minefield

import "math/bits"

// chart records the mines as one bit each, on every line that a sonar can look along.
type chart struct {
	size          int
	rows, columns [MaxSize]uint64     // by Y with a bit for each X, and the other way round
	falling       [2 * MaxSize]uint64 // by X − Y + size, with a bit for each X
	rising        [2 * MaxSize]uint64 // by X + Y, with a bit for each X
}

func (m *chart) clear(size int) {
	m.size = size
	clear(m.rows[:size])
	clear(m.columns[:size])
	clear(m.falling[:2*size])
	clear(m.rising[:2*size])
}

func (m *chart) has(c Cell) bool { return m.rows[c.Y&63]>>(c.X&63)&1 == 1 }

func (m *chart) flip(c Cell) {
	x := uint64(1) << (c.X & 63)
	m.rows[c.Y&63] ^= x
	m.columns[c.X&63] ^= 1 << (c.Y & 63)
	m.falling[(c.X-c.Y+m.size)&127] ^= x
	m.rising[(c.X+c.Y)&127] ^= x
}

// sound writes, for each sonar, the number of cells to the first mine or the first cell outside.
func (m *chart) sound(c Cell, h Heading, echoes *[Moves]Echo) {
	north := c.Y + 1
	south := m.size - c.Y
	west := c.X + 1
	east := m.size - c.X
	row := m.rows[c.Y&63]
	column := m.columns[c.X&63]
	falling := m.falling[(c.X-c.Y+m.size)&127]
	rising := m.rising[(c.X+c.Y)&127]
	ranges := [Headings]int{
		North:     min(below(column, c.Y), north),
		NorthEast: min(above(rising, c.X), north, east),
		East:      min(above(row, c.X), east),
		SouthEast: min(above(falling, c.X), south, east),
		South:     min(above(column, c.Y), south),
		SouthWest: min(below(rising, c.X), south, west),
		West:      min(below(row, c.X), west),
		NorthWest: min(below(falling, c.X), north, west),
	}
	for i := range echoes {
		echoes[i] = Echo(ranges[h.After(i)])
	}
}

// above and below return how far from bit i the nearest 1 is, or more than a line is long.
func above(line uint64, i int) int { return 1 + bits.TrailingZeros64(line>>(i&63)>>1) }
func below(line uint64, i int) int { return 1 + bits.LeadingZeros64(line<<((63-i)&63)<<1) }

// ShortestPath returns the fewest moves from one cell to another round the mines, were any turn
// allowed, or 0 if there is no way. It floods the grid a whole row at a time.
func (f *Field) ShortestPath(from, to Cell) int {
	var reached [MaxSize + 1]uint64
	reached[from.Y] = 1 << from.X
	size := f.Config.Size
	grid := uint64(1)<<size - 1
	for moves := 1; ; moves++ {
		var previous, grew uint64
		for y := max(0, from.Y-moves); y <= min(size-1, from.Y+moves); y++ {
			near := previous | reached[y] | reached[y+1]
			previous = reached[y]
			reached[y] |= (near | near<<1 | near>>1) & grid &^ f.chart.rows[y]
			grew |= reached[y] ^ previous
		}
		if reached[to.Y]>>to.X&1 == 1 {
			return moves
		}
		if grew == 0 {
			return 0
		}
	}
}
