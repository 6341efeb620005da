package lab

import (
	"runtime"

	"github.com/resonance/resonance/core/turns"
)

// Rehearser is a Model with edits that can take longer than a frame.
type Rehearser interface {
	// Rehearse returns nil for an edit that is quick.
	Rehearse(name, value string) Rehearsal
}

// Rehearsal is an edit made ahead on a copy of a model, so that the edit itself takes no time.
type Rehearsal interface {
	Run(turns.Pause)
	// Perform calls edit, in which the same edit takes what Run has worked out. The model must not
	// have changed since Rehearse.
	Perform(edit func() error) error
}

// rehearsing is a replayed edit that a session is working through.
type rehearsing struct {
	Rehearsal
	task *turns.Task
}

// rehearse begins work on a change that is due. It returns nil if the change is to be made at once.
func (s *Session) rehearse(c Change) *rehearsing {
	model, ok := s.model.(Rehearser)
	if !ok || !s.inTurns || !s.run.IsEdit(c) {
		return nil
	}
	rehearsal := model.Rehearse(c.Name, c.Value)
	if rehearsal == nil {
		return nil
	}
	r := &rehearsing{rehearsal, turns.New(rehearsal.Run)}
	runtime.AddCleanup(r, (*turns.Task).Stop, r.task) // a session may be dropped at any moment
	return r
}

// workOn applies a change that is due, or does a piece of one that takes long.
func (s *Session) workOn(c Change) error {
	if s.rehearsing == nil {
		s.rehearsing = s.rehearse(c)
	}
	r := s.rehearsing
	if r == nil {
		return s.apply(c)
	}
	if r.task.Step() {
		return nil
	}
	s.rehearsing = nil
	return r.Perform(func() error { return s.apply(c) })
}
