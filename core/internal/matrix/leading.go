package matrix

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/resonance/resonance/core/turns"
)

// Leading finds the k largest eigenvalues of a covariance matrix C, by subspace iteration: a few
// more than k directions are multiplied by C again and again, which turns them towards the leading
// eigenvectors. A copy goes on independently.
type Leading struct {
	Eigen
	Done bool

	c, basis Dense
	k, steps int
	shift    float64 // added to the diagonal, so that no direction vanishes where C is singular
}

const (
	leadingTolerance = 1e-7 // of |C v - λ v|, as a share of the largest λ
	// Only a nearly flat spectrum needs more steps, and there any of the directions serves as well.
	mostLeadingSteps = 200
	// Checking for convergence costs more than a step, so it is done only once in so many.
	checkEvery = 5
)

// NewLeading begins the search, from random directions.
func NewLeading(c Dense, k int, random *rand.Rand) Leading {
	l := Leading{c: c, k: min(k, len(c)), shift: 1e-30, basis: Gaussian(min(2*k+5, len(c)), len(c), random)}
	for i := range c {
		l.shift += float64(1e-9 * math.Abs(c[i][i]))
	}
	l.basis.orthonormalize(nil)
	return l
}

// Step multiplies the directions by C once. It sets Done, and Eigen, when they have settled.
func (l *Leading) Step(pause turns.Pause) {
	basis := l.basis
	image := basis.timesInTurns(l.c, pause)
	l.steps++
	if l.steps%checkEvery == 0 {
		// Rayleigh and Ritz: the best eigenvectors within the subspace are those of C projected onto it.
		small := image.TimesT(basis).eigen(pause)
		basis = small.Vectors.timesInTurns(basis, pause)
		image = small.Vectors.timesInTurns(image, pause)
		l.Eigen = Eigen{small.Values[:l.k], basis[:l.k]}
		l.Done = l.settled(image) || l.steps >= mostLeadingSteps
	}
	for i := range image {
		AddScaled(image[i], l.shift, basis[i])
	}
	image.orthonormalize(pause)
	l.basis = image
}

// timesInTurns is Times a few rows at a time or, for a caller who can wait, on all cores.
func (m Dense) timesInTurns(b Dense, pause turns.Pause) Dense {
	product := New(len(m), b.Columns())
	multiply := func(from, to int) { product[from:to].SetProduct(m[from:to], b) }
	if pause == nil {
		InParallel(len(m), len(m)*len(b)*b.Columns(), multiply)
		return product
	}
	for from := 0; from < len(m); from += group {
		multiply(from, min(from+group, len(m)))
		pause()
	}
	return product
}

func (l *Leading) settled(image Dense) bool {
	for i, value := range l.Values {
		residual := slices.Clone(image[i])
		AddScaled(residual, -value, l.Vectors[i])
		if math.Sqrt(Dot(residual, residual)) > leadingTolerance*math.Abs(l.Values[0]) {
			return false
		}
	}
	return true
}

// orthonormalize is Gram and Schmidt's process. The second pass removes the rounding of the first.
func (m Dense) orthonormalize(pause turns.Pause) {
	overlaps := make([]float64, len(m))
	shadow := make([]float64, m.Columns())
	for i, row := range m {
		pause.Every(group, i)
		for range 2 {
			m[:i].Dots(overlaps, row)
			m[:i].Combine(shadow, overlaps)
			AddScaled(row, -1, shadow)
		}
		Scale(row, 1/math.Sqrt(Dot(row, row)))
	}
}
