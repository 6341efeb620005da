package bimatrix

import (
	"math"
	"slices"
)

// MostEnumerated is how many actions the two players may have between them for every equilibrium
// to be listed. The work doubles with each action.
const MostEnumerated = 20

// Enumerable reports whether Equilibria lists every equilibrium of the game.
func (g *Game) Enumerable() bool { return g.Actions[Row]+g.Actions[Column] <= MostEnumerated }

// Nash returns the pure equilibrium with the highest total, or the mixed one if none is pure. In a
// game too large to enumerate, the mixed one is the first found. It reports false if rounding
// errors hid them all.
func (g *Game) Nash() (Solution, bool) {
	if s, ok := g.bestPureNash(); ok {
		return s, true
	}
	if !g.Enumerable() {
		for s := range g.lemkeHowson() {
			return s, true
		}
	}
	all := g.Equilibria()
	if len(all) == 0 {
		return Solution{}, false
	}
	best := all[0]
	for _, s := range all {
		if s.Total() > best.Total()+Tie {
			best = s
		}
	}
	return best, true
}

// IsPureNash reports whether each player's action in the cell is a best reply to the other's.
func (g *Game) IsPureNash(c Cell) bool { return g.IsBestReply(Row, c) && g.IsBestReply(Column, c) }

func (g *Game) bestPureNash() (best Solution, found bool) {
	toBeat := math.Inf(-1)
	for i := range g.Cells() {
		if total := g.Payoffs[Row][i] + g.Payoffs[Column][i]; total > toBeat && g.IsPureNash(g.CellAt(i)) {
			best, found, toBeat = g.Pure(g.CellAt(i)), true, total+Tie
		}
	}
	return best, found
}

// Equilibria lists the Nash equilibria, those that use the fewest cells first. Where ties give
// whole ranges of equilibria, it lists the ends of those ranges. Of a game that is not Enumerable
// it lists every pure equilibrium and some of the mixed.
func (g *Game) Equilibria() []Solution {
	var all []Solution
	if g.Enumerable() {
		all = g.enumerate()
	} else {
		all = g.sample()
	}
	slices.SortStableFunc(all, func(s, t Solution) int { return cellsUsed(s) - cellsUsed(t) })
	return all
}

func (g *Game) sample() []Solution {
	var all []Solution
	for i := range g.Cells() {
		if c := g.CellAt(i); g.IsPureNash(c) {
			all = append(all, g.Pure(c))
		}
	}
	for s := range g.lemkeHowson() {
		if cellsUsed(s) > 1 && !slices.ContainsFunc(all, func(t Solution) bool { return alike(s.P, t.P) }) {
			all = append(all, s)
		}
	}
	return all
}

// HasRange reports whether two of the equilibria share one player's strategy. Every blend of those
// two is then an equilibrium as well, so the game has infinitely many.
func (g *Game) HasRange(equilibria []Solution) bool {
	for _, p := range []Player{Row, Column} {
		var seen [][]float64
		for _, s := range equilibria {
			strategy := g.Strategy(s, p)
			if slices.ContainsFunc(seen, func(other []float64) bool { return alike(strategy, other) }) {
				return true
			}
			seen = append(seen, strategy)
		}
	}
	return false
}

func cellsUsed(s Solution) int {
	n := 0
	for _, chance := range s.P {
		if chance > 0 {
			n++
		}
	}
	return max(n, 1)
}

func alike(p, q []float64) bool {
	return slices.EqualFunc(p, q, func(a, b float64) bool { return math.Abs(a-b) < leeway })
}
