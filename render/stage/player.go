package stage

import (
	"math"
	"time"

	"github.com/resonance/resonance/core/lab"
	"github.com/resonance/resonance/core/param"
)

// Speed is the view setting that every lab has.
var Speed = param.Setting{
	Name: "speed", Label: "Speed", Kind: param.Choice, Default: "auto",
	Choices: []string{"auto", "1", "2", "4", "8", "15", "30", "100", "300", "1000", "3000", "10000", "max"},
	Help:    "Steps a second, from one to flat out; until you move it, it picks its own pace.",
}

// watchable is the highest speed, in steps a second, at which single steps can be followed.
const watchable = 30

// player is the clock of a stage.
type player struct {
	Playing bool

	now, steppedAt float64 // seconds
	owed           float64 // steps that are due
	linger         float64
	jumped         bool // the last step is not to be animated
	working        bool // the screen had work of its own to do in the last frame
	finished       bool // it stopped playing only because the lab was done
	pauseAt        int  // a number of rounds, or 0
	rush           *rush
}

// rush is a stretch of the run to be made at top speed.
type rush struct {
	replay   *lab.Run // the run whose end it is going to, if it is replaying one
	arrived  func() bool
	progress func() float64 // nil if the distance is not known
	thenPlay bool
	since    float64
	then     func()
}

// Rate returns the speed in steps a second, which is infinite when flat out.
func (s *Stage) Rate() float64 {
	switch s.View.Text(Speed.Name) {
	case "auto":
		return s.Screen.Pace()
	case "max":
		return math.Inf(1)
	}
	return s.View.Real(Speed.Name)
}

// Watchable reports whether steps come slowly enough to be shown one by one.
func (s *Stage) Watchable() bool { return s.rush == nil && (!s.Playing || s.Rate() <= watchable) }

// SinceStep returns the seconds since the last step, if that was one to be watched, or else a long time.
func (s *Stage) SinceStep() float64 {
	if s.jumped {
		return math.MaxFloat32
	}
	return s.now - s.steppedAt
}

// Phase returns how far the last step's motion has come, from 0 to 1. While it is below 1, the
// stage keeps frames coming. It is always 1 for a user who has asked for less motion.
func (s *Stage) Phase(still bool) float64 {
	const longest = 0.3
	switch {
	case still:
		return 1
	case s.Playing:
		return min(1, s.SinceStep()/min(longest, 1/s.Rate()+1e-9))
	default:
		return min(1, s.SinceStep()/longest)
	}
}

// Linger holds the next step back by some seconds, at a speed that is Watchable.
func (s *Stage) Linger(seconds float64) { s.linger = seconds }

// Play starts or pauses the run. Playing a lab that is done starts it again.
func (s *Stage) Play(on bool) {
	if on && s.Model().Done() {
		s.Fail(s.Restart(s.Settings()))
	}
	s.stopRush()
	s.Playing, s.finished, s.owed, s.pauseAt = on, false, 0, 0
}

// PlayUntil plays, and pauses once so many rounds are complete.
func (s *Stage) PlayUntil(rounds int) {
	s.Play(true)
	s.pauseAt = rounds
}

func (s *Stage) dueToPause() bool { return s.pauseAt > 0 && s.Model().Rounds() >= s.pauseAt }

// StepOnce pauses, and makes one step.
func (s *Stage) StepOnce() {
	s.Play(false)
	s.step()
	s.jumped = false
}

func (s *Stage) step() bool {
	s.steppedAt, s.linger = s.now, 0
	s.revision++
	return s.Step()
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

// Busy reports whether the run is rushing somewhere, or the screen has work of its own in hand.
func (s *Stage) Busy() bool { return s.rush != nil || s.working }

// Paused reports whether the run stands still, or will once it has got to where it is going.
func (s *Stage) Paused() bool { return !s.Playing && (s.rush == nil || !s.rush.thenPlay) }

// Advance makes the steps and does the screen's work that are due at the given time, within a
// budget. It reports whether the screen needs to be built again.
func (s *Stage) Advance(now float64, budget time.Duration) bool {
	elapsed, revision := min(now-s.now, 0.25), s.revision
	moving := s.Phase(false) < 1
	s.now = now
	works, rushing := s.work(budget), s.rush != nil
	if works {
		budget /= 2
	}
	if s.rush != nil {
		s.hurry(budget)
	} else if s.Playing {
		if s.play(elapsed, budget); s.dueToPause() {
			s.Play(false)
		}
	}
	if s.Playing && s.Model().Done() {
		s.Playing, s.finished = false, true
		s.revision++
	}
	s.Fail(s.Faults())
	s.working = works || rushing // the screen has yet to have its turn
	return works || moving || s.revision != revision
}

// work gives the screen its turn, unless the user is waiting for a rush, and reports whether it had
// anything to do. It shares the budget with a run that is playing.
func (s *Stage) work(budget time.Duration) bool {
	worker, ok := s.Screen.(Worker)
	if !ok || s.rush != nil || !worker.Work() {
		return false
	}
	if s.Playing {
		budget /= 2
	}
	repeat(budget, worker.Work)
	return true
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

func (s *Stage) play(elapsed float64, budget time.Duration) {
	rate := s.Rate()
	if rate <= watchable {
		if s.owed = 0; s.now-s.steppedAt >= 0.97/rate+s.linger {
			s.step()
			s.jumped = false
		}
		return
	}
	s.owed += min(rate, math.MaxInt32) * elapsed
	repeat(budget, func() bool {
		if s.owed < 1 || s.dueToPause() {
			return false
		}
		s.owed--
		return s.step()
	})
	s.owed, s.jumped = min(s.owed, 1), true
}

// repeat calls do until it returns false or the time is up, and reports whether there is more to do.
// Reading the clock costs as much as a quick step, so quick steps go in growing batches.
func repeat(budget time.Duration, do func() bool) bool {
	const mostInBatch, quick = 32, 300 * time.Microsecond
	start := time.Now()
	for batch, spent := 1, time.Duration(0); spent < budget; {
		for range batch {
			if !do() {
				return false
			}
		}
		before := spent
		if spent = time.Since(start); spent-before < quick {
			batch = min(2*batch, mostInBatch)
		} else {
			batch = 1
		}
	}
	return true
}
