// Package markov is Q-learning for two agents in a Markov game, after section 9.3 of Honkela and
// others, "Adaptive cognitive systems".
//
// An agent that treats the other as scenery lives in a world whose rules keep changing. The remedy
// is to learn a value for each joint action. The values of one state then form a small matrix
// game, and the state is worth what that game's solution pays.
//
// [Learner] holds the tables, [Concept] names the ways to solve a state, and [Grid] and [Pricing]
// are two games to learn.
package markov

import (
	"math/rand/v2"

	"github.com/resonance/resonance/core/bimatrix"
)

// Game is a world in which the next state and both rewards depend on both agents' actions. Agent 1
// is the row player and agent 2 the column player. States and actions are numbered from 0.
type Game interface {
	States() int
	Start() int
	// Actions counts what each agent can do in a state.
	Actions(state int) [2]int
	Play(state int, actions bimatrix.Cell, random *rand.Rand) Move
}

// Move is one joint action and what came of it.
type Move struct {
	State   int
	Actions bimatrix.Cell
	Rewards [2]float64
	Next    int
	Ends    bool // the episode is over
}

// Agents lists the two agents, for ranging over.
var Agents = [2]bimatrix.Player{bimatrix.Row, bimatrix.Column}
