package stage

import (
	"slices"
	"time"

	"github.com/resonance/resonance/core/experiment"
)

// work brings back a rewound run's future and ghost, or gives the screen its turn, and reports
// whether there was anything to do. It shares the budget with a run that is playing.
func (s *Stage) work(budget time.Duration) bool {
	if s.Playing && s.Watchable() {
		budget = 2 * time.Millisecond // motion must stay smooth
	} else if s.Playing {
		budget /= 2
	}
	if s.CatchUp() {
		if !repeat(budget, s.CatchUp) {
			s.revision++
		}
		return true
	}
	worker, ok := s.Screen.(Worker)
	worked := false
	repeat(budget, func() bool {
		more := ok && worker.Work()
		worked = worked || more
		return more
	})
	return worked
}

// Task is work that a crew can take over: an experiment.Experiment or an experiment.Race.
type Task interface {
	Advance(more func() bool) (done bool, err error)
	Delegate(experiment.Crew) (done bool, err error)
}

// Conduct does a piece of a task for a Worker, which returns worked as its own answer. Where the
// playground has a crew, that plays the runs, and this only takes in what has arrived.
func (s *Stage) Conduct(task Task) (running, worked bool) {
	if slices.Contains(s.awaited, task) {
		return true, false
	}
	var done bool
	var err error
	if crew := s.Crew(); crew != nil && crew.Size() > 0 {
		s.awaited = append(s.awaited, task)
		done, err = task.Delegate(crew)
	} else {
		steps := 8
		done, err = task.Advance(func() bool {
			steps--
			return steps >= 0
		})
	}
	s.Fail(err)
	return !done && err == nil, true
}
