package stage

import (
	"math"
	"time"
)

// clock knows when the last step was made, and when the next is due. Its times are in seconds.
type clock struct {
	now       float64
	steppedAt float64
	linger    float64
	owed      float64 // steps that are due
	jumped    bool    // the last step is not to be animated
}

// tick returns the time since the last tick. A long absence is not made up for.
func (c *clock) tick(now float64) (elapsed float64) {
	const longest = 0.25
	elapsed = min(now-c.now, longest)
	c.now = now
	return elapsed
}

// SinceStep returns the seconds since the last step, if that was one to be watched, or else a long time.
func (c *clock) SinceStep() float64 {
	if c.jumped {
		return math.MaxFloat32
	}
	return c.now - c.steppedAt
}

// Linger holds the next step back by some seconds, at a speed that is Watchable.
func (c *clock) Linger(seconds float64) { c.linger = seconds }

// repeat calls do until it returns false or the time is up, but once at least, and reports whether there is more to do.
// Reading the clock costs as much as a quick step, so steps go in batches. Those grow slowly, since
// a few quick steps may be followed by slow ones.
func repeat(budget time.Duration, do func() bool) bool {
	const mostInBatch = 32
	const stepsPerGrowth = 16
	start := time.Now()
	for done := 0; done == 0 || time.Since(start) < budget; {
		for range min(1+done/stepsPerGrowth, mostInBatch) {
			if !do() {
				return false
			}
			done++
		}
	}
	return true
}
