package stage

import (
	"math"
	"time"

	"github.com/resonance/resonance/core/lab"
)

// rush is a stretch of the run to be made at top speed.
type rush struct {
	replay   *lab.Run // the run whose end it is going to, if it is replaying one
	arrived  func() bool
	progress func() float64 // nil if the distance is not known
	thenPlay bool
	since    float64
	then     func()
}

// RunUntilBefore makes one step, goes on at top speed until a step makes something happen, and
// pauses just before that step. Then it calls found, which may be nil.
func (s *Stage) RunUntilBefore(happened func() bool, found func()) {
	s.StepOnce()
	from := s.Steps()
	arrived := func() bool { return s.Steps() > from && happened() }
	s.rush = &rush{arrived: arrived, since: s.now, then: func() {
		if arrived() {
			s.GoTo(lab.Goal{Steps: s.Steps() - 1}, false, found)
		}
	}}
}

// GoTo goes to a place in the run at top speed, backward or forward, and then plays or pauses.
// Then, if it is not nil, is called on arrival or when the journey is given up.
func (s *Stage) GoTo(goal lab.Goal, play bool, then func()) {
	s.Play(false)
	s.Approach(goal)
	s.revision++
	steps, rounds := s.Steps(), s.Model().Rounds()
	s.jumped, s.rush = true, &rush{
		arrived: func() bool { return s.Reached(goal) }, thenPlay: play, since: s.now, then: then,
		progress: func() float64 {
			if goal.Steps > steps {
				return float64(s.Steps()-steps) / float64(goal.Steps-steps)
			}
			return float64(s.Model().Rounds()-rounds) / float64(goal.Rounds-rounds)
		},
	}
}

// Replay is GoTo for the end of the run that the stage was set for.
func (s *Stage) Replay(link lab.Link, play bool, then func()) {
	if s.GoTo(link.Goal(), play, then); link.Rounds == 0 {
		s.rush.replay = &link.Run
	}
}

// Destination returns the run so far or, during a replay, the whole run that is being replayed.
func (s *Stage) Destination() lab.Run {
	if s.rush != nil && s.rush.replay != nil {
		return *s.rush.replay
	}
	return s.Run()
}

// leaveReplay stops a replay where it is, because the user is about to change the run.
func (s *Stage) leaveReplay() {
	if s.rush != nil && s.rush.replay != nil {
		s.Play(s.rush.thenPlay)
	}
}

// Finish runs a lab that has an end to that end, at top speed.
func (s *Stage) Finish() {
	goal := lab.Goal{Rounds: math.MaxInt32}
	if finite, ok := s.Model().(lab.Finite); ok {
		goal.Rounds = finite.Total() + 1
	}
	s.GoTo(goal, false, nil)
}

func (s *Stage) stopRush() {
	if r := s.rush; r != nil {
		if s.rush = nil; r.then != nil {
			r.then()
		}
	}
}

// Rushing reports whether a stretch is being made at top speed, for how many seconds that has gone
// on, and how far it has come, from 0 to 1. That is NaN if it is not known.
func (s *Stage) Rushing() (rushing bool, seconds, progress float64) {
	if s.rush == nil {
		return false, 0, 0
	}
	if progress = math.NaN(); s.rush.progress != nil {
		progress = s.rush.progress()
	}
	return true, s.now - s.rush.since, progress
}

func (s *Stage) hurry(budget time.Duration) {
	r := s.rush
	if !repeat(budget, func() bool { return !r.arrived() && s.step() }) {
		s.Playing = r.thenPlay
		s.revision++
		s.stopRush()
	}
	s.jumped = true
}
