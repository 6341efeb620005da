package lab

// Bookmark is a way back to a session as it once stood. The Link alone is enough; a bookmark taken
// from a session also holds on to its snapshots, which shorten the way.
type Bookmark struct {
	Link
	snapshots     snapshots
	future, ghost *Session
}

// Link returns all that the session has been through: the run up to the present, the rest of it if
// it has been rewound, and the ghost.
func (s *Session) Link() Link {
	link := Link{Run: s.course()}
	if s.hasFuture() {
		link.Until = s.future.run.Steps
	}
	if s.ghost != nil {
		link.Ghost = new(s.ghost.run)
	}
	return link
}

// Bookmark returns a way back to the present. It copies no model.
func (s *Session) Bookmark() Bookmark {
	return Bookmark{Link: s.Link(), snapshots: s.snapshots.clone(), future: s.future, ghost: s.ghost}
}

// Resume returns a session that keeps history, at or before the bookmark's Goal. Steps take it the
// rest of the way, and CatchUp then brings back its future and its ghost.
func Resume(b Bookmark) (*Session, error) {
	s, err := start(b.Run, true)
	if err != nil {
		return nil, err
	}
	s.KeepHistory()
	if b.snapshots.wanted() {
		s.snapshots = b.snapshots.clone()
		s.Approach(b.Goal())
	}
	s.future = b.future
	s.ghost = b.ghost
	if s.future == nil && b.Until > b.Steps {
		whole := b.Run
		whole.Steps = b.Until
		s.future, _ = start(whole, true) // the same start has just succeeded
	}
	if s.ghost == nil && b.Ghost != nil {
		s.ghost, err = start(*b.Ghost, true)
	}
	return s, err
}

// CatchUp makes one step, or a piece of a long one, of a future or a ghost that is still to be
// replayed. It reports whether there was one to make.
func (s *Session) CatchUp() bool {
	switch {
	case s.hasFuture() && !s.future.hasArrived():
		return s.future.WorkAhead() || s.future.Step()
	case s.ghost != nil && !s.ghost.hasArrived():
		return s.ghost.WorkAhead() || s.ghost.Step()
	}
	return false
}
