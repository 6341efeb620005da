package bimatrix

import "math"

const (
	rounding = 1e-11 // a number this small, in a scaled game, is taken for zero
	leeway   = 1e-7  // how far the result of many pivots may miss its conditions
)

// Solution is a way to play a game.
type Solution struct {
	Play   Cell       // the joint action; of a mixed solution, the likeliest
	Values [2]float64 // what each player can expect
	P      []float64  // the probability of each cell, row by row; nil if Play is certain
}

// Total is what the two players can expect together.
func (s Solution) Total() float64 { return s.Values[Row] + s.Values[Column] }

// Pure returns the solution that always plays one cell.
func (g *Game) Pure(c Cell) Solution {
	return Solution{Play: c, Values: [2]float64{g.Payoff(Row, c), g.Payoff(Column, c)}}
}

// lottery returns the solution that draws its cell from p.
func (g *Game) lottery(p []float64) Solution {
	s, likeliest := Solution{P: p}, 0
	for i, chance := range p {
		s.Values[Row] += float64(chance * g.Payoffs[Row][i])
		s.Values[Column] += float64(chance * g.Payoffs[Column][i])
		if chance > p[likeliest]+Tie {
			likeliest = i
		}
	}
	s.Play = g.CellAt(likeliest)
	return s
}

// mixed returns the solution in which the players draw their actions independently, from x and y.
// Its likeliest cell is then made of each player's likeliest action.
func (g *Game) mixed(x, y []float64) Solution {
	p := make([]float64, 0, g.Cells())
	for _, row := range x {
		for _, column := range y {
			p = append(p, row*column)
		}
	}
	return g.lottery(p)
}

// Chance returns the probability that a solution plays a cell.
func (g *Game) Chance(s Solution, c Cell) float64 {
	switch {
	case s.P != nil:
		return s.P[g.Index(c)]
	case s.Play == c:
		return 1
	}
	return 0
}

// Strategy returns the probability of each of p's actions under a solution.
func (g *Game) Strategy(s Solution, p Player) []float64 {
	strategy := make([]float64, g.Actions[p])
	for i := range g.Cells() {
		c := g.CellAt(i)
		strategy[c[p]] += g.Chance(s, c)
	}
	return strategy
}

// normalise clears rounding errors from weights and makes them sum to 1. It reports false if they
// are no weights at all: negative, all zero, or not numbers.
func normalise(weights []float64, tolerance float64) bool {
	sum := 0.0
	for i, w := range weights {
		if w < -tolerance {
			return false
		}
		if w < rounding {
			weights[i] = 0
		}
		sum += weights[i]
	}
	for i := range weights {
		weights[i] /= sum
	}
	return sum > 0 && !math.IsInf(sum, 0)
}
