package art

import (
	"cmp"
	"fmt"
	"math"
	"slices"
)

// VAT order compares every row with every other, so it has limits.
const (
	// MaxVATRows is the most rows that VATOrder takes.
	MaxVATRows = 10_000
	// maxVATWork bounds rows × rows × features. It allows 10,000 rows of 16 features, or 5,000 of 64.
	maxVATWork = 16 * MaxVATRows * MaxVATRows
)

// VATLimit returns the most rows of the given number of features that VATOrder takes.
func VATLimit(features int) int {
	return min(MaxVATRows, int(math.Sqrt(maxVATWork/float64(max(1, features)))))
}

// VATOrder returns the rows' indices in the order of VAT (Bezdek and Hathaway 2002), which walks
// through each shape before it jumps to the next. It starts at the earlier row of the farthest
// pair, and then always takes the row nearest to any already taken. The earlier row wins a tie.
func VATOrder(rows [][]float64) ([]int, error) {
	vat, err := NewVAT(rows)
	if err != nil {
		return nil, err
	}
	order := make([]int, len(rows))
	for n := range order {
		order[n] = vat.At(n)
	}
	return order, nil
}

// VAT works out a [VATOrder] only as far as it is asked for, so that a screen never waits for all of it.
type VAT struct {
	rows    [][]float64
	order   []int
	waiting []waitingRow
	start   farthestPair
}

type waitingRow struct {
	index int
	gap   float64 // the squared distance to the nearest row taken
}

// NewVAT returns the order of the rows, which must not change afterwards.
func NewVAT(rows [][]float64) (*VAT, error) {
	if err := checkVATRows(rows); err != nil {
		return nil, err
	}
	v := &VAT{rows: rows, waiting: make([]waitingRow, len(rows))}
	if len(rows) > 0 {
		v.start.outer = fromOutside(rows)
	}
	for i := range rows {
		v.waiting[i] = waitingRow{index: i, gap: math.Inf(1)}
	}
	return v, nil
}

// At returns the index of the row that comes after n others.
func (v *VAT) At(n int) int {
	for len(v.order) <= n {
		next := v.next()
		v.order = append(v.order, v.waiting[next].index)
		v.waiting = slices.Delete(v.waiting, next, next+1)
	}
	return v.order[n]
}

// next returns the place, among those that wait, of the row to take next.
func (v *VAT) next() (nearest int) {
	if len(v.order) == 0 {
		for v.SeekStart() {
		}
		return v.start.earlier
	}
	taken := v.rows[v.order[len(v.order)-1]]
	for i := range v.waiting {
		w := &v.waiting[i]
		if gap := squaredDistance(taken, v.rows[w.index]); gap < w.gap {
			w.gap = gap
		}
		if w.gap < v.waiting[nearest].gap {
			nearest = i
		}
	}
	return nearest
}

// SeekStart does a millisecond or so of the search for the first row, and reports whether more is
// left. At does whatever is.
func (v *VAT) SeekStart() (more bool) {
	const valuesAtOnce = 1 << 18
	for compared := 0; len(v.start.outer) > 0 && compared < valuesAtOnce; {
		compared += len(v.rows[0]) * v.start.tryOutermost(v.rows)
	}
	return len(v.start.outer) > 0
}

// farthestPair is the search for the two rows that are farthest apart.
type farthestPair struct {
	outer   []spoke // the rows that are still to be tried
	gap     float64 // squared
	earlier int     // of the two rows
}

// tryOutermost pairs the next row with those inside it, and returns how many that took. Two rows are no
// farther apart than the sum of their distances from the centre, so only the outer ones are compared.
func (p *farthestPair) tryOutermost(rows [][]float64) (pairs int) {
	const rounding = 1 + 1e-9
	a := p.outer[0]
	p.outer = p.outer[1:]
	for _, b := range p.outer {
		if reach := a.radius + b.radius; reach*reach*rounding < p.gap {
			break
		}
		pairs++
		gap := squaredDistance(rows[a.index], rows[b.index])
		earlier := min(a.index, b.index)
		if gap > p.gap || gap == p.gap && earlier < p.earlier {
			p.gap = gap
			p.earlier = earlier
		}
	}
	return pairs
}

// spoke is a row's distance from the mean of all.
type spoke struct {
	index  int
	radius float64
}

// fromOutside returns the spokes of the rows, the longest first.
func fromOutside(rows [][]float64) []spoke {
	centre := make([]float64, len(rows[0]))
	for _, row := range rows {
		for i, x := range row {
			centre[i] += x / float64(len(rows))
		}
	}
	spokes := make([]spoke, len(rows))
	for i, row := range rows {
		spokes[i] = spoke{index: i, radius: distance(row, centre)}
	}
	slices.SortFunc(spokes, func(a, b spoke) int { return cmp.Compare(b.radius, a.radius) })
	return spokes
}

func checkVATRows(rows [][]float64) error {
	if len(rows) == 0 {
		return nil
	}
	features := len(rows[0])
	if limit := VATLimit(features); len(rows) > limit {
		return fmt.Errorf("art: VAT order compares every pair of rows, so it takes at most %d rows of %d features, and there are %d",
			limit, features, len(rows))
	}
	for i, row := range rows {
		if len(row) != features {
			return fmt.Errorf("art: row %d has %d features, and the first has %d", i, len(row), features)
		}
		if slices.ContainsFunc(row, func(x float64) bool { return math.IsNaN(x) || math.IsInf(x, 0) }) {
			return fmt.Errorf("art: row %d has a value that is not a finite number", i)
		}
	}
	return nil
}
