package markov

import (
	"math"

	"github.com/resonance/resonance/core/bimatrix"
)

// Concept is a way to solve the game that a state's Q-values form: the f of Equation 9.1.
type Concept int

// The concepts. Independent is the control: each agent ignores what the other does.
const (
	Stackelberg Concept = iota
	Nash
	Correlated
	Independent
)

// Concepts holds the name of each Concept.
var Concepts = []string{"stackelberg", "nash", "correlated", "independent"}

func (c Concept) String() string { return Concepts[c] }

// solve returns the concept's solution. Should rounding errors defeat one method, the next simpler
// one stands in.
func (c Concept) solve(q *bimatrix.Game, leader bimatrix.Player) bimatrix.Solution {
	switch c {
	case Independent:
		return solveAlone(q)
	case Correlated:
		if s, ok := q.Correlated(); ok {
			return s
		}
		fallthrough
	case Nash:
		if s, ok := q.Nash(); ok {
			return s
		}
	}
	return q.Stackelberg(leader)
}

// solveAlone lets each agent take its own best action, the first among equals.
func solveAlone(q *bimatrix.Game) (s bimatrix.Solution) {
	for _, agent := range Agents {
		s.Values[agent] = math.Inf(-1)
		for action := range q.Actions[agent] {
			if value := valueAlone(q, agent, action); value > s.Values[agent]+bimatrix.Tie {
				s.Play[agent], s.Values[agent] = action, value
			}
		}
	}
	return s
}

// valueAlone is Q[s][own action] of an independent agent. It keeps that one number in every cell
// of the action's row or column, so the tables have one shape and the concept can change mid-run.
// Cells that still differ, just after such a change, count as their highest.
func valueAlone(q *bimatrix.Game, agent bimatrix.Player, action int) float64 {
	value := math.Inf(-1)
	for other := range q.Actions[agent.Other()] {
		if x := q.Payoff(agent, bimatrix.CellOf(agent, action, other)); x > value {
			value = x
		}
	}
	return value
}
