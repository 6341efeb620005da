package bimatrix

import "slices"

// dictionary is the table that pivoting methods work on. Each row gives one basic variable in terms
// of the free ones, which stand at zero:
//
//	basic[i] = rows[i][0] + Σ_j rows[i][j]·free[j],  j from 1
//
// Variables are known by number.
type dictionary struct {
	rows        [][]float64
	basic, free []int
}

// newDictionary returns a table with no rows, in which the count variables from first on are free.
func newDictionary(first, count int) *dictionary {
	d := &dictionary{free: make([]int, 1+count)}
	d.free[0] = -1 // the column of constants
	for j := range count {
		d.free[1+j] = first + j
	}
	return d
}

// define adds a basic variable that equals the constant, and returns its row for terms to be added.
func (d *dictionary) define(variable int, constant float64) []float64 {
	row := make([]float64, len(d.free))
	row[0] = constant
	d.rows, d.basic = append(d.rows, row), append(d.basic, variable)
	return row
}

// addTerm adds factor × variable to a row, whether the variable is free or basic.
func (d *dictionary) addTerm(row []float64, factor float64, variable int) {
	if i := slices.Index(d.basic, variable); i >= 0 {
		addMultiple(row, factor, d.rows[i])
	} else {
		row[slices.Index(d.free, variable)] += factor
	}
}

// pivot solves row i for the free variable of column j, and substitutes it in the other rows.
func (d *dictionary) pivot(i, j int) {
	solved := d.rows[i]
	scale := -1 / solved[j]
	solved[j] = -1
	for k := range solved {
		solved[k] *= scale
	}
	for k, row := range d.rows {
		if factor := row[j]; k != i && factor != 0 {
			row[j] = 0
			addMultiple(row, factor, solved)
		}
	}
	d.basic[i], d.free[j] = d.free[j], d.basic[i]
}

// values returns the present values of the count variables from first on.
func (d *dictionary) values(first, count int) []float64 {
	values := make([]float64, count)
	for i, variable := range d.basic {
		if variable >= first && variable < first+count {
			values[variable-first] = d.rows[i][0]
		}
	}
	return values
}

// addMultiple is most of a pivot's time, so it goes four at a time.
func addMultiple(to []float64, factor float64, from []float64) {
	from = from[:len(to)]
	for ; len(to) >= 4 && len(from) >= 4; to, from = to[4:], from[4:] {
		to[0] += float64(factor * from[0])
		to[1] += float64(factor * from[1])
		to[2] += float64(factor * from[2])
		to[3] += float64(factor * from[3])
	}
	for k := range to {
		to[k] += float64(factor * from[k])
	}
}
