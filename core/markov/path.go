package markov

import "slices"

// Path appends to an empty path the positions that greedy play passes through, from the given ones on and
// if nobody slips. It stops at a goal, or once it comes back to positions that it has been in.
func Path(l *Learner, from Positions, path []Positions) []Positions {
	path = append(path, from)
	for at := from; ; {
		move := Grid{}.Play(at.State(), l.Solution(at.State()).Play, nil)
		at = PositionsOf(move.Next)
		circles := slices.Contains(path, at)
		if path = append(path, at); move.Ends || circles {
			return path
		}
	}
}

// Optimal reports whether greedy play is sure to bring both agents home on the fourth move. That
// means keeping off a slippery square.
func (g Grid) Optimal(l *Learner) bool {
	var buffer [Squares * Squares]Positions
	path := Path(l, Starts, buffer[:0])
	return len(path) == 1+Shortest && path[Shortest] == Goals &&
		!slices.ContainsFunc(path[:Shortest], func(at Positions) bool { return g.IsSlippery(at[0]) || g.IsSlippery(at[1]) })
}
