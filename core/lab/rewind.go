package lab

import "slices"

// Goal is a place in a run: the first step by which both counts are reached.
type Goal struct{ Steps, Rounds int }

func (m moment) isPast(g Goal) bool { return m.step > g.Steps && m.model.Rounds() >= g.Rounds }

// Reached reports whether the session has come to the goal, or can go no further.
func (s *Session) Reached(g Goal) bool {
	if s.ChangeIsDue() {
		return false
	}
	return s.step >= g.Steps && s.model.Rounds() >= g.Rounds || s.outgrown || s.model.Done()
}

// Seek goes to the given step, backward or forward.
func (s *Session) Seek(step int) {
	goal := Goal{Steps: step}
	s.Approach(goal)
	for !s.Reached(goal) {
		s.Step()
	}
}

// Approach jumps to the latest known moment that is not past the goal. Steps do the rest, which
// leaves the caller free to spread them over frames.
func (s *Session) Approach(g Goal) {
	snapshot, found := s.snapshots.latest(g)
	if !s.isPast(g) && (!found || snapshot.step <= s.step) {
		return
	}
	if !s.hasFuture() {
		s.future = &Session{run: s.course(), moment: s.moment, inTurns: s.inTurns}
	}
	s.rehearsing = nil
	if found {
		s.moment = snapshot.clone()
	} else {
		model, _ := s.run.Lab.New(s.run.Seed, s.run.Settings) // it succeeded when the run started
		s.moment = moment{model: model, settings: s.run.Settings}
	}
	s.applyDue()
}

// course returns the run up to the present step, with all of its changes, even those that lie ahead.
func (s *Session) course() Run {
	run := s.run
	run.Changes = slices.Clip(run.Changes)
	run.Steps = s.step
	return run
}

func (s *Session) hasFuture() bool { return s.future != nil && s.future.run.Steps > s.step }

// Future returns the model and the step at the furthest point that the run has reached.
func (s *Session) Future() (Model, int) {
	if !s.hasFuture() || !s.future.hasArrived() {
		return s.model, s.step
	}
	return s.future.model, s.future.step
}

// Ghost returns the future that was given up by a change after a rewind, or nil.
func (s *Session) Ghost() Model {
	if s.ghost == nil || !s.ghost.hasArrived() {
		return nil
	}
	return s.ghost.model
}

func (s *Session) hasArrived() bool { return s.Reached(Goal{Steps: s.run.Steps}) }

// branch gives up what lay ahead, because a change has just been made.
func (s *Session) branch() {
	if s.hasFuture() && (s.ghost == nil || !s.futureIsSlight()) {
		s.ghost = s.future
	}
	s.future = nil
	s.snapshots.dropAfter(s.step)
}

// futureIsSlight reports whether too little lies ahead to show on a plot, as after a few steps back.
func (s *Session) futureIsSlight() bool {
	const fewSteps, shareOfRun = 10, 50
	end := s.future.run.Steps
	return end-s.step <= max(fewSteps, end/shareOfRun)
}
