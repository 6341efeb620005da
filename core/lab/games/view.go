package games

import (
	"fmt"

	"github.com/resonance/resonance/core/bimatrix"
	"github.com/resonance/resonance/core/markov"
)

// Game returns the game being learned.
func (m *Model) Game() markov.Game { return m.game }

// Grid returns the game's rules, if it is the grid game.
func (m *Model) Grid() (markov.Grid, bool) {
	grid, ok := m.game.(markov.Grid)
	return grid, ok
}

// Learner returns the agents' tables, to look at.
func (m *Model) Learner() *markov.Learner { return m.learner }

// State returns the state from which the next move is made.
func (m *Model) State() int { return m.state }

// Last returns the latest step, if there has been one.
func (m *Model) Last() (Step, bool) { return m.last, m.steps > 0 }

// Tried reports whether a joint action has been played in a state.
func (m *Model) Tried(state int, c bimatrix.Cell) bool { return m.tried[m.slot(state, c)] }

// Visited reports whether any move has been made from a state.
func (m *Model) Visited(state int) bool {
	q := m.learner.Q(state)
	for i := range q.Cells() {
		if m.Tried(state, q.CellAt(i)) {
			return true
		}
	}
	return false
}

// CountTried counts the distinct states and joint actions played.
func (m *Model) CountTried() (n int) {
	for _, tried := range m.tried {
		if tried {
			n++
		}
	}
	return n
}

// Table returns a copy of a state's Q-values, as a matrix game with its actions named.
func (m *Model) Table(state int) Matrix {
	table := Matrix{Name: "prices", Game: m.learner.Q(state).Clone()}
	_, isGrid := m.Grid()
	at := markov.PositionsOf(state)
	if isGrid {
		table.Name = fmt.Sprintf("agent 1 in cell %d, agent 2 in cell %d", at[0], at[1])
	}
	for agent, actions := range table.Game.Actions {
		for action := range actions {
			label := fmt.Sprintf("%.2f", Price(action))
			if isGrid {
				label = markov.Exits[at[agent]][action].String()
			}
			table.Labels[agent] = append(table.Labels[agent], label)
		}
	}
	return table
}

// Price returns the price that an action of the pricing game asks.
func Price(action int) float64 { return float64(markov.Cents(action)) / 100 }
