package rational

import "math/big"

// dictionary is the table that pivoting works on. Each row gives one basic variable in terms of the
// free ones, which stand at zero:
//
//	basic[i] = (rows[i][0] + Σ_j rows[i][j]·free[j]) / determinant,  j from 1
//
// The rows share one positive denominator, and stay whole without any fraction being reduced.
type dictionary struct {
	rows        [][]big.Int
	basic, free []int // variables, by number
	determinant big.Int
	worked      meter
}

// constants stands in dictionary.free for column 0.
const constants = -1

func (g *Game) newDictionary() *dictionary {
	d := &dictionary{free: []int{constants}, worked: g.Worked}
	d.determinant.SetInt64(1)
	return d
}

// pivot solves row i for the free variable of column j, and substitutes it in the other rows. This
// is Bareiss's method: the division by the old determinant never leaves a remainder.
func (d *dictionary) pivot(i, j int) {
	solved := d.rows[i]
	sign := solved[j].Sign()
	var next big.Int
	next.Abs(&solved[j])
	solved[j].Neg(&d.determinant)
	if sign > 0 {
		for k := range solved {
			solved[k].Neg(&solved[k])
		}
	}

	// Dividing is slow, so it is done once for each column, in fixed point. The true results are
	// whole, and there are bits enough for rounding to find them.
	bits := d.longest() + 2
	half := new(big.Int).Lsh(one, bits-1)
	scale := d.divided(&next, bits)
	shares := make([]*big.Int, len(solved))
	for k := range solved {
		shares[k] = d.divided(&solved[k], bits)
	}
	each := cost(&next)
	var factor, sum, product big.Int
	for other, row := range d.rows {
		if other == i {
			continue
		}
		factor.Set(&row[j])
		row[j].SetInt64(0)
		for k := range row {
			sum.Mul(&row[k], scale)
			sum.Add(&sum, product.Mul(&factor, shares[k]))
			row[k].Rsh(sum.Add(&sum, half), bits)
			d.worked(each)
		}
	}
	d.determinant.Set(&next)
	d.basic[i], d.free[j] = d.free[j], d.basic[i]
}

// longest returns the most bits that any number in the rows has.
func (d *dictionary) longest() uint {
	bits := 0
	for _, row := range d.rows {
		for k := range row {
			bits = max(bits, row[k].BitLen())
		}
	}
	return uint(bits)
}

// divided returns x / determinant with so many bits after the point, the last of which may be off by one.
func (d *dictionary) divided(x *big.Int, bits uint) *big.Int {
	quotient := new(big.Int).Lsh(x, bits)
	return quotient.Quo(quotient, &d.determinant)
}
