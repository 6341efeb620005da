package matrix_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"gonum.org/v1/gonum/mat"

	"github.com/resonance/resonance/core/internal/matrix"
)

func gonum(m matrix.Dense) *mat.Dense { return mat.NewDense(len(m), m.Columns(), slices.Concat(m...)) }

func TestProductsAgreeWithGonum(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 50 {
		a := matrix.Gaussian(1+random.IntN(12), 1+random.IntN(12), random)
		b := matrix.Gaussian(a.Columns(), 1+random.IntN(12), random)
		var want mat.Dense
		want.Mul(gonum(a), gonum(b))
		for _, got := range []matrix.Dense{a.Times(b), a.TimesT(b.T())} {
			if !mat.EqualApprox(gonum(got), &want, 1e-12) {
				t.Fatalf("got %v, want %v", got, want)
			}
		}
	}
}

func TestEigenvaluesAgreeWithGonum(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 40 {
		n := 1 + random.IntN(50)
		k := 1 + random.IntN(8)
		x := matrix.Gaussian(n, 1+random.IntN(60), random) // often singular
		c := x.TimesT(x)
		var reference mat.EigenSym
		reference.Factorize(mat.NewSymDense(n, slices.Concat(c...)), false)
		want := reference.Values(nil)
		slices.Reverse(want)

		leading := matrix.NewLeading(c, k, random)
		for !leading.Done {
			leading.Step(nil)
		}
		for size, got := range map[int]matrix.Eigen{n: c.Eigen(), min(k, n): leading.Eigen} {
			if diff := cmp.Diff(want[:size], got.Values, cmpopts.EquateApprox(0, 1e-9*want[0])); diff != "" {
				t.Fatal(diff)
			}
			diagonal := gonum(got.Vectors.Times(c).TimesT(got.Vectors))
			if !mat.EqualApprox(diagonal, mat.NewDiagDense(size, got.Values), 1e-9*want[0]) {
				t.Fatalf("the vectors leave %v, want a diagonal", diagonal)
			}
		}
	}
}

func TestLeadingOfZerosAndOfTies(t *testing.T) {
	for want, c := range []matrix.Dense{matrix.New(30, 30), matrix.Identity(30)} {
		l := matrix.NewLeading(c, 3, rand.New(rand.NewPCG(1, 2)))
		for !l.Done {
			l.Step(nil)
		}
		if got := l.Values[2]; !(math.Abs(got-float64(want)) < 1e-12) {
			t.Errorf("got %v, want %v", got, want)
		}
	}
}

func TestCoordinatesKeepTheProducts(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for range 100 {
		dense := matrix.New(1+random.IntN(40), 1+random.IntN(20)) // with empty, equal and dependent rows
		x := matrix.Sparse{Columns: dense.Columns(), Rows: make([][]matrix.Entry, len(dense))}
		for i, row := range dense {
			for j := range row {
				if random.IntN(4) == 0 {
					row[j] = float64(1 + random.IntN(3))
					x.Rows[i] = append(x.Rows[i], matrix.Entry{Column: j, Value: row[j]})
				}
			}
		}
		gram := matrix.Gram{X: x}
		gram.Extend(len(x.Rows))
		got := gram.Coordinates
		inPieces := matrix.Gram{X: x}
		for !inPieces.Done() {
			inPieces.Extend(1 + random.IntN(10))
		}
		if !mat.Equal(gonum(inPieces.Coordinates), gonum(got)) {
			t.Fatalf("got %v in pieces, and %v at once", inPieces.Coordinates, got)
		}
		if !mat.EqualApprox(gonum(got.TimesT(got)), gonum(dense.TimesT(dense)), 1e-6) {
			t.Fatalf("the coordinates %v do not keep the products of %v", got, dense)
		}
	}
}
