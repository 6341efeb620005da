// Package rl is the meeting place of a learner and its world: the sense, act and learn cycle of
// the paper's table 1.
//
// A [World] offers a [State] and answers an action with [Feedback]. An [Agent] chooses actions
// and works out temporal differences, and keeps its values in a [Memory]: a fusion ART network,
// a perceptron or a plain table. Neither side knows anything else of the other.
package rl

import (
	"fmt"
	"math/bits"
)

// The limits of a Shape.
const (
	MaxLevels  = 1024
	MaxCues    = 1024
	MaxActions = 64
)

// Shape says what a world's states and actions are made of.
type Shape struct {
	Levels  int // how many senses read from 0 to 1, as a sonar does
	Cues    int // how many values its one nominal sense has, such as a bearing; 0 for no such sense
	Actions int
	Mirror  *Mirror // nil for a world with no symmetry
}

// Check returns what is wrong with the shape, or nil.
func (s Shape) Check() error {
	switch {
	case s.Levels < 0 || s.Levels > MaxLevels || s.Cues < 0 || s.Cues > MaxCues || s.Levels+s.Cues == 0:
		return fmt.Errorf("a state needs at least one sense, and holds at most %d numbers and %d cues", MaxLevels, MaxCues)
	case s.Actions < 1 || s.Actions > MaxActions:
		return fmt.Errorf("there must be from 1 to %d actions, not %d", MaxActions, s.Actions)
	}
	return nil
}

// Mirror gives, for each level, cue and action, the one that takes its place in a mirror.
type Mirror struct{ Levels, Cues, Actions []int }

// reflect writes the mirror image of s.
func (m *Mirror) reflect(image, s *State) {
	image.Levels, image.Cue, image.Offered = image.Levels[:0], 0, 0
	for _, i := range m.Levels {
		image.Levels = append(image.Levels, s.Levels[i])
	}
	if m.Cues != nil {
		image.Cue = m.Cues[s.Cue]
	}
}

// State is what a learner senses, and what it may do.
type State struct {
	Levels  []float64 // each from 0 to 1
	Cue     int
	Offered Actions // never empty while a trial goes on
}

// Actions is a set of actions, one bit each.
type Actions uint64

// All returns the set of actions 0 to n − 1.
func All(n int) Actions { return 1<<n - 1 }

// Has reports whether the action is in the set.
func (s Actions) Has(action int) bool { return s>>action&1 == 1 }

// Len counts the actions in the set.
func (s Actions) Len() int { return bits.OnesCount64(uint64(s)) }

// pick returns the member that a throw of the dice falls on.
func (s Actions) pick(throw uint32) int {
	for range uint64(throw) * uint64(s.Len()) >> 32 {
		s &= s - 1
	}
	return bits.TrailingZeros64(uint64(s))
}

// Feedback is a world's answer to an action.
type Feedback struct {
	Reward float64 // from 0 to 1
	// Before is the reward of the state that was left. Only learners that go by whether the reward
	// rose look at it.
	Before float64
	// Terminated means that the trial is over and nothing can follow. Truncated means that it was
	// only cut short, so the next state still has a value.
	Terminated, Truncated bool
}

// Ended reports whether the trial is over, for either reason.
func (f Feedback) Ended() bool { return f.Terminated || f.Truncated }

// World is anything that an Agent can learn to act in.
type World interface {
	// Reset begins a new trial.
	Reset()
	// Sense writes the present state, whose Levels have the length that the Shape gives.
	Sense(s *State)
	Act(action int) Feedback
}

// Play runs one trial, and returns its number of steps and the last feedback.
func Play(w World, a *Agent) (steps int, last Feedback) {
	now, next := a.shape.NewState(), a.shape.NewState()
	w.Reset()
	for w.Sense(now); !last.Ended(); now, next = next, now {
		action := a.Choose(now).Action
		last = w.Act(action)
		w.Sense(next)
		a.Learn(now, action, last, next)
		steps++
	}
	return steps, last
}

// NewState returns a state of this shape, with every action offered.
func (s Shape) NewState() *State {
	return &State{Levels: make([]float64, s.Levels), Offered: All(s.Actions)}
}
