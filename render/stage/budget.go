package stage

import (
	"time"
)

// work gives the screen its turn, unless the user is waiting for a rush, and reports whether it had
// anything to do. It shares the budget with a run that is playing.
func (s *Stage) work(budget time.Duration) bool {
	worker, ok := s.Screen.(Worker)
	if !ok || s.rush != nil || !worker.Work() {
		return false
	}
	if s.Playing && s.Watchable() {
		budget = 2 * time.Millisecond // motion must stay smooth
	} else if s.Playing {
		budget /= 2
	}
	repeat(budget, worker.Work)
	return true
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
