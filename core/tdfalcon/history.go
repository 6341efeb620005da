package tdfalcon

import (
	"github.com/resonance/resonance/core/art"
	"github.com/resonance/resonance/core/rl"
)

// Lesson is the outcome of one learning search. Nodes are given by their IDs.
type Lesson struct {
	Reset   int // the first choice if it was reset, and otherwise rl.NoNode
	Learner int // the node that learned, or rl.NoNode if there was no room
	Verdict art.Verdict
}

// Counts says how often each thing has happened in learning.
type Counts struct {
	Searches   int
	Resets     int // searches whose first choice was reset
	Births     int
	Overwrites int
}

// mostLessons bounds the lessons that a History lists.
const mostLessons = 128

// History is what a network has been through. It has no effect on learning.
type History struct {
	Counts
	// Lessons lists the first lessons since the last Clear.
	Lessons []Lesson
}

// Clear empties the list of lessons, and keeps the counts.
func (h *History) Clear() { h.Lessons = h.Lessons[:0] }

func (h *History) add(net *art.Network, firstChoice int, result art.Result) {
	lesson := Lesson{Reset: rl.NoNode, Learner: rl.NoNode, Verdict: result.Verdict}
	h.Searches++
	if result.Searched {
		h.Resets++
		lesson.Reset = firstChoice
	}
	switch result.Verdict {
	case art.NewNode:
		h.Births++
	case art.Overwritten:
		h.Overwrites++
	}
	lesson.Learner = idOf(net, result.Node)
	if len(h.Lessons) < mostLessons {
		h.Lessons = append(h.Lessons, lesson)
	}
}

func (h *History) clone() History {
	return History{Counts: h.Counts, Lessons: append(make([]Lesson, 0, mostLessons), h.Lessons...)}
}

func idOf(net *art.Network, j int) int {
	if j == art.Uncommitted {
		return rl.NoNode
	}
	return net.ID(j)
}
