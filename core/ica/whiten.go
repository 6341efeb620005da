package ica

import (
	"math"
	"math/rand/v2"

	"github.com/resonance/resonance/core/internal/matrix"
	"github.com/resonance/resonance/core/turns"
)

// leastVariance is the eigenvalue that a direction must exceed to be kept.
const leastVariance = 1e-12

// whitening is principal component analysis. With Xc the signals less their means, and D and E the
// largest eigenvalues and the eigenvectors of Xc Xcᵀ / n, it gives Z = D^(-1/2) Eᵀ Xc.
type whitening struct {
	x        matrix.Sparse
	means    []float64
	variance float64 // of all the signals together
	leading  matrix.Leading
	loadings matrix.Dense // D^(1/2) Eᵀ
	z        matrix.Dense
}

func newWhitening(signals matrix.Gram, k int, random *rand.Rand) whitening {
	x := signals.X
	w := whitening{x: x, means: make([]float64, len(x.Rows))}
	n := float64(x.Columns)
	covariance := matrix.New(len(x.Rows), len(x.Rows))
	for i, row := range x.Rows {
		for _, e := range row {
			w.means[i] += e.Value / n
		}
		// Taking the means out afterwards keeps X sparse.
		for j, product := range signals.Products[i] {
			covariance[i][j] = product/n - float64(w.means[i]*w.means[j])
			covariance[j][i] = covariance[i][j]
		}
		w.variance += covariance[i][i]
	}
	w.leading = matrix.NewLeading(covariance, k, random)
	return w
}

// Whitened reports that the principal components have been found.
func (w *whitening) Whitened() bool { return w.leading.Done }

// Eigenvalues returns the variance along each principal component that was kept.
func (w *whitening) Eigenvalues() []float64 { return w.leading.Values[:len(w.z)] }

// Explained returns the share of the variance that the components hold.
func (w *whitening) Explained() (share float64) {
	for _, value := range w.Eigenvalues() {
		share += value / w.variance
	}
	return share
}

// whiten makes one step of the search for E and D, and after the last works out Z.
func (w *whitening) whiten(pause turns.Pause) {
	w.leading.Step(pause)
	if !w.leading.Done {
		return
	}
	k := 0
	for k < len(w.leading.Values) && w.leading.Values[k] > leastVariance {
		k++
	}
	w.z = matrix.New(k, w.x.Columns)
	w.loadings = w.leading.Vectors[:k].Clone()
	for c, z := range w.z {
		pause.Here()
		vector := w.leading.Vectors[c]
		deviation := math.Sqrt(w.leading.Values[c])
		for i, row := range w.x.Rows {
			for _, e := range row {
				z[e.Column] += float64(vector[i] * e.Value)
			}
		}
		mean := matrix.Dot(vector, w.means)
		for j := range z {
			z[j] = (z[j] - mean) / deviation
		}
		matrix.Scale(w.loadings[c], deviation)
	}
}
