// Package cycle shows an ART search in slow motion: stage by stage, each with its equation and this
// step's numbers, beside a picture of the network. Every number is read from an art.Trace; nothing
// is worked out again here.
package cycle

import (
	"slices"

	"github.com/resonance/resonance/core/art"
	"github.com/resonance/resonance/render/ui"
)

// Stage is one of the five stages of the paper's cycle.
type Stage int

// The stages.
const (
	Activation Stage = iota
	Competition
	Readout
	Match
	Learning
)

// Chapter is one part of a step: a search, or a page that the lab draws itself.
type Chapter struct {
	Title string
	Hint  string
	Trace *art.Trace
	// Names has, for each channel, a name for each value. It may be nil.
	Names [][]string
	// Departures says, for a stage, where it does something that the paper does not.
	Departures map[Stage][]string
	// Draw is for a chapter without a Trace. It cuts what it takes off the top of r.
	Draw func(f *ui.Frame, r *ui.Rect)
}

// Moment is a place in a search.
type Moment struct {
	Stage   Stage
	Attempt int // an index into the trace's Attempts
}

// View is the place that the student has come to.
type View struct {
	Noun    string // what a node is called: "node" or "category"
	Chapter int
	index   int // among the chapter's moments
}

// Rewind goes back to the first stage of the chapter.
func (v *View) Rewind() { v.index = 0 }

// Show goes to the first or the last moment of a stage in a search, if the search has that stage.
func (v *View) Show(trace *art.Trace, stage Stage, last bool) {
	for i, m := range moments(trace) {
		if m.Stage == stage {
			if v.index = i; !last {
				return
			}
		}
	}
}

// Moment returns the place in a search, so that a lab can draw the same moment in its own terms.
func (v *View) Moment(trace *art.Trace) Moment {
	all := moments(trace)
	return all[min(v.index, len(all)-1)]
}

// moments lists the stops of a search. Of a long run of resets it keeps the first few, and those
// that raised vigilance.
func moments(trace *art.Trace) []Moment {
	const first, most = 3, 12
	all := []Moment{{Stage: Activation}}
	if trace == nil {
		return all
	}
	last, kept := len(trace.Attempts)-1, 0
	for i, a := range trace.Attempts {
		if i < first || i == last || kept < most && !slices.Equal(a.Rho, a.Raised) {
			all, kept = append(all, Moment{Competition, i}, Moment{Readout, i}), kept+1
			if trace.Purpose != art.Predicting {
				all = append(all, Moment{Match, i})
			}
		}
	}
	if trace.Purpose == art.Learning {
		all = append(all, Moment{Learning, last})
	}
	return all
}

// Draw shows the chapters, and cuts what it takes off the top of r. Tools, which may be nil, adds the
// lab's own controls to the row of buttons. It reports that the student has gone on past the last
// stage: the lab should then make the step.
func (v *View) Draw(f *ui.Frame, r *ui.Rect, chapters []Chapter, tools func(*ui.Flow)) (finished bool) {
	v.Chapter = min(v.Chapter, len(chapters)-1)
	v.index = min(v.index, len(moments(chapters[v.Chapter].Trace))-1)
	flow := ui.Flow{Area: *r}
	finished = v.drawButtons(f, &flow, chapters)
	if tools != nil {
		tools(&flow)
	}
	r.CutTop(flow.Height() + ui.Gap)
	chapter := chapters[v.Chapter]
	if chapter.Trace == nil {
		chapter.Draw(f, r)
		return finished
	}
	s := scene{f, chapter, v.Noun, v.Moment(chapter.Trace)}
	v.drawStages(s, r)
	r.CutTop(ui.Gap)
	s.draw(r)
	return finished
}

func (v *View) drawButtons(f *ui.Frame, flow *ui.Flow, chapters []Chapter) (finished bool) {
	atEnd := v.index == len(moments(chapters[v.Chapter].Trace))-1
	back := ui.Control{ID: "cycle-back", Label: "‹ Back", Hint: "Go back one stage.", Disabled: v.Chapter == 0 && v.index == 0}
	next := ui.Control{ID: "cycle-next", Label: "Next stage ›", Hint: "Go on one stage. Looking changes nothing."}
	if atEnd && v.Chapter == len(chapters)-1 {
		next.Label, next.Hint = "Make the step", "Let all this happen, and look at the next step."
	}
	if f.Button(flow.Next(68), back) {
		if v.index--; v.index < 0 {
			v.Chapter--
			v.index = len(moments(chapters[v.Chapter].Trace)) - 1
		}
	}
	if f.Primary(flow.Next(116), next) {
		if v.index++; atEnd {
			v.index, v.Chapter = 0, (v.Chapter+1)%len(chapters)
			finished = v.Chapter == 0
		}
	}
	for i, chapter := range chapters {
		c := ui.Control{ID: "cycle-chapter/" + ui.Count(i), Label: chapter.Title, Hint: chapter.Hint}
		if len(chapters) > 1 && f.Toggle(flow.Next(f.ButtonWidth(c.Label)), c, i == v.Chapter) {
			v.Chapter, v.index = i, 0
		}
	}
	return finished
}
