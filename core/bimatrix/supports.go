package bimatrix

import (
	"math"
	"math/bits"
	"slices"
)

// set is a set of one player's actions, one to a bit.
type set uint32

func (s set) size() int         { return bits.OnesCount32(uint32(s)) }
func (s set) first() int        { return bits.TrailingZeros32(uint32(s)) }
func (s set) within(t set) bool { return s&^t == 0 }

// mix is a mixed strategy, with the actions that it uses and the opponent's best replies to it.
type mix struct {
	chances          []float64
	support, replies set
}

// enumerate pairs the players' candidate strategies. A pair is an equilibrium when each uses only
// best replies to the other.
func (g *Game) enumerate() []Solution {
	scaled := g.scaled()
	columns := scaled.candidates(Column)
	var all []Solution
	for _, x := range scaled.candidates(Row) {
		for _, y := range columns {
			if x.support.within(y.replies) && y.support.within(x.replies) {
				all = append(all, g.mixed(x.chances, y.chances))
			}
		}
	}
	return all
}

// candidates enumerates supports of equal size. For each it finds how p must mix k actions to leave
// the opponent indifferent among k replies, and keeps the mix if no other reply is better.
func (g *Game) candidates(p Player) []mix {
	var found []mix
	seen := map[[2]set]bool{}
	chances := make([]float64, g.Actions[p])
	var equations system
	for support := set(1); support < 1<<g.Actions[p]; support++ {
		possible := g.undominated(p, support)
		for replies := possible & -possible; replies != 0; replies = (replies - possible) & possible { // each subset, rising
			if support.size() != replies.size() || !g.equalise(p, support, replies, &equations, chances) {
				continue
			}
			m := g.describe(p, chances)
			if key := [2]set{m.support, m.replies}; replies.within(m.replies) && !seen[key] {
				seen[key], m.chances = true, slices.Clone(chances)
				found = append(found, m)
			}
		}
	}
	return found
}

// undominated returns the opponent's replies that no other beats against all of p's support. Only
// those can be best.
func (g *Game) undominated(p Player, support set) (replies set) {
	payoffs, count := g.Payoffs[p.Other()], g.Actions[p.Other()]
	own, other := g.strides(p)
	beats := func(rival, b int) bool {
		for a := support; a != 0; a &= a - 1 {
			if row := payoffs[a.first()*own:]; row[rival*other] <= row[b*other]+Tie {
				return false
			}
		}
		return true
	}
	for b := range count {
		rival := 0
		for rival < count && !beats(rival, b) {
			rival++
		}
		if rival == count {
			replies |= 1 << b
		}
	}
	return replies
}

// equalise solves Σ_a w[a]·U(a, b) = 1 for every reply b, where U is the opponent's payoff, and
// scales the weights w into chances. It reports false if there is no one such mix.
func (g *Game) equalise(p Player, support, replies set, equations *system, chances []float64) bool {
	k, payoffs := support.size(), g.Payoffs[p.Other()]
	own, other := g.strides(p)
	for i, b := 0, replies; b != 0; i, b = i+1, b&(b-1) {
		for j, a := 0, support; a != 0; j, a = j+1, a&(a-1) {
			equations[i][j] = payoffs[a.first()*own+b.first()*other]
		}
		equations[i][k] = 1
	}
	if !equations.solve(k) {
		return false
	}
	clear(chances)
	for j, a := 0, support; a != 0; j, a = j+1, a&(a-1) {
		chances[a.first()] = equations[j][k]
	}
	return normalise(chances, rounding)
}

func (g *Game) describe(p Player, chances []float64) mix {
	var m mix
	var worth [MostEnumerated]float64 // of each reply, to the opponent
	for a, chance := range chances {
		if chance == 0 {
			continue
		}
		m.support |= 1 << a
		for b := range g.Actions[p.Other()] {
			worth[b] += float64(chance * g.Payoff(p.Other(), CellOf(p, a, b)))
		}
	}
	replies := worth[:g.Actions[p.Other()]]
	best := slices.Max(replies)
	for b, w := range replies {
		if w >= best-rounding {
			m.replies |= 1 << b
		}
	}
	return m
}

// system holds k linear equations, with their right-hand sides in column k.
type system [MostEnumerated / 2][MostEnumerated/2 + 1]float64

// solve leaves the unknowns in column k, by Gauss-Jordan elimination. It reports false if the
// system is singular.
func (s *system) solve(k int) bool {
	for j := range k {
		pivot := j
		for i := j + 1; i < k; i++ {
			if math.Abs(s[i][j]) > math.Abs(s[pivot][j]) {
				pivot = i
			}
		}
		if math.Abs(s[pivot][j]) < rounding {
			return false
		}
		s[j], s[pivot] = s[pivot], s[j]
		for i := range k {
			if i != j {
				addMultiple(s[i][j+1:k+1], -s[i][j]/s[j][j], s[j][j+1:k+1])
			}
		}
	}
	for i := range k {
		s[i][k] /= s[i][i]
	}
	return true
}
