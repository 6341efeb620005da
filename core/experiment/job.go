package experiment

import (
	"context"
	"math"
	"sync/atomic"

	"github.com/resonance/resonance/core/lab"
)

// sliceSteps is how many steps Play makes between two updates of the progress.
const sliceSteps = 64

// Job takes one session to a goal.
type Job struct {
	session  *lab.Session
	goal     lab.Goal
	progress atomic.Uint64 // the bits of a float64
}

// NewJob returns a job that takes the session from where it is to the goal.
func NewJob(session *lab.Session, goal lab.Goal) *Job {
	return &Job{session: session, goal: goal}
}

// Advance makes steps for as long as more returns true, and reports whether the goal is reached.
func (j *Job) Advance(more func() bool) bool {
	for !j.session.Reached(j.goal) && more() {
		j.session.Step()
	}
	j.progress.Store(math.Float64bits(j.fraction()))
	return j.session.Reached(j.goal)
}

// Play goes all the way to the goal, unless the context ends first or the model grows too large.
func (j *Job) Play(ctx context.Context) error {
	steps := 0
	for !j.Advance(func() bool { steps++; return steps%sliceSteps != 0 && ctx.Err() == nil }) {
		if err := context.Cause(ctx); err != nil {
			return err
		}
	}
	return j.session.Outgrown()
}

// Progress returns the part of the way that is done, from 0 to 1. Any goroutine may call it.
func (j *Job) Progress() float64 { return math.Float64frombits(j.progress.Load()) }

func (j *Job) fraction() float64 {
	if j.session.Reached(j.goal) {
		return 1
	}
	model, rounds := j.session.Model(), j.goal.Rounds
	if finite, ok := model.(lab.Finite); ok && finite.Total() > 0 {
		rounds = min(rounds, finite.Total())
	}
	return min(part(j.session.Steps(), j.goal.Steps), part(model.Rounds(), rounds))
}

func part(done, all int) float64 {
	if done >= all {
		return 1
	}
	return float64(done) / float64(all)
}
