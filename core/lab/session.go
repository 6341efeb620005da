package lab

import (
	"errors"
	"fmt"
	"slices"

	"github.com/resonance/resonance/core/param"
)

// MostBytes is the Size past which a run is stopped. Settings that are harmless on their own can
// together ask for more memory than any machine has, and only the run itself shows whether they do.
const MostBytes = 512 << 20

const stepsBetweenWeighings = 16

// Session plays a Run, and records in it the changes made along the way.
type Session struct {
	// The run's Changes may lie ahead of the present, after a rewind or in a replay. Bookmarks share
	// them, so they are only ever appended to, or else copied.
	run Run
	moment
	snapshots snapshots
	future    *Session // at the furthest point reached, once this one has gone back from it
	ghost     *Session // at the end of a course that was given up
	faults    []error

	inTurns    bool // a long edit is replayed a piece at a time
	rehearsing *rehearsing
}

// moment is the state of a session at one step.
type moment struct {
	model    Model
	settings param.Values
	step     int
	marks    []Mark // one for each change applied so far
	outgrown bool
}

func (m moment) clone() moment {
	m.model = m.model.Clone()
	m.marks = slices.Clone(m.marks)
	return m
}

// Start returns a session at the beginning of the run. Stepping it replays the run's changes.
func Start(run Run) (*Session, error) { return start(run, false) }

func start(run Run, inTurns bool) (*Session, error) {
	model, err := run.Lab.New(run.Seed, run.Settings)
	if err != nil {
		return nil, err
	}
	run.Changes = slices.Clip(run.Changes)
	s := &Session{run: run, moment: moment{model: model, settings: run.Settings}, inTurns: inTurns}
	s.applyDue()
	return s, nil
}

// Lab returns the lab being played.
func (s *Session) Lab() *Lab { return s.run.Lab }

// Model returns the lab's present state, to look at. Changes go through Set and Edit.
func (s *Session) Model() Model { return s.model }

// Settings returns the settings now in force.
func (s *Session) Settings() param.Values { return s.settings }

// Seed returns the run's seed.
func (s *Session) Seed() uint64 { return s.run.Seed }

// Steps counts the steps made.
func (s *Session) Steps() int { return s.step }

// Run returns the value that replays the session up to the present.
func (s *Session) Run() Run {
	run := s.run
	run.Changes = slices.Clone(run.Changes[:len(s.marks)])
	run.Steps = s.step
	return run
}

// Outgrown returns why the run can go no further, if its model has grown past MostBytes.
func (s *Session) Outgrown() error {
	if !s.outgrown {
		return nil
	}
	return fmt.Errorf("the run was stopped at step %d, because it had learned over %d MB; ask for fewer nodes or networks, as with a lower ρ or fewer voters and folds", s.step, MostBytes>>20)
}

// Faults returns, once, why replayed changes were skipped, or why the run was stopped.
func (s *Session) Faults() error {
	err := errors.Join(s.faults...)
	s.faults = nil
	return err
}

// Step makes one step. It reports false, and does nothing, when the lab is done or Outgrown.
// Where a replay has a great many changes at one step, each call applies one of them instead, so
// that the caller can keep an eye on the time. After Resume, a long edit takes many calls too.
func (s *Session) Step() bool {
	if s.ChangeIsDue() {
		s.applyNext()
		return true
	}
	if s.outgrown || s.model.Done() {
		return false
	}
	s.model.Step()
	s.step++
	if s.step%stepsBetweenWeighings == 0 && s.model.Size() > MostBytes && !s.model.Done() {
		s.outgrown = true
		s.faults = append(s.faults, s.Outgrown())
	} else if s.step == s.snapshots.next {
		s.snapshots.take(s.moment)
	}
	s.applyDue()
	return true
}

// WorkAhead does a piece of a step that takes long, and reports whether more is left. Once none
// is, Step is quick.
func (s *Session) WorkAhead() bool {
	model, long := s.model.(LongStepper)
	return long && model.WorkAhead()
}

// Restart begins a new run of the same lab. After an error the session is as it was.
func (s *Session) Restart(seed uint64, settings param.Values) error {
	fresh, err := start(Run{Lab: s.run.Lab, Seed: seed, Settings: settings}, s.inTurns)
	if err != nil {
		return err
	}
	if s.snapshots.wanted() {
		fresh.KeepHistory()
	}
	*s = *fresh
	return nil
}
