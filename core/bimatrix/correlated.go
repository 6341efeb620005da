package bimatrix

import (
	"math"
	"slices"
)

// Correlated returns the correlated equilibrium with the highest total: the distribution p over
// cells that maximises the expected sum of payoffs, subject to
//
//	Σ_b p[a][b]·(U[a][b] − U[a′][b]) ≥ 0
//
// for each player's payoffs U, every advised action a and every alternative a′. It reports false
// if the linear program was lost to rounding errors.
func (g *Game) Correlated() (Solution, bool) {
	if s, ok := g.bestPureNash(); ok && g.noCellBeats(s.Total()) {
		return s, true
	}
	scaled, totals := g.scaled(), g.totals()
	if slices.Max(totals) == 0 { // in a constant-sum game no equilibrium beats another
		for s := range g.lemkeHowson() {
			return s, true
		}
	}
	p, ok := scaled.obey(newProgram(totals))
	if !ok {
		return Solution{}, false
	}
	return g.lottery(p), true
}

// CorrelatedIsUnique reports whether only one correlated equilibrium reaches the total of best. It
// pushes the distribution both ways along an arbitrary direction, and sees whether it moves.
func (g *Game) CorrelatedIsUnique(best Solution) bool {
	scaled, totals := g.scaled(), g.totals()
	reached := 0.0
	for i, total := range totals {
		reached += float64(total * g.Chance(best, g.CellAt(i)))
	}
	var ends [2][]float64
	for end, sign := range []float64{1, -1} {
		direction := make([]float64, len(totals))
		addMultiple(direction, sign, g.arbitraryDirection())
		lp := newProgram(direction)
		lp.require(totals, reached)
		ends[end], _ = scaled.obey(lp)
	}
	return ends[0] != nil && alike(ends[0], ends[1])
}

// arbitraryDirection gives each cell a number from 0 to 1, in no pattern that a game is likely to share.
func (g *Game) arbitraryDirection() []float64 {
	direction := make([]float64, g.Cells())
	for i := range direction {
		_, direction[i] = math.Modf(1000 * math.Sqrt(float64(i)+math.Pi))
	}
	return direction
}

func (g *Game) noCellBeats(total float64) bool {
	for i := range g.Cells() {
		if g.Payoffs[Row][i]+g.Payoffs[Column][i] > total+Tie {
			return false
		}
	}
	return true
}

// totals returns each cell's sum of payoffs, spread over 0 to 1.
func (g *Game) totals() []float64 {
	totals := slices.Clone(g.Payoffs[Row])
	addMultiple(totals, 1, g.Payoffs[Column])
	low := slices.Min(totals)
	spread := slices.Max(totals) - low
	if spread <= Tie {
		return make([]float64, len(totals))
	}
	for i := range totals {
		totals[i] = (totals[i] - low) / spread
	}
	return totals
}

// obey solves the program, forbids the worst temptation in its answer, and repeats until none is
// left. Few of the conditions ever bind, so the program stays far smaller than with all of them.
func (g *Game) obey(lp *program) ([]float64, bool) {
	var forbidden []deviation
	for {
		p, ok := lp.solve()
		if !ok {
			return nil, false
		}
		worst := g.worstTemptation(p)
		if worst.gain <= rounding || slices.Contains(forbidden, worst.deviation) {
			return p, worst.gain <= leeway
		}
		forbidden = append(forbidden, worst.deviation)
		losses := make([]float64, g.Cells())
		for other := range g.Actions[worst.player.Other()] {
			losses[g.Index(CellOf(worst.player, worst.advised, other))] = -g.gain(worst.deviation, other)
		}
		lp.require(losses, 0)
	}
}

// deviation is a player taking one action whenever another is advised.
type deviation struct {
	player         Player
	advised, taken int
}

type temptation struct {
	deviation
	gain float64
}

// gain returns what a deviation brings when the opponent takes the action other.
func (g *Game) gain(d deviation, other int) float64 {
	return g.Payoff(d.player, CellOf(d.player, d.taken, other)) - g.Payoff(d.player, CellOf(d.player, d.advised, other))
}

// worstTemptation returns the deviation that gains most when cells are drawn from p.
func (g *Game) worstTemptation(p []float64) temptation {
	var worst temptation
	for _, player := range []Player{Row, Column} {
		gains := make([]float64, g.Actions[player])
		own, across := g.strides(player)
		for advised := range gains {
			clear(gains)
			for other := range g.Actions[player.Other()] {
				chance, payoffs := p[advised*own+other*across], g.Payoffs[player][other*across:]
				for taken := 0; chance > 0 && taken < len(gains); taken++ {
					gains[taken] += float64(chance * (payoffs[taken*own] - payoffs[advised*own]))
				}
			}
			for taken, gain := range gains {
				if gain > worst.gain {
					worst = temptation{deviation{player, advised, taken}, gain}
				}
			}
		}
	}
	return worst
}
