package markov

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/resonance/resonance/core/bimatrix"
)

// Params says how the two agents learn.
type Params struct {
	Concept  Concept
	Leader   bimatrix.Player
	StepSize float64 // α
	Discount float64 // γ
	Epsilon  float64 // the chance that an agent acts at random
}

// LargeGamePatience is how many changes a correlated learner lets pass before it solves a state
// again, if the state is too large to enumerate. Such a linear program takes milliseconds.
const LargeGamePatience = 100

// Learner holds both agents' Q-values.
type Learner struct {
	params Params
	values []float64 // every entry of Q1 and Q2
	states []state
}

// state keeps its solution beside its Q-values, since they are read far more often than changed.
type state struct {
	q        bimatrix.Game // its payoffs are parts of Learner.values
	solution bimatrix.Solution
	changes  int // since it was solved
}

// NewLearner returns a learner whose Q-values are all 0.
func NewLearner(game Game, params Params) *Learner {
	l := &Learner{params: params, states: make([]state, game.States())}
	size := 0
	for s := range l.states {
		actions := game.Actions(s)
		l.states[s].q.Actions = actions
		size += 2 * actions[0] * actions[1]
	}
	l.adopt(make([]float64, size))
	return l // every concept solves a game of zeros as the zero Solution
}

// adopt shares out one slice among the states' matrices.
func (l *Learner) adopt(values []float64) {
	l.values = values
	for s := range l.states {
		q := &l.states[s].q
		cells := q.Actions[0] * q.Actions[1]
		q.Payoffs, values = [2][]float64{values[:cells], values[cells : 2*cells]}, values[2*cells:]
	}
}

// Clone returns a copy that learns on independently.
func (l *Learner) Clone() *Learner {
	clone := &Learner{params: l.params, states: slices.Clone(l.states)}
	clone.adopt(slices.Clone(l.values))
	return clone
}

// Params returns how the agents learn.
func (l *Learner) Params() Params { return l.params }

// Resolve changes how the agents learn, and solves every state afresh. The Q-values stay.
func (l *Learner) Resolve(params Params) {
	l.params = params
	for s := range l.states {
		l.solve(&l.states[s])
	}
}

func (l *Learner) solve(s *state) {
	s.solution, s.changes = l.params.Concept.solve(&s.q, l.params.Leader), 0
}

// Q returns the game that a state's Q-values form, to look at.
func (l *Learner) Q(state int) *bimatrix.Game { return &l.states[state].q }

// Solution returns how the agents would play a state, and what it is worth to each.
func (l *Learner) Solution(state int) bimatrix.Solution { return l.states[state].solution }

// Act chooses a joint action. Each agent follows the solution unless it explores, and a follower
// that does not explore replies to what the leader really did.
func (l *Learner) Act(state int, random *rand.Rand) (actions bimatrix.Cell, explored [2]bool) {
	s, leader := &l.states[state], l.params.Leader
	actions = s.solution.Play
	for _, agent := range Agents {
		if explored[agent] = random.Float64() < l.params.Epsilon; explored[agent] {
			actions[agent] = random.IntN(s.q.Actions[agent])
		}
	}
	if l.params.Concept == Stackelberg && explored[leader] && !explored[leader.Other()] {
		actions = s.q.Reply(leader, actions[leader])
	}
	return actions, explored
}

// Update is one use of Equation 9.1, for each agent.
type Update struct {
	Before, Future, After [2]float64 // Q, f(s′) and the new Q
}

// Learn applies Equation 9.1 for both agents i:
//
//	Qi(s, a, b) ← (1 − α)·Qi(s, a, b) + α·[ri + γ·fi(s′)]
//
// Both values f come from one solution of the next state, and are 0 when the episode ends.
func (l *Learner) Learn(m Move) (u Update) {
	if !m.Ends {
		u.Future = l.states[m.Next].solution.Values
	}
	s, alpha, alone := &l.states[m.State], l.params.StepSize, l.params.Concept == Independent
	for _, i := range Agents {
		if u.Before[i] = s.q.Payoff(i, m.Actions); alone {
			u.Before[i] = valueAlone(&s.q, i, m.Actions[i])
		}
		target := m.Rewards[i] + float64(l.params.Discount*u.Future[i])
		u.After[i] = float64((1-alpha)*u.Before[i]) + float64(alpha*target)

		s.q.Payoffs[i][s.q.Index(m.Actions)] = u.After[i]
		for other := 0; alone && other < s.q.Actions[i.Other()]; other++ {
			s.q.Payoffs[i][s.q.Index(bimatrix.CellOf(i, m.Actions[i], other))] = u.After[i]
		}
	}
	if u.After != u.Before || s.changes > 0 {
		s.changes++
		if l.params.Concept != Correlated || s.q.Enumerable() || s.changes >= LargeGamePatience {
			l.solve(s)
		}
	}
	return u
}

// Snapshot appends every Q-value to buffer, for Distance to compare with later.
func (l *Learner) Snapshot(buffer []float64) []float64 { return append(buffer, l.values...) }

// Distance returns the Euclidean distance of the Q-values from a snapshot: the paper's figure 9.4.
func (l *Learner) Distance(snapshot []float64) float64 {
	sum := 0.0
	for s := range l.states {
		q := &l.states[s].q
		for _, agent := range Agents {
			squares := 0.0
			for i, now := range q.Payoffs[agent] {
				squares += float64((now - snapshot[i]) * (now - snapshot[i]))
			}
			if l.params.Concept == Independent {
				squares /= float64(q.Actions[agent.Other()]) // each value is kept that many times
			}
			sum, snapshot = sum+squares, snapshot[q.Cells():]
		}
	}
	return math.Sqrt(sum)
}
