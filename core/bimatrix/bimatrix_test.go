package bimatrix_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/gonum/optimize/convex/lp"

	"github.com/resonance/resonance/core/bimatrix"
)

var players = []bimatrix.Player{bimatrix.Row, bimatrix.Column}

// randomGame draws payoffs from the given number of levels: the fewer, the more ties.
func randomGame(random *rand.Rand, rows, columns, levels int) *bimatrix.Game {
	g := bimatrix.New(rows, columns)
	for _, payoffs := range g.Payoffs {
		for i := range payoffs {
			payoffs[i] = 10*float64(random.IntN(levels))/float64(levels) - 3
		}
	}
	return &g
}

// conditions restates the definition of a correlated equilibrium: each row times p must be ≥ 0.
func conditions(g *bimatrix.Game) (rows [][]float64) {
	for _, p := range players {
		for advised := range g.Actions[p] {
			for taken := range g.Actions[p] {
				row := make([]float64, g.Cells())
				for other := range g.Actions[p.Other()] {
					c := bimatrix.CellOf(p, advised, other)
					row[g.Index(c)] = g.Payoff(p, c) - g.Payoff(p, bimatrix.CellOf(p, taken, other))
				}
				if advised != taken {
					rows = append(rows, row)
				}
			}
		}
	}
	return rows
}

func checkEquilibrium(t *testing.T, g *bimatrix.Game, s bimatrix.Solution) {
	t.Helper()
	sum := 0.0
	for i := range g.Cells() {
		sum += math.Abs(g.Chance(s, g.CellAt(i)))
	}
	if math.Abs(sum-1) > 1e-9 {
		t.Fatalf("%v: probabilities of %v sum to %v, want 1", g, s, sum)
	}
	for _, row := range conditions(g) {
		loss := 0.0
		for i, w := range row {
			loss += w * g.Chance(s, g.CellAt(i))
		}
		if loss < -1e-6 {
			t.Fatalf("%v: a player gains %v by leaving %v", g, -loss, s)
		}
	}
}

func TestSolutionsOfRandomGamesAreEquilibria(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for i := range 3000 {
		levels := []int{1, 2, 3, 10, 1 << 40}[i%5]
		rows, columns := 1+random.IntN(5), 1+random.IntN(5)
		if i < 15 {
			rows, columns = 11+random.IntN(10), 11+random.IntN(5)
		}
		g := randomGame(random, rows, columns, levels)
		for cell := 0; i%7 == 0 && cell < g.Cells(); cell++ {
			g.Payoffs[1][cell] = -g.Payoffs[0][cell]
		}
		nash, found := g.Nash()
		correlated, solved := g.Correlated()
		if !found || !solved {
			t.Fatalf("game %d, %v: Nash found %v, correlated solved %v", i, g.Actions, found, solved)
		}
		checkEquilibrium(t, g, correlated)
		all := g.Equilibria()
		for _, s := range append(all, nash) {
			checkEquilibrium(t, g, s)
			if s.Total() > correlated.Total()+1e-6 {
				t.Fatalf("%v: Nash total %v beats the correlated %v", g, s.Total(), correlated.Total())
			}
		}
		// A game without ties has an odd number of equilibria, so one missed would show.
		if levels > 10 && g.Enumerable() && (len(all)%2 == 0 || g.HasRange(all)) {
			t.Fatalf("%v: got %d equilibria, want an odd number and no range", g, len(all))
		}
	}
}

