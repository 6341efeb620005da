package bimatrix

import "math"

// Reply returns the cell that is played when the leader has committed to an action: the best for
// the follower, then the best for the leader, then the first.
func (g *Game) Reply(leader Player, action int) Cell {
	follower := leader.Other()
	own, stride := g.strides(leader)
	first := action * own
	best, reply := first, 0
	for other := 1; other < g.Actions[follower]; other++ {
		if i := first + other*stride; g.prefers(follower, i, best) {
			best, reply = i, other
		}
	}
	return CellOf(leader, action, reply)
}

// Stackelberg returns the outcome when the leader commits to the pure action whose reply suits it
// best. Among equals it takes the best for the follower, then the first.
func (g *Game) Stackelberg(leader Player) Solution {
	best := g.Reply(leader, 0)
	for action := 1; action < g.Actions[leader]; action++ {
		if c := g.Reply(leader, action); g.prefers(leader, g.Index(c), g.Index(best)) {
			best = c
		}
	}
	return g.Pure(best)
}

// prefers reports whether p would rather have cell i than cell j. An indifferent player is kind.
func (g *Game) prefers(p Player, i, j int) bool {
	if gain := g.Payoffs[p][i] - g.Payoffs[p][j]; gain > Tie || gain < -Tie {
		return gain > 0
	}
	return g.Payoffs[p.Other()][i] > g.Payoffs[p.Other()][j]+Tie
}

// StackelbergIsUnique reports whether the outcome owes nothing to the rules for ties.
func (g *Game) StackelbergIsUnique(leader Player) bool {
	outcome, follower := g.Stackelberg(leader), leader.Other()
	rivals := func(p Player, c Cell) bool {
		return c != outcome.Play && math.Abs(g.Payoff(p, c)-outcome.Values[p]) <= Tie
	}
	for action := range g.Actions[leader] {
		if rivals(leader, g.Reply(leader, action)) {
			return false
		}
	}
	for reply := range g.Actions[follower] {
		if rivals(follower, CellOf(leader, outcome.Play[leader], reply)) {
			return false
		}
	}
	return true
}
