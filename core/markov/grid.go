package markov

import (
	"math/rand/v2"

	"github.com/resonance/resonance/core/bimatrix"
)

// The board of the paper's figure 9.2. Its squares are numbered row by row from the top left.
const (
	Side     = 3
	Squares  = Side * Side
	Shortest = 4 // moves from a start to its goal
)

// Positions holds the square of each agent. It is the state of the grid game.
type Positions [2]int

// The agents start in the bottom corners, and each makes for the opposite corner.
var (
	Starts = Positions{6, 8}
	Goals  = Positions{2, 0}
)

// State returns the number of the state.
func (p Positions) State() int { return p[0]*Squares + p[1] }

// PositionsOf is the inverse of Positions.State.
func PositionsOf(state int) Positions { return Positions{state / Squares, state % Squares} }

// Direction is a move on the board.
type Direction int

// The directions, in the order of actions.
const (
	North Direction = iota
	East
	South
	West
)

func (d Direction) String() string { return [...]string{"north", "east", "south", "west"}[d] }

// From returns the square that lies in this direction.
func (d Direction) From(square int) int { return square + [...]int{-Side, 1, Side, -1}[d] }

// Exits lists each square's actions. A move off the board is not offered, and nobody can wait.
var Exits = [Squares][]Direction{
	{East, South}, {East, South, West}, {South, West},
	{North, East, South}, {North, East, South, West}, {North, South, West},
	{North, East}, {North, East, West}, {North, West},
}

// Aims returns the squares that the agents make for with the given actions.
func (p Positions) Aims(actions bimatrix.Cell) Positions {
	return Positions{Exits[p[0]][actions[0]].From(p[0]), Exits[p[1]][actions[1]].From(p[1])}
}

// Grid is the paper's grid game, with one square that can be made slippery.
type Grid struct {
	GoalReward       float64
	CollisionPenalty float64
	Slippery         int     // a square
	Slip             float64 // the chance that a move out of that square fails
}

// States counts every pair of squares, although play reaches only some.
func (Grid) States() int { return Squares * Squares }

// Start returns the state in which every episode begins.
func (Grid) Start() int { return Starts.State() }

// Actions counts each agent's exits.
func (Grid) Actions(state int) [2]int {
	at := PositionsOf(state)
	return [2]int{len(Exits[at[0]]), len(Exits[at[1]])}
}

// Play moves both agents. One that slips stays where it is. If both would end on one square, they
// bounce back and pay the penalty. The episode ends as soon as either is on its goal.
func (g Grid) Play(state int, actions bimatrix.Cell, random *rand.Rand) Move {
	at := PositionsOf(state)
	to := at.Aims(actions)
	for agent, square := range at {
		if g.IsSlippery(square) && random.Float64() < g.Slip {
			to[agent] = square
		}
	}
	if to[0] == to[1] {
		return Move{State: state, Actions: actions, Next: state, Rewards: [2]float64{-g.CollisionPenalty, -g.CollisionPenalty}}
	}
	m := Move{State: state, Actions: actions, Next: to.State()}
	for agent, square := range to {
		if square == Goals[agent] {
			m.Rewards[agent], m.Ends = g.GoalReward, true
		}
	}
	return m
}

// IsSlippery reports whether a move out of the square can fail.
func (g Grid) IsSlippery(square int) bool { return g.Slip > 0 && square == g.Slippery }