func TestCorrelatedTotalAgreesWithGonum(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	for range 200 {
		g := randomGame(random, 2+random.IntN(2), 2+random.IntN(2), 1<<40)
		rows, n := conditions(g), g.Cells()
		a, b, cost := mat.NewDense(len(rows)+1, n+len(rows), nil), make([]float64, len(rows)+1), make([]float64, n+len(rows))
		for i, row := range rows {
			copy(a.RawRowView(i), row)
			a.Set(i, n+i, -1)
			b[i] = -1e-10 * (1 + random.Float64()) // gonum's simplex can stall on exact degeneracy
		}
		for i := range n {
			a.Set(len(rows), i, 1)
			cost[i] = -g.Payoffs[0][i] - g.Payoffs[1][i]
		}
		b[len(rows)] = 1
		want, _, err := lp.Simplex(cost, a, b, 1e-12, nil)
		if got, _ := g.Correlated(); err != nil || math.Abs(got.Total()+want) > 1e-5 {
			t.Fatalf("%v: got total %v, want %v (%v)", g, got.Total(), -want, err)
		}
	}
}

func TestStackelbergBreaksTiesKindly(t *testing.T) {
	for name, c := range map[string]struct {
		a, b [][]float64
		want bimatrix.Cell
	}{
		"the follower helps the leader": {[][]float64{{1, 2}}, [][]float64{{5, 5 - 1e-10}}, bimatrix.Cell{0, 1}},
		"the leader helps the follower": {[][]float64{{5}, {5 - 1e-10}}, [][]float64{{1}, {2}}, bimatrix.Cell{1, 0}},
		"then the first":                {[][]float64{{1, 1}, {1, 1}}, [][]float64{{1, 1}, {1, 1}}, bimatrix.Cell{0, 0}},
	} {
		g := bimatrix.Of(c.a, c.b)
		if got := g.Stackelberg(bimatrix.Row).Play; got != c.want || g.StackelbergIsUnique(bimatrix.Row) {
			t.Errorf("%s: got %v, want %v and not unique", name, got, c.want)
		}
	}
}

func TestTiesGiveTheEndsOfEachRange(t *testing.T) {
	// Against the first row the column player is indifferent, and may mix up to one half.
	g := bimatrix.Of([][]float64{{1, 0}, {0, 1}}, [][]float64{{1, 1}, {0, 1}})
	all := g.Equilibria()
	if got, want := fmt.Sprintf("%.3v", [][]float64{all[0].P, all[1].P, all[len(all)-1].P}), "[[1 0 0 0] [0 0 0 1] [0.5 0.5 0 0]]"; got != want || len(all) != 3 || !g.HasRange(all) {
		t.Errorf("got %v, want %v and a range", got, want)
	}
}

func TestTheSizeOfPayoffsDoesNotMatter(t *testing.T) {
	for _, k := range []float64{1e-6, 1, 1e8} {
		g := bimatrix.Of([][]float64{{6 * k, 2 * k}, {7 * k, 0}}, [][]float64{{6 * k, 7 * k}, {2 * k, 0}})
		s, _ := g.Correlated()
		if n := len(g.Equilibria()); n != 3 || math.Abs(s.Total()/k-10.5) > 1e-9 || !g.CorrelatedIsUnique(s) {
			t.Errorf("chicken × %v: got %d equilibria and total %v, want 3 and a unique 10.5", k, n, s.Total()/k)
		}
	}
}

func Example() {
	chicken := bimatrix.Of([][]float64{{6, 2}, {7, 0}}, [][]float64{{6, 7}, {2, 0}})
	advised, _ := chicken.Correlated()
	fmt.Println(chicken.Stackelberg(bimatrix.Row).Values, len(chicken.Equilibria()))
	fmt.Printf("%.2f\n", advised.P)
	// Output:
	// [7 2] 3
	// [0.50 0.25 0.25 0.00]
}

func BenchmarkSolve(b *testing.B) {
	for _, n := range []int{4, 10, 20} {
		g := randomGame(rand.New(rand.NewPCG(3, 3)), n, n, 1000)
		b.Run(fmt.Sprint("equilibria/", n), func(b *testing.B) {
			for b.Loop() {
				g.Equilibria()
			}
		})
		b.Run(fmt.Sprint("correlated/", n), func(b *testing.B) {
			for b.Loop() {
				g.Correlated()
			}
		})
	}
}
