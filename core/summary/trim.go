package summary

import "slices"

// The search gives some rules a condition only to make them more specific than a rival, such as
// "blocked within 15 cells". A reader would take that for a reason, so it is trimmed off wherever
// the order of the rules can do its job.

func (s *Search) untrimmed() bool { return s.source.Ordered && s.trimming < len(s.list) }

// trimNext takes from one rule each condition that is not worth its price once the rule's rank is fixed.
func (s *Search) trimNext() {
	if !s.untrimmed() {
		return
	}
	place := s.trimming
	d := s.list[place]
	j := newJudge(s.source.Cases, newVacancy(s.source.Cases, s.list, place), d.choice)
	for i, b := range slices.Backward(d.bounds) {
		shorter := d.without(i)
		shorter.trimmed = d.trimmed + b.specificity
		if j.gain(shorter) > j.gain(d) && s.keepsRank(place, shorter) {
			d = shorter
		}
	}
	if j.gain(d) <= 0 { // rules that were trimmed before now speak for it
		s.list = slices.Delete(s.list, place, place+1)
		return
	}
	s.list[place] = d
	s.trimming++
}

// keepsRank reports whether a shorter rule is still more specific than the later rules of its choice.
// Among those, a network goes by specificity whatever the order.
func (s *Search) keepsRank(place int, shorter draft) bool {
	for other, d := range s.list {
		later := other != place && d.priority(other) < shorter.priority(place)
		if later && d.choice == shorter.choice && d.specificity() >= shorter.specificity() {
			return false
		}
	}
	return true
}
