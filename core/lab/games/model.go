package games

import (
	"encoding/json"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/resonance/resonance/core/bimatrix"
	"github.com/resonance/resonance/core/lab"
	"github.com/resonance/resonance/core/markov"
	"github.com/resonance/resonance/core/param"
	"github.com/resonance/resonance/core/report"
)

// Model is two agents learning the grid game or the pricing game.
type Model struct {
	seed    uint64
	source  rand.PCG
	random  *rand.Rand // draws from source
	game    markov.Game
	learner *markov.Learner

	state, steps int
	last         Step
	tried        []bool // see slot
	digest       lab.Digest
	history
}

// Step is one joint move and what was learned from it.
type Step struct {
	markov.Move
	markov.Update
	Explored [2]bool
	Discount float64 // as it was then
	StepSize float64
}

func newModel(seed uint64, v param.Values) *Model {
	m := &Model{seed: seed, source: *rand.NewPCG(seed, 0x67616d6573), game: gameOf(v)}
	m.random, m.state = rand.New(&m.source), m.game.Start()
	m.learner = markov.NewLearner(m.game, paramsOf(v))
	widest := 0
	for state := range m.game.States() {
		widest = max(widest, m.learner.Q(state).Cells())
	}
	m.tried = make([]bool, m.game.States()*widest)
	m.snapshot = m.learner.Snapshot(nil)
	m.check()
	return m
}

// Step makes one joint move, and learns from it.
func (m *Model) Step() {
	actions, explored := m.learner.Act(m.state, m.random)
	move, params := m.game.Play(m.state, actions, m.random), m.learner.Params()
	m.last = Step{move, m.learner.Learn(move), explored, params.Discount, params.StepSize}
	m.tried[m.slot(move.State, actions)] = true
	if m.state = move.Next; move.Ends {
		m.state = m.game.Start()
	}
	m.steps++
	m.digest.Add(actions[0])
	m.digest.Add(actions[1])
	m.digest.Add(move.Next)
	addNumbers(&m.digest, m.last.After[:])
	m.record()
}

func (m *Model) slot(state int, c bimatrix.Cell) int {
	return m.learner.Q(state).Index(c)*m.game.States() + state
}

// Rounds counts the steps made.
func (m *Model) Rounds() int { return m.steps }

// Done is never true: the agents can learn for ever.
func (m *Model) Done() bool { return false }

// Configure changes the rules and the way of learning. What has been learned stays.
func (m *Model) Configure(v param.Values) error {
	m.game = gameOf(v)
	m.learner.Resolve(paramsOf(v))
	return nil
}

// Edit refuses, since all that can change is a setting.
func (m *Model) Edit(name, _ string) error { return noEdit(name) }

func noEdit(name string) error { return fmt.Errorf("the games have no setting named %.40q", name) }

// Clone returns a copy that goes on independently.
func (m *Model) Clone() lab.Model {
	clone := *m
	clone.random, clone.learner = rand.New(&clone.source), m.learner.Clone()
	clone.tried, clone.history = slices.Clone(m.tried), m.clone()
	return &clone
}

// Size returns about how many bytes a clone takes.
func (m *Model) Size() int { return 16*len(m.snapshot) + len(m.tried) + 128*m.game.States() }

// addNumbers folds the high bits of each number onto its low ones, since the hash only carries upward.
func addNumbers(digest *lab.Digest, numbers []float64) {
	for _, x := range numbers {
		bits := math.Float64bits(x)
		digest.Add(int(bits ^ bits>>32))
	}
}

// Digest is a hash of every move made and every value learned. The moves alone would not do, since
// under random play they are the same however the agents learn.
func (m *Model) Digest() string { return m.digest.String() }

// Report describes the run so far.
func (m *Model) Report() report.Report {
	if _, ok := m.Grid(); ok {
		return newGridReport([]GridRun{m.gridRun()})
	}
	return newPricingReport([]PricingRun{m.pricingRun()})
}

// Learned returns the Q-values of each state that has been played, as a file of matrix games.
func (m *Model) Learned() (json.RawMessage, error) {
	var states []Matrix
	for state := range m.game.States() {
		if state == m.game.Start() || m.Visited(state) {
			states = append(states, m.Table(state))
		}
	}
	return writeMatrices(states)
}
