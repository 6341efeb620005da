package desk

import (
	"errors"
	"slices"

	"github.com/resonance/resonance/render/stage"
	"github.com/resonance/resonance/render/tutor"
)

// The history forgets its oldest steps to stay within these bounds.
const (
	mostSteps      = 500
	mostTableBytes = 512 << 20
	quickSteps     = 2 // the latest hold on to their snapshots
)

// step is the way back from one deed.
type step struct {
	tab    *Tab
	what   string
	scope  stage.Scope
	before work
	lesson *tutor.Place
	bulk   int
	stored *storedWork // once it has been
}

// History is the one Undo and Redo of the playground. All that one gesture changes is one step.
type History struct {
	desk         *Desk
	undos, redos []step

	merging bool         // the last step belongs to the gesture under way
	undone  bool         // changes since then are only a screen's answer to Undo or Redo
	lesson  *tutor.Place // as the gesture found it
}

// BeginGesture says that the user has begun something new: a click, a drag, or a spell of typing.
func (h *History) BeginGesture() {
	h.merging = false
	h.undone = false
	h.lesson = h.desk.lessons.Place()
}

// add records a change, and reports whether it is the first of its gesture.
func (h *History) add(s step) (isNew bool) {
	if h.undone {
		return false
	}
	if !h.merging || h.undos[len(h.undos)-1].tab != s.tab {
		h.push(s)
		return true
	}
	last := &h.undos[len(h.undos)-1]
	if s.scope&^last.scope&stage.ScreenScope != 0 {
		last.before.Kept = s.before.Kept
	}
	last.scope |= s.scope
	last.stored = nil
	return false
}

func (h *History) push(s step) {
	s.lesson = h.lesson
	h.undos = appended(h.undos, s)
	h.redos = nil
	h.merging = true
	h.undone = false
}

// Next names what Undo and Redo would take back or do again. Either is "" if there is nothing.
func (h *History) Next() (undo, redo string) { return nameOfLast(h.undos), nameOfLast(h.redos) }

func nameOfLast(steps []step) string {
	if len(steps) == 0 {
		return ""
	}
	return steps[len(steps)-1].what
}

// Undo takes the last step back, and shows the lab in which it was made.
func (h *History) Undo() error { return h.moveWhenReady(&h.undos, &h.redos) }

// Redo takes the last Undo back.
func (h *History) Redo() error { return h.moveWhenReady(&h.redos, &h.undos) }

// moveWhenReady first reads any large table that the step goes back to.
func (h *History) moveWhenReady(from, to *[]step) error {
	if len(*from) == 0 {
		return nil
	}
	s := (*from)[len(*from)-1]
	return stage.WhenReady(s.tab.shell, "Bringing the run back", s.before.Run, func() error { return h.move(from, to) })
}

func (h *History) move(from, to *[]step) error {
	if len(*from) == 0 {
		return nil
	}
	s := (*from)[len(*from)-1]
	*from = slices.Delete(*from, len(*from)-1, len(*from))
	err := s.tab.wake() // first, so that what the step does not cover stays as it was kept
	present, _ := s.tab.work(s.scope)
	back := step{tab: s.tab, what: s.what, scope: s.scope, before: present, lesson: h.desk.lessons.Place()}
	*to = appended(*to, back)
	h.merging = false
	h.undone = true
	if s.lesson == nil {
		s.tab.aside = nil
	}
	err = errors.Join(err, s.tab.revert(s.before, s.scope))
	h.desk.Front = s.tab
	return errors.Join(err, h.desk.lessons.Resume(s.lesson))
}

// lastOf returns the step with which an era ended.
func (h *History) lastOf(era Era) (step, bool) {
	for _, steps := range [][]step{h.undos, h.redos} {
		for _, s := range slices.Backward(steps) {
			if s.before.era == era {
				return s, true
			}
		}
	}
	return step{}, false
}

func appended(steps []step, s step) []step {
	s.bulk = s.before.Bulk()
	steps = append(steps, s)
	if i := len(steps) - 1 - quickSteps; i >= 0 {
		steps[i].before.State = steps[i].before.Light()
	}
	return slices.Delete(steps, 0, max(len(steps)-mostSteps, firstWithinBytes(steps)))
}

// firstWithinBytes returns the oldest step that there is memory for. Steps share a table until it
// is replaced, so a table counts once for each size that it has had.
func firstWithinBytes(steps []step) int {
	type table struct {
		tab       *Tab
		megabytes int
	}
	counted := map[table]bool{}
	total := 0
	for i, s := range slices.Backward(steps) {
		if t := (table{s.tab, s.bulk >> 20}); !counted[t] {
			counted[t] = true
			total += s.bulk
		}
		if total > mostTableBytes {
			return min(i+1, len(steps)-1)
		}
	}
	return 0
}
