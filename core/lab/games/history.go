package games

import (
	"slices"

	"github.com/resonance/resonance/core/bimatrix"
)

// How often, in steps, greedy play is checked and the Q-values are compared with a snapshot.
const (
	CheckEvery   = 100
	CompareEvery = 1000
)

// Check is how greedy play from the start stood at one step.
type Check struct {
	Step    int
	Play    bimatrix.Cell
	Values  [2]float64
	Optimal bool // in the grid game
}

// Change is a point of the Q-change curve: how far the Q-values moved in the CompareEvery steps
// up to Step.
type Change struct {
	Step     int     `json:"step"`
	Distance float64 `json:"change"`
}

// history only ever appends to its curves, so clones and reports can share them. A point is kept
// only if the run has grown by a hundredth since the last, so a billion steps leave about 1,300.
type history struct {
	checks   []Check
	changes  []Change
	snapshot []float64
	change   Change // the latest, whether kept or not

	lastChanged int // the latest Change.Step at which the Q-values had moved
	optimalFrom int // the first of the unbroken run of optimal checks, or else the next check
	steadyFrom  int // the step since which the greedy action at the start has been the same
	greedy      bimatrix.Cell
}

func (h *history) clone() history {
	clone := *h
	clone.checks, clone.changes, clone.snapshot = slices.Clip(h.checks), slices.Clip(h.changes), slices.Clone(h.snapshot)
	return clone
}

func (m *Model) record() {
	if play := m.learner.Solution(m.game.Start()).Play; play != m.greedy {
		m.greedy, m.steadyFrom = play, m.steps
	}
	if m.steps%CheckEvery == 0 {
		m.check()
	}
	if m.steps%CompareEvery == 0 {
		m.compare()
	}
}

func (m *Model) check() {
	now := m.Now()
	if !now.Optimal {
		m.optimalFrom = m.steps + CheckEvery
	}
	if n := len(m.checks); n == 0 || m.outgrew(m.checks[n-1].Step) {
		m.checks = append(m.checks, now)
	}
}

func (m *Model) compare() {
	m.change = Change{m.steps, m.learner.Distance(m.snapshot)}
	m.snapshot = m.learner.Snapshot(m.snapshot[:0])
	if m.change.Distance > bimatrix.Tie {
		m.lastChanged = m.steps
	}
	if n := len(m.changes); n == 0 || m.outgrew(m.changes[n-1].Step) {
		m.changes = append(m.changes, m.change)
	}
}

func (m *Model) outgrew(step int) bool { return m.steps-step >= step/100 }

// Now checks greedy play as it stands.
func (m *Model) Now() Check {
	solution := m.learner.Solution(m.game.Start())
	grid, isGrid := m.Grid()
	return Check{m.steps, solution.Play, solution.Values, isGrid && grid.Optimal(m.learner)}
}

// Checks returns the checks of greedy play so far, ending with the present.
func (m *Model) Checks() []Check {
	checks := slices.Clip(m.checks)
	if checks[len(checks)-1].Step == m.steps {
		checks = checks[: len(checks)-1 : len(checks)-1]
	}
	return append(checks, m.Now())
}

// Changes returns the Q-change curve, ending with its latest point.
func (m *Model) Changes() []Change {
	changes := slices.Clip(m.changes)
	if n := len(changes); n > 0 && changes[n-1] != m.change {
		return append(changes, m.change)
	}
	return changes
}

// OptimalFrom returns the step since which greedy play on the grid has been optimal at every check.
// It reports false if play is not optimal now.
func (m *Model) OptimalFrom() (int, bool) { return min(m.optimalFrom, m.steps), m.Now().Optimal }

// SteadyFrom returns the step since which the greedy joint action at the start has not changed.
func (m *Model) SteadyFrom() int { return m.steadyFrom }
