package lab

import "slices"

// Snapshots are thinned to stay within these bounds, however long a run goes on.
const (
	mostSnapshots     = 96
	mostSnapshotBytes = 64 << 20
	firstInterval     = 2048 // steps
)

// history lets a session go back: to a snapshot, and from there forward by replaying.
type history struct {
	snapshots    []moment // each taken before the changes made at its step
	interval     int
	nextSnapshot int
	future       *moment // the furthest point reached, once the session has gone back from it
	ghost        Model
}

// KeepHistory makes rewinding quick, at the price of memory. Call it before the first step.
func (s *Session) KeepHistory() {
	s.snapshots, s.interval, s.nextSnapshot = []moment{}, firstInterval, firstInterval
}

// Future returns the model and the step at the furthest point that the run has reached.
func (s *Session) Future() (Model, int) {
	if s.future == nil || s.future.step <= s.step {
		return s.model, s.step
	}
	return s.future.model, s.future.step
}

// Ghost returns the future that was given up by the latest change after a rewind, or nil.
func (s *Session) Ghost() Model { return s.ghost }

// Seek goes to the given step, backward or forward.
func (s *Session) Seek(step int) {
	s.Approach(Goal{Steps: step})
	for s.step < step && s.Step() {
	}
}

// Goal is a place in a run: the first step by which both counts are reached.
type Goal struct{ Steps, Rounds int }

// Reached reports whether the session has come to the goal, or can go no further.
func (s *Session) Reached(g Goal) bool {
	return s.step >= g.Steps && s.model.Rounds() >= g.Rounds || s.outgrown || s.model.Done()
}

// Approach jumps to the latest known moment that is not past the goal. Steps do the rest, which
// leaves the caller free to spread them over frames.
func (s *Session) Approach(g Goal) {
	notPast := func(m moment) bool { return m.step <= g.Steps || m.model.Rounds() < g.Rounds }
	nearest := -1
	for i, m := range s.snapshots {
		if notPast(m) {
			nearest = i
		}
	}
	if notPast(s.moment) && (nearest < 0 || s.snapshots[nearest].step <= s.step) {
		return
	}
	if s.future == nil || s.future.step <= s.step {
		s.future = new(s.moment)
	}
	if nearest >= 0 {
		s.moment = s.snapshots[nearest].clone()
	} else {
		model, _ := s.run.Lab.New(s.run.Seed, s.run.Settings) // it succeeded when the run started
		s.moment = moment{model: model, settings: s.run.Settings}
	}
	s.applyDue()
}

func (m moment) clone() moment {
	m.model, m.marks = m.model.Clone(), slices.Clone(m.marks)
	return m
}

func (h *history) remember(now moment) {
	h.snapshots = append(h.snapshots, now.clone())
	if len(h.snapshots) > mostSnapshots || len(h.snapshots)*now.model.Size() > mostSnapshotBytes {
		h.interval *= 2
		h.snapshots = slices.DeleteFunc(h.snapshots, func(m moment) bool { return m.step%h.interval != 0 })
	}
	h.scheduleAfter(now.step)
}

func (h *history) scheduleAfter(step int) {
	h.nextSnapshot = (step/h.interval + 1) * h.interval
}

// branch gives up what lay after the given step, because a change has just been made there.
func (h *history) branch(step int) {
	if h.future != nil && h.future.step > step {
		h.ghost = h.future.model
	}
	h.future = nil
	if h.snapshots != nil {
		h.snapshots = slices.DeleteFunc(h.snapshots, func(m moment) bool { return m.step > step })
		h.scheduleAfter(step)
	}
}
