package cluster

import "slices"

// crosstab counts the rows that have each pair of values from two divisions. It is a plain table
// where that is small, because a map is slow over a large set.
type crosstab struct {
	width  int
	dense  []int32
	sparse map[int]int32
}

func newCrosstab[A, B int16 | int32](a []A, b []B) crosstab {
	width := valuesIn(b)
	if cells := valuesIn(a) * width; cells <= 4*len(a) {
		return crosstab{width: width, dense: make([]int32, cells)}
	}
	return crosstab{width: width, sparse: map[int]int32{}}
}

// valuesIn returns one more than the highest value.
func valuesIn[N int16 | int32](division []N) int {
	if len(division) == 0 {
		return 0
	}
	return int(slices.Max(division)) + 1
}

// add counts a row, and returns how many now have its pair.
func (c crosstab) add(a, b int) int {
	cell := a*c.width + b
	if c.sparse != nil {
		c.sparse[cell]++
		return int(c.sparse[cell])
	}
	c.dense[cell]++
	return int(c.dense[cell])
}
