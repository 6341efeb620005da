package bimatrix

import (
	"math"
	"slices"
)

// program is a linear program over a probability distribution, solved by the dual simplex method.
// That method keeps the objective at its best while it mends broken conditions, so conditions can
// be added between solves. Row 0 of the dictionary is the objective.
type program struct {
	*dictionary
	size   int // of the distribution
	pivots int // made so far
}

// The programs of games are very degenerate. The first pivots are chosen for speed and accuracy,
// and later ones by Bland's rule, which cannot circle. Both limits are per probability.
const (
	pivotsBeforeBland = 20
	mostPivots        = 40
)

// newProgram starts with all the probability where the objective is highest.
func newProgram(objective []float64) *program {
	n := len(objective)
	lp := &program{dictionary: newDictionary(0, n), size: n}
	copy(lp.define(-1, 0)[1:], objective)
	unspent := lp.define(n, 1)
	for j := range n {
		unspent[1+j] = -1
	}
	best := 1 + slices.Index(objective, slices.Max(objective))
	lp.pivot(1, best)
	for _, row := range lp.rows {
		row[best] = 0 // nothing may ever be left unspent
	}
	return lp
}

// require adds the condition Σ_i weights[i]·p[i] ≥ least.
func (lp *program) require(weights []float64, least float64) {
	scale := max(slices.Max(weights), -slices.Min(weights), rounding)
	surplus := lp.define(lp.size+len(lp.rows), -least/scale)
	for i, w := range weights {
		if w != 0 {
			lp.addTerm(surplus, w/scale, i)
		}
	}
}

// solve returns the best distribution that meets the conditions so far.
func (lp *program) solve() ([]float64, bool) {
	for ; lp.pivots < mostPivots*lp.size; lp.pivots++ {
		bland := lp.pivots >= pivotsBeforeBland*lp.size
		i := lp.brokenRow(bland)
		if i == 0 {
			p := lp.values(0, lp.size)
			return p, normalise(p, leeway)
		}
		switch j := lp.cheapestColumn(i, bland); {
		case j > 0:
			lp.pivot(i, j)
		case lp.rows[i][0] >= -leeway:
			lp.rows[i][0] = 0 // broken by rounding alone
		default:
			return nil, false
		}
	}
	return nil, false
}

// brokenRow returns the row of a variable that is below zero, or 0 if there is none. Without Bland's
// rule it takes the one that is furthest from being mended.
func (lp *program) brokenRow(bland bool) int {
	broken, highest := 0, math.Inf(-1)
	for i, row := range lp.rows {
		if i == 0 || row[0] >= -rounding {
			continue
		}
		priority := -float64(lp.basic[i])
		if !bland {
			length := 1.0
			for _, x := range row[1:] {
				length += float64(x * x)
			}
			priority = row[0] * row[0] / length
		}
		if priority > highest {
			broken, highest = i, priority
		}
	}
	return broken
}

// cheapestColumn returns the free variable that mends row i at the least cost to the objective, or
// 0 if none can.
func (lp *program) cheapestColumn(i int, bland bool) int {
	row, objective := lp.rows[i], lp.rows[0]
	affordable := math.Inf(1)
	for j := 1; j < len(row); j++ {
		if row[j] > Tie {
			affordable = min(affordable, (max(-objective[j], 0)+rounding)/row[j])
		}
	}
	cheapest := 0
	for j := 1; j < len(row); j++ {
		if row[j] > Tie && -objective[j]/row[j] <= affordable &&
			(cheapest == 0 || bland && lp.free[j] < lp.free[cheapest] || !bland && row[j] > row[cheapest]) {
			cheapest = j
		}
	}
	return cheapest
}
