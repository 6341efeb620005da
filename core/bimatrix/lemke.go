package bimatrix

import (
	"iter"
	"math"
	"slices"
)

// lemkeHowson yields one equilibrium for each action that the method of Lemke and Howson can start
// from. Its work grows gently with the size of the game, but it does not find every equilibrium.
func (g *Game) lemkeHowson() iter.Seq[Solution] {
	return func(yield func(Solution) bool) {
		scaled := g.scaled()
		for start := range g.Actions[Row] + g.Actions[Column] {
			x, y, ok := scaled.followPath(start)
			if !ok {
				continue
			}
			if s := g.mixed(x, y); scaled.worstTemptation(s.P).gain <= leeway && !yield(s) {
				return
			}
		}
	}
}

// followPath numbers the rows and then the columns. In a player's dictionary, the number of an own
// action stands for its weight, and that of an opposing action for how far it falls short of a best
// reply. At an equilibrium every number is at zero in one dictionary or the other. The path lifts
// that rule for start, and pivots on whichever number is at zero in both until start is back.
func (g *Game) followPath(start int) (x, y []float64, ok bool) {
	first := [2]int{0, g.Actions[Row]}
	var tables [2]*dictionary
	for _, p := range []Player{Row, Column} {
		tables[p] = newDictionary(first[p], g.Actions[p])
		for reply := range g.Actions[p.Other()] {
			shortfall := tables[p].define(first[p.Other()]+reply, 1)
			for own := range g.Actions[p] {
				shortfall[1+own] = -g.Payoff(p.Other(), CellOf(p, own, reply))
			}
		}
	}
	p, entering := Row, start
	if start >= first[Column] {
		p = Column
	}
	for range g.Cells() { // ties can make the path circle
		if entering, ok = tables[p].raise(entering); !ok {
			break
		}
		if entering == start {
			x, y = tables[Row].values(0, g.Actions[Row]), tables[Column].values(first[Column], g.Actions[Column])
			return x, y, normalise(x, leeway) && normalise(y, leeway)
		}
		p = p.Other()
	}
	return nil, nil, false
}

// raise increases a free variable until a basic one falls to zero, and swaps the two.
func (d *dictionary) raise(entering int) (leaving int, ok bool) {
	j := slices.Index(d.free, entering)
	tightest, room := -1, math.Inf(1)
	for i, row := range d.rows {
		if row[j] < -Tie && row[0]/-row[j] < room {
			tightest, room = i, row[0]/-row[j]
		}
	}
	if tightest < 0 {
		return 0, false
	}
	d.pivot(tightest, j)
	return d.free[j], true
}
