package stage

import (
	"math"
	"time"

	"github.com/resonance/resonance/core/lab"
)

// trip is a stretch of the run to be made at top speed.
type trip struct {
	from, goal  lab.Goal
	found       func() bool // for a trip that has no goal, but looks for an event
	replaying   bool        // the goal is where a link, a file or Undo says that the run stands
	startedAt   float64
	leastBudget time.Duration // for its first frame
	thenPlay    bool
	then        func()
}

// GoTo goes to a place in the run at top speed, backward or forward, and then plays or pauses.
// Then, if it is not nil, is called on arrival or when the journey is given up.
func (p *Player) GoTo(goal lab.Goal, play bool, then func()) {
	p.Play(false)
	p.Approach(goal)
	p.revision++
	p.interventions++
	p.jumped = true
	p.trip = &trip{
		from:      lab.Goal{Steps: p.Steps(), Rounds: p.Model().Rounds()},
		goal:      goal,
		startedAt: p.now,
		thenPlay:  play,
		then:      then,
	}
}

// Finish runs a lab that has an end to that end, at top speed.
func (p *Player) Finish() {
	goal := lab.Goal{Rounds: math.MaxInt32}
	if finite, ok := p.Model().(lab.Finite); ok {
		goal.Rounds = finite.Total() + 1
	}
	p.GoTo(goal, false, nil)
}

// RunUntilBefore makes one step, goes on at top speed until a step makes something happen, and
// pauses just before that step. Then it calls found, which may be nil.
func (p *Player) RunUntilBefore(happened func() bool, found func()) {
	p.StepOnce()
	first := p.Steps()
	arrived := func() bool { return p.Steps() > first && happened() }
	stepBack := func() {
		if arrived() {
			p.GoTo(lab.Goal{Steps: p.Steps() - 1}, false, found)
		}
	}
	p.trip = &trip{found: arrived, startedAt: p.now, then: stepBack}
}

// Rushing reports whether a stretch is being made at top speed, for how many seconds that has gone
// on, and how far it has come, from 0 to 1. That is NaN if it is not known.
func (p *Player) Rushing() (rushing bool, seconds, progress float64) {
	t := p.trip
	switch {
	case t == nil:
		return false, 0, 0
	case t.goal.Steps > t.from.Steps:
		progress = float64(p.Steps()-t.from.Steps) / float64(t.goal.Steps-t.from.Steps)
	case t.goal.Rounds > t.from.Rounds:
		progress = float64(p.Model().Rounds()-t.from.Rounds) / float64(t.goal.Rounds-t.from.Rounds)
	default:
		progress = math.NaN()
	}
	return true, p.now - t.startedAt, progress
}

// replay is GoTo for the place at which a run that has just been taken up is said to stand.
func (p *Player) replay(goal lab.Goal, play bool, then func()) {
	if p.Reached(goal) && then == nil {
		p.Playing = play
		return
	}
	p.GoTo(goal, play, then)
	p.trip.replaying = true
}

func (p *Player) isReplaying() bool { return p.trip != nil && p.trip.replaying }

func (p *Player) travel(budget time.Duration) {
	t := p.trip
	arrived := t.found
	if arrived == nil {
		arrived = func() bool { return p.Reached(t.goal) }
	}
	budget = max(budget, t.leastBudget)
	t.leastBudget = 0
	if !repeat(budget, func() bool { return !arrived() && (p.WorkAhead() || p.step()) }) {
		p.Playing = t.thenPlay
		p.revision++
		p.endTrip()
	}
	p.jumped = true
}

func (p *Player) endTrip() {
	t := p.trip
	p.trip = nil
	if t != nil && t.then != nil {
		t.then()
	}
}
