// Package ica is independent component analysis by symmetric FastICA (Hyvärinen, Karhunen and Oja).
//
// The rows of X are mixed signals and its columns are samples. X is approximated by A S plus the
// means of its rows, where the k rows of S are uncorrelated and as far from Gaussian as can be found.
// Principal component analysis gives the first property, and is the first stage. The second stage
// only rotates its result.
package ica

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/resonance/resonance/core/internal/exact"
	"github.com/resonance/resonance/core/internal/matrix"
	"github.com/resonance/resonance/core/turns"
)

const (
	// MostRounds is where FastICA stops if it has not converged.
	MostRounds = 500
	// tolerance is how little 1 - |new row · old row| must be, for every row of W.
	tolerance = 1e-6
)

// Analysis is ICA in progress. A step replaces what it changes, so a copy goes on independently.
type Analysis struct {
	Converged, Done bool

	whitening
	w      matrix.Dense
	rounds int
	source rand.PCG
}

// New begins to look for k components. It finds fewer if the signals span fewer directions.
func New(signals matrix.Gram, k int, source rand.PCG) Analysis {
	a := Analysis{source: source}
	a.whitening = newWhitening(signals, k, rand.New(&a.source))
	return a
}

// Rounds counts the rounds of FastICA so far.
func (a *Analysis) Rounds() int { return a.rounds }

// Step advances the search for principal components, or makes one round of FastICA.
func (a *Analysis) Step() { a.StepInTurns(nil) }

// StepInTurns is Step with pauses, which only the search for principal components needs.
func (a *Analysis) StepInTurns(pause turns.Pause) {
	if a.Whitened() {
		a.round()
		return
	}
	a.whiten(pause)
	if a.Whitened() {
		a.startRounds()
	}
}

// startRounds draws a random orthogonal W.
func (a *Analysis) startRounds() {
	k := len(a.z)
	a.Done = k == 0
	a.Converged = k == 0
	a.w = matrix.Identity(k)
	if w, ok := orthogonal(matrix.Gaussian(k, k, rand.New(&a.source))); ok {
		a.w = w
	}
}

// round updates W, and makes it orthogonal again.
func (a *Analysis) round() {
	k := len(a.w)
	next := make(matrix.Dense, k)
	matrix.InParallel(k, k*k*a.z.Columns(), func(from, to int) { copy(next[from:], update(a.w[from:to], a.z)) })
	a.rounds++
	next, ok := orthogonal(next)
	if !ok {
		a.Done = true // too few samples to steer by
		return
	}
	a.Converged = true
	for i := range next {
		a.Converged = a.Converged && 1-math.Abs(matrix.Dot(next[i], a.w[i])) < tolerance
	}
	a.w = next
	a.Done = a.Converged || a.rounds == MostRounds
}

// update is the fixed-point rule for some rows of W and n samples, with G = tanh(W Z):
//
//	W ← G Zᵀ / n - diag(row means of (1 - G²)) W
//
// Its result is n times too large, which making W orthogonal undoes.
func update(w, z matrix.Dense) matrix.Dense {
	room := spare.Borrow(len(w), z.Columns())
	defer spare.Return(room)
	g := *room
	g.SetProduct(w, z)
	for _, row := range g {
		exact.Tanhs(row)
	}
	next := g.TimesT(z)
	falls := slices.Repeat([]float64{-float64(z.Columns())}, len(g)) // the row sums of G² - 1
	matrix.AddSquares(falls, func(i int) []float64 { return g[i] })
	for i, fall := range falls {
		matrix.AddScaled(next[i], fall, w[i])
	}
	return next
}

// spare holds room for G between rounds.
var spare matrix.Spare

// orthogonal returns (W Wᵀ)^(-1/2) W. It is false if W is singular.
func orthogonal(w matrix.Dense) (matrix.Dense, bool) {
	e := w.TimesT(w).Eigen()
	turned := e.Vectors.Times(w)
	for i, value := range e.Values {
		if value <= 1e-13*e.Values[0] {
			return nil, false
		}
		matrix.Scale(turned[i], 1/math.Sqrt(value))
	}
	return e.Vectors.T().Times(turned), true
}

// Independent returns the components as they stand. There are none until the signals are Whitened.
func (a *Analysis) Independent() Components { return a.components(a.w) }

// Principal returns the control: the same with W = I.
func (a *Analysis) Principal() Components { return a.components(matrix.Identity(len(a.z))) }
