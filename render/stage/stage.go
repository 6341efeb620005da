// Package stage is what a lab's screen stands on: the run being played, the player that plays it,
// and the ways to change it, each of which Undo can take back.
package stage

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"time"

	"github.com/resonance/resonance/core/lab"
	"github.com/resonance/resonance/core/param"
	"github.com/resonance/resonance/core/report"
	"github.com/resonance/resonance/render/chart"
	"github.com/resonance/resonance/render/ui"
)

// Stage holds one lab's run while it is on screen.
type Stage struct {
	Shell
	*Player
	View   param.Values
	Screen Screen
	// Plots lists those drawn in the last pass, for the Files menu.
	Plots []report.Plot
	// LessonControls names the settings that have a control under the parts, while a lesson draws those.
	LessonControls []string
	// Changed is told of all that replaces or edits the user's work.
	Changed func(Change)

	awaited []Task // those that the crew has been asked about in this frame
	working bool   // there was work besides the run's own steps in the last frame
}

// New sets a stage, and sets off for the place in the run that the state says. Then, if it is not
// nil, is called on arrival. An error that comes with a stage names what was left out of it.
func New(entry Entry, shell Shell, state State, then func()) (*Stage, error) {
	session, err := lab.Resume(state.Bookmark)
	if err != nil {
		return nil, err
	}
	s := &Stage{Shell: shell, Changed: func(Change) {}}
	s.Player = newPlayer(session, s.rate, func() { s.Fail(s.Restart(s.Settings())) })
	s.View, err = entry.Lab.Shown().Read(state.View)
	s.Screen = entry.New(s)
	if keeper, ok := s.Screen.(Keeper); ok && state.Kept != "" {
		err = errors.Join(err, keeper.Restore(state.Kept))
	}
	s.replay(state.destination(), state.Playing, then)
	return s, err
}

func (s *Stage) rate() float64 {
	switch s.View.Text(lab.Speed) {
	case "auto":
		return s.Screen.Pace()
	case "max":
		return math.Inf(1)
	}
	return s.View.Real(lab.Speed)
}

// Link returns all that the run has been through, with its view. During a replay it leads to where
// that is going.
func (s *Stage) Link() lab.Link {
	link := s.Session.Link()
	if s.isReplaying() {
		link.Steps = s.trip.goal.Steps
		link.Rounds = s.trip.goal.Rounds
	}
	link.View = maps.Collect(s.View.Changed())
	return link
}

// Result returns what the command line would report of the run.
func (s *Stage) Result() report.Report {
	return s.Lab().Summarize([]report.Report{s.Model().Report()})
}

// SetFile puts a file's text into a File setting, and names the file in any error.
func (s *Stage) SetFile(setting, name, text string) error {
	return Blame(name, s.Set(setting, text))
}

// Blame puts a file's name in front of an error, which may be nil.
func Blame(name string, err error) error {
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	return nil
}

// Plot draws a plot, and offers it in the Files menu.
func (s *Stage) Plot(f *ui.Frame, r ui.Rect, id string, p report.Plot) chart.Axes {
	s.Plots = append(s.Plots, p)
	return chart.Draw(f, r, id, p)
}

// Busy reports whether the run is rushing somewhere, or there is other work in hand.
func (s *Stage) Busy() bool { return s.trip != nil || s.working || s.ChangeIsDue() }

// Advance makes the steps and does the other work that are due at the given time, within a budget.
// It reports whether the screen needs to be built again.
func (s *Stage) Advance(now float64, budget time.Duration) bool {
	revision := s.revision
	moving := s.Phase(false) < 1
	rushing := s.trip != nil
	s.awaited = nil
	began := time.Now()
	worked := !rushing && s.work(budget)
	steps := s.Steps()
	s.advance(now, max(budget/2, budget-time.Since(began)))
	s.Fail(s.Faults())
	// After a rush, or the last step before a pause, the screen has yet to have its turn.
	s.working = worked || rushing || s.Steps() != steps && !s.Playing
	return worked || moving || s.revision != revision
}
