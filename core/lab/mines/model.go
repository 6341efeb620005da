package mines

import (
	"encoding/json"

	"github.com/resonance/resonance/core/art"
	"github.com/resonance/resonance/core/lab"
	"github.com/resonance/resonance/core/minefield"
	"github.com/resonance/resonance/core/param"
	"github.com/resonance/resonance/core/rl"
	"github.com/resonance/resonance/core/tdfalcon"
	"github.com/resonance/resonance/core/turns"
)

// Model is the lab in motion. What its methods return is for reading, and good until the next step.
type Model struct {
	config
	seed     uint64
	language *Language
	loop     *rl.Loop
	arena    arena
	ended    *minefield.Field
	steps    int

	score    score
	last     Events
	learned  tdfalcon.Counts
	inserted Insertion

	rehearsal *rehearsal // only during Perform
}

// New starts a run.
func New(seed uint64, values param.Values) (*Model, error) {
	c, err := readConfig(values)
	if err != nil {
		return nil, err
	}
	agents, err := c.newAgents(seed)
	if err != nil {
		return nil, err
	}
	m := &Model{
		config:   c,
		seed:     seed,
		language: newLanguage(c.world),
		loop:     rl.NewLoop(agents...),
		arena:    newArena(c),
		ended:    &minefield.Field{},
		score:    newScore(values.Whole(Window)),
	}
	m.ended.Deal(m.world, seed, 0) // so that no later deal allocates
	m.deal(0)
	if err := insertFile(m); err != nil {
		return nil, &param.ContentError{Setting: Rules.Name, Err: err}
	}
	return m, nil
}

// Step makes one cycle of sense, act and learn, for every vehicle that is under way.
func (m *Model) Step() {
	before := m.learned
	forgetLessons(m.loop)
	m.loop.Step(&m.arena)
	m.steps++
	m.arena.completeStep(m.loop)

	m.learned = countLearning(m.loop)
	m.last.Reset = m.learned.Resets > before.Resets
	m.last.NewNode = m.learned.Births > before.Births
	m.last.Overwrite = m.learned.Overwrites > before.Overwrites
	m.last.HitMine = m.arena.hitMine
	m.last.TrialEnded = m.Field().Over()
	if m.last.TrialEnded {
		m.score.add(m.Field(), m.Epsilon(), m.Nodes())
		m.arena.endTrial(m.loop)
		m.arena.field, m.ended = m.ended, m.arena.field
		m.deal(m.ended.Trial + 1)
	}
}

func (m *Model) deal(trial int) {
	m.arena.field.Deal(m.world, m.seed, trial)
	m.loop.Look(&m.arena)
}

// Configure takes new settings. Those of the world wait for the next trial.
func (m *Model) Configure(values param.Values) error {
	c, err := readConfig(values)
	if err != nil {
		return err
	}
	for _, seat := range m.loop.Seats {
		// The agents are alike, so only the first can fail.
		if err := c.tune(seat.Agent); err != nil {
			return err
		}
	}
	m.config = c
	m.arena.reward = c.reward
	return nil
}

// Pilot returns the learner of one vehicle, to look into.
func (m *Model) Pilot(vehicle int) Pilot { return Pilot{model: m, vehicle: vehicle} }

// Language returns the words for this run's rules.
func (m *Model) Language() *Language { return m.language }

// Field returns the trial under way. The next is dealt as soon as one ends.
func (m *Model) Field() *minefield.Field { return m.arena.field }

// Ended returns the latest trial that ended, as it was at its end, or nil.
func (m *Model) Ended() *minefield.Field {
	if m.Rounds() == 0 {
		return nil
	}
	return m.ended
}

// Events says what happened in one step, to any vehicle.
type Events struct {
	Reset, NewNode, Overwrite bool
	HitMine                   bool
	TrialEnded                bool
}

// Last says what happened in the latest step.
func (m *Model) Last() Events { return m.last }

// Learner returns the learner's name as it is printed.
func (m *Model) Learner() string { return LearnerNames[m.learner] }

// Network returns the first vehicle's ART network, or nil if the learner has none.
func (m *Model) Network() *art.Network { return m.Pilot(0).Network() }

// Nodes returns the mean size of the learners: their nodes, hidden units or rows.
func (m *Model) Nodes() float64 {
	total := 0
	for i := range m.loop.Seats {
		total += m.loop.Seats[i].Memory.Len()
	}
	return float64(total) / float64(len(m.loop.Seats))
}

// Epsilon returns the chance that the next move is a random one.
func (m *Model) Epsilon() float64 { return m.loop.Seats[0].Epsilon() }

// Steps counts the steps made in all trials.
func (m *Model) Steps() int { return m.steps }

// Rounds counts the trials that have ended.
func (m *Model) Rounds() int { return m.Field().Trial }

// Done is never true: there is always another field.
func (m *Model) Done() bool { return false }

// Digest is a hash of every move made.
func (m *Model) Digest() string { return m.arena.digest.String() }

// Clone returns a copy that goes on independently.
func (m *Model) Clone() lab.Model {
	c := *m
	c.loop = m.loop.Clone()
	c.arena = m.arena.clone()
	c.ended = m.ended.Clone()
	c.score = m.score.clone()
	c.rehearsal = nil
	return &c
}

// Size returns about how many bytes a Clone takes.
func (m *Model) Size() int {
	const fieldBytes, cellBytes = 4096, 16
	size := 2*(fieldBytes+cellBytes*len(m.Field().Mines)) + m.score.bytes()
	for _, seat := range owners(m.loop) {
		size += seat.Memory.Bytes()
	}
	for i := range m.arena.logs {
		size += m.arena.logs[i].bytes()
	}
	return size
}

// Learned returns each vehicle's network or table, or the one that they share.
func (m *Model) Learned() (json.RawMessage, error) { return m.LearnedInTurns(nil) }

// LearnedInTurns is Learned with pauses.
func (m *Model) LearnedInTurns(pause turns.Pause) (json.RawMessage, error) {
	var memories []json.Marshaler
	for _, seat := range owners(m.loop) {
		if falcon := falconOf(seat.Agent); falcon != nil {
			memories = append(memories, falcon.Network())
		} else {
			memories = append(memories, seat.Memory)
		}
	}
	return lab.AppendList(nil, memories, pause)
}
