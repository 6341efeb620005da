// Package games is the screen of the Games lab: the grid game, the pricing game and matrix games.
// Each agent keeps one colour and one shape throughout.
package games

import (
	"fmt"
	"math"

	"github.com/resonance/resonance/core/lab"
	"github.com/resonance/resonance/core/lab/games"
	"github.com/resonance/resonance/core/param"
	"github.com/resonance/resonance/render/board"
	"github.com/resonance/resonance/render/stage"
	"github.com/resonance/resonance/render/ui"
)

// Entry registers the lab.
var Entry = stage.Entry{Lab: games.Lab, New: newScreen}

// mode is the screen of one of the lab's games.
type mode interface {
	parts() stage.Parts
	describe() string
}

type screen struct {
	stage       *stage.Stage
	modes       map[string]mode
	allWantedIn *lab.Session // the run whose results have been asked for
}

func newScreen(s *stage.Stage) stage.Screen {
	return &screen{stage: s, modes: map[string]mode{
		games.Grid:    &gridGame{learning: learning{Stage: s}},
		games.Pricing: &pricingGame{learning: learning{Stage: s}},
		games.Solve:   &matrixGames{Stage: s, editor: editor{Stage: s}},
	}}
}

func (s *screen) game() string { return s.stage.Settings().Text(games.Game) }

func (s *screen) Parts() stage.Parts {
	parts := s.modes[s.game()].parts()
	parts.Modes = tabs(s.stage)
	return parts
}

func (s *screen) Draw(f *ui.Frame, area ui.Rect) float64 {
	return board.New(f, s.stage, s.Parts()).Draw(area, ui.Element{})
}

func (s *screen) Describe() string { return s.modes[s.game()].describe() }

// Work solves a piece of the matrix game that is on show, or of another if all are wanted.
func (s *screen) Work() bool {
	c, solving := s.stage.Model().(*games.Collection)
	if !solving {
		return false
	}
	if c.Work(c.Shown()) {
		return true
	}
	if s.allWantedIn != s.stage.Session {
		return false
	}
	next, left := c.Unsolved()
	return left && c.Work(next)
}

// PrepareResults has Work solve every matrix game, and reports whether that is done.
func (s *screen) PrepareResults() (ready bool) {
	c, solving := s.stage.Model().(*games.Collection)
	if !solving {
		return true
	}
	s.allWantedIn = s.stage.Session
	_, left := c.Unsolved()
	return !left
}

// Pace shows single moves first, hurries through the learning, and then shows moves again. Any
// change starts another stretch of hurrying.
func (s *screen) Pace() float64 {
	const (
		strolling    = 3 // steps a second
		firstMoves   = 8
		hurrySeconds = 15
	)
	if s.game() == games.Solve {
		return math.Inf(1)
	}
	stretch := games.StepsToLearn(s.game(), s.stage.Settings().Whole(games.Players))
	if s.stage.SinceChange() >= stretch {
		return strolling
	}
	return min(max(float64(s.stage.Steps()-firstMoves)/2, strolling), float64(stretch/hurrySeconds))
}

// Drop opens a file of matrix games, whichever game is showing.
func (s *screen) Drop(name, text string) error { return openFile(s.stage, name, text) }

func openFile(s *stage.Stage, name, text string) error {
	if text == "" { // to the lab, no file means the classic games
		return fmt.Errorf("%s: the file is empty", name)
	}
	settings, err := changed(s, change{games.Game, games.Solve}, change{games.File, text}, change{games.Shown, games.Shown.Default})
	if err != nil {
		return stage.Blame(name, err)
	}
	return s.WhenReady("Opening "+name, settings, func() error { return stage.Blame(name, s.Restart(settings)) })
}

// change is a new value for a setting.
type change struct {
	setting param.Setting
	value   string
}

// restart begins the run again with several settings changed at once.
func restart(s *stage.Stage, changes ...change) error {
	settings, err := changed(s, changes...)
	if err != nil {
		return err
	}
	return s.Restart(settings)
}

func changed(s *stage.Stage, changes ...change) (settings param.Values, err error) {
	settings = s.Settings()
	for _, c := range changes {
		settings, err = settings.With(c.setting.Name, c.value)
		if err != nil {
			break
		}
	}
	return settings, err
}
