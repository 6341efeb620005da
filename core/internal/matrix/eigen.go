package matrix

import (
	"cmp"
	"math"
	"slices"

	"github.com/resonance/resonance/core/turns"
)

// Eigen holds eigenvalues of a symmetric matrix, largest first, and a row of Vectors for each.
type Eigen struct {
	Values  []float64
	Vectors Dense
}

// Eigen decomposes a small symmetric matrix by Jacobi's method: it rotates pairs of axes, each
// time so as to clear one entry, until only the diagonal is left.
func (m Dense) Eigen() Eigen { return m.eigen(nil) }

func (m Dense) eigen(pause turns.Pause) Eigen {
	const mostSweeps = 50 // it needs about six
	n := len(m)
	a := newJacobi(n)
	size := 0.0
	for i, row := range m {
		copy(a.rows[i], row)
		a.rows[i][n+i] = 1
		size += Dot(row, row)
	}
	for range mostSweeps {
		pause.Here()
		if !a.sweep(1e-15 * math.Sqrt(size)) {
			break
		}
	}
	var e Eigen
	for _, i := range Falling(n, func(i int) float64 { return a.rows[i][i] }) {
		e.Values = append(e.Values, a.rows[i][i])
		e.Vectors = append(e.Vectors, a.rows[i][n:])
	}
	return e
}

// jacobi is a symmetric matrix on its way to a diagonal one. Each row has its eigenvector-to-be
// beside it, since the two are always rotated together.
type jacobi struct {
	rows    Dense
	rotated []bool // for each row, in this sweep
}

func newJacobi(n int) jacobi { return jacobi{rows: New(n, 2*n), rotated: make([]bool, n)} }

// sweep clears, one after another, the entries that are not negligible. It reports whether there were any.
// A rotation changes two rows, and the columns of the same numbers are brought up to date only as
// far as they are about to be read.
func (j jacobi) sweep(negligible float64) bool {
	clear(j.rotated)
	for q, row := range j.rows {
		for p := range q {
			if j.rotated[p] {
				row[p] = j.rows[p][q]
			}
		}
		j.clearRow(q, negligible)
	}
	return slices.Contains(j.rotated, true)
}

// clearRow has row q meet every row before it.
func (j jacobi) clearRow(q int, negligible float64) {
	m := j.rows
	var last int // of the rows that have been rotated with it
	for p := range q {
		entry := m[p][q]
		if j.rotated[q] {
			entry = m[q][p]
		}
		if !(math.Abs(entry) > negligible) {
			continue
		}
		tan, cos := clearingAngle(m[p][p], m[q][q], entry)
		if j.rotated[q] { // done here, it costs nothing: the processor is waiting for the square roots
			m[:q].setColumn(last, m[last])
		}
		m.clear(p, q, entry, tan, cos)
		j.rotated[p] = true
		j.rotated[q] = true
		last = p
	}
	if j.rotated[q] {
		m[:q].setColumn(last, m[last])
		m[:q].setColumn(q, m[q])
	}
}

// clearingAngle gives the rotation that clears the entry between two on the diagonal.
func clearingAngle(pp, qq, entry float64) (tan, cos float64) {
	theta := (qq - pp) / (2 * entry)
	tan = math.Copysign(1, theta) / (math.Abs(theta) + math.Sqrt(float64(theta*theta)+1))
	return tan, 1 / math.Sqrt(float64(tan*tan)+1)
}

// clear rotates rows p and q of a symmetric matrix by their clearingAngle.
func (m Dense) clear(p, q int, entry, tan, cos float64) {
	pp := m[p][p] - float64(tan*entry)
	qq := m[q][q] + float64(tan*entry)
	rotate(m[p], m[q], cos, tan*cos)
	m[p][p] = pp
	m[q][q] = qq
	m[p][q] = 0
	m[q][p] = 0
}

func (m Dense) setColumn(j int, values []float64) {
	values = values[:len(m)]
	for i, row := range m {
		row[j] = values[i]
	}
}

// Falling returns the numbers from 0 to n-1 in order of falling value. Ties keep their order.
func Falling(n int, value func(int) float64) []int {
	order := make([]int, n)
	for i := range order {
		order[i] = i
	}
	slices.SortFunc(order, func(i, j int) int { return cmp.Or(cmp.Compare(value(j), value(i)), i-j) })
	return order
}
