// Package bimatrix solves games in which two players each choose once: one a row, the other a
// column. It offers the three solutions that a learner in a Markov game can value a state by:
//
//   - [Game.Stackelberg]: a leader commits, and a follower replies.
//   - [Game.Nash]: both choose at once, and neither gains by changing alone.
//   - [Game.Correlated]: a referee draws a cell, and neither gains by ignoring the advice.
//
// The arithmetic is all in this package, so that every platform gives the same bits.
package bimatrix

import "slices"

// Tie is how close two payoffs must be to count as equal.
const Tie = 1e-9

// Player is 0 for the one who picks the row, and 1 for the one who picks the column.
type Player int

// The two players.
const (
	Row Player = iota
	Column
)

// Other returns the opponent.
func (p Player) Other() Player { return 1 - p }

// Cell is a joint action: a row and a column, indexed by Player.
type Cell [2]int

// CellOf returns the cell in which p takes the action own, and the opponent takes other.
func CellOf(p Player, own, other int) Cell {
	if p == Row {
		return Cell{own, other}
	}
	return Cell{other, own}
}

// Game is a pair of payoff matrices.
type Game struct {
	Actions [2]int       // how many rows and columns
	Payoffs [2][]float64 // each player's matrix, row by row
}

// New returns a game in which every payoff is 0.
func New(rows, columns int) Game {
	return Game{[2]int{rows, columns}, [2][]float64{make([]float64, rows*columns), make([]float64, rows*columns)}}
}

// Of returns the game with the given matrices, which must be rectangles of one size.
func Of(row, column [][]float64) Game {
	return Game{[2]int{len(row), len(row[0])}, [2][]float64{slices.Concat(row...), slices.Concat(column...)}}
}

// Clone returns a copy with payoffs of its own.
func (g *Game) Clone() Game {
	return Game{g.Actions, [2][]float64{slices.Clone(g.Payoffs[Row]), slices.Clone(g.Payoffs[Column])}}
}

// Index returns the place of a cell in Payoffs.
func (g *Game) Index(c Cell) int { return c[Row]*g.Actions[Column] + c[Column] }

// CellAt returns the cell at a place in Payoffs.
func (g *Game) CellAt(i int) Cell { return Cell{i / g.Actions[Column], i % g.Actions[Column]} }

// Cells counts the joint actions.
func (g *Game) Cells() int { return len(g.Payoffs[Row]) }

// Payoff returns what a cell pays p.
func (g *Game) Payoff(p Player, c Cell) float64 { return g.Payoffs[p][g.Index(c)] }

// strides returns how far apart in Payoffs the cells of p's actions lie, and those of the
// opponent's. Inner loops step by these, since going through a Cell takes several times as long.
func (g *Game) strides(p Player) (own, other int) {
	if p == Row {
		return g.Actions[Column], 1
	}
	return 1, g.Actions[Column]
}

// IsBestReply reports whether p cannot gain by leaving the cell alone.
func (g *Game) IsBestReply(p Player, c Cell) bool {
	own, other := g.strides(p)
	payoffs := g.Payoffs[p][c[p.Other()]*other:]
	enough := payoffs[c[p]*own] + Tie
	for action := range g.Actions[p] {
		if payoffs[action*own] > enough {
			return false
		}
	}
	return true
}

// scaled returns the game with each player's payoffs spread over 1 to 2. That moves no
// equilibrium, and lets one tolerance serve games of any size of payoff.
func (g *Game) scaled() Game {
	scaled := g.Clone()
	for _, payoffs := range scaled.Payoffs {
		low := slices.Min(payoffs)
		spread := slices.Max(payoffs) - low
		for i, x := range payoffs {
			payoffs[i] = 1
			if spread > Tie {
				payoffs[i] += (x - low) / spread
			}
		}
	}
	return scaled
}
