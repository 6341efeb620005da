package stage

// SinceChange counts the steps since the run was last changed, or since it began.
func (s *Stage) SinceChange() int {
	if marks := s.Marks(); len(marks) > 0 {
		return s.Steps() - marks[len(marks)-1].Step
	}
	return s.Steps()
}
