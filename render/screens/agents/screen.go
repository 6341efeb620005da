// Package agents is the screen of the Agents lab.
package agents

import (
	"fmt"
	"slices"

	"github.com/resonance/resonance/core/lab/agents"
	"github.com/resonance/resonance/core/naming"
	"github.com/resonance/resonance/core/param"
	"github.com/resonance/resonance/render/board"
	"github.com/resonance/resonance/render/form"
	"github.com/resonance/resonance/render/stage"
	"github.com/resonance/resonance/render/ui"
)

// Entry registers the lab.
var Entry = stage.Entry{Lab: agents.Lab, Leap: 100, New: newScreen}

// view is the society as every part sees it. What is costly is kept until the run changes.
type view struct {
	*stage.Stage
	revision int
	names    naming.Names
	curve    []agents.Window
}

func (v *view) model() *agents.Model { return v.Model().(*agents.Model) }

func (v *view) society() *naming.Society { return v.model().Society() }

func (v *view) refresh() {
	if v.names == nil || v.revision != v.Revision() {
		v.revision = v.Revision()
		v.names = v.society().Names()
		v.curve = v.model().Curve()
	}
}

// success returns the rate of success over the latest games.
func (v *view) success() float64 {
	if len(v.curve) == 0 {
		return 0
	}
	return v.curve[len(v.curve)-1].Success
}

// colours counts the kinds of object, in words.
func (v *view) colours() string { return ui.Counted(v.society().World.Kinds(), "colour") }

type screen struct {
	*view
	exchange exchange
	folding  folding
}

func newScreen(s *stage.Stage) stage.Screen {
	v := &view{Stage: s}
	return &screen{view: v, exchange: exchange{view: v}, folding: folding{view: v}}
}

func (s *screen) Parts() stage.Parts {
	s.refresh()
	game := stage.Part{Name: "game", Label: "Game", Hint: "One agent names a colour, and another points.", Build: s.exchange.build, Aspect: 0.8}
	beside := []stage.Part{
		{Name: "names", Label: "Names", Hint: "What each agent calls each colour.", Build: nameTable{s.view}.build},
		{Name: "map", Label: "Map", Hint: "How an agent's map folds itself to the colours.", Build: s.folding.build},
	}
	if s.society().Rules.Adapting {
		slices.Reverse(beside)
	}
	return stage.Parts{
		Pictures: append([]stage.Part{game}, beside...),
		Curve:    stage.Part{Name: "curve", Label: "Curve", Hint: "How often the hearer understands.", Build: successCurve{s.view}.build},
		Knobs:    []param.Setting{agents.Noise, agents.Drift, agents.Queue, agents.Population},
		Effect:   s.effect(),
		Panels: []stage.Part{
			beside[1],
			{Name: "minds", Label: "Minds", Hint: "Each agent's map, recent episodes and eyes.", Build: minds{s.view}.build, Covers: stage.FirstPicture},
			{Name: "partners", Label: "Partners", Hint: "Where each agent has found that another uses words differently.", Build: partners{s.view}.build},
			{Name: "board", Label: "Board", Hint: "Where the agents walk, and the wall.", Build: ground{s.view}.build, Covers: stage.FirstPicture},
			{Name: board.SettingsPanel, Label: "Settings", Hint: "Every setting.", Build: s.more},
		},
	}
}

func (s *screen) more(*ui.Frame) ui.Element {
	return ui.Rows(ui.Header("Settings"), form.Groups(s.Stage, agents.Lab.Settings))
}

// effect says what the changes in the world have done to the language.
func (s *screen) effect() string {
	rules := s.society().Rules
	kept, changed := s.model().Kept()
	switch {
	case changed && rules.Adapting:
		return "The world has changed. With maps that adapt, " + ui.Percent(kept) + " of the names have kept to their kinds."
	case changed:
		return "The world has changed. With fixed maps, " + ui.Percent(kept) + " of the names have kept to their kinds."
	case s.society().Changing():
		return "The world is changing while the agents learn."
	case rules.Drift > 0 || rules.Grey:
		return "The world will begin to change after game " + ui.Count(rules.Calm) + "."
	}
	return "Once they share a language, let the colours drift, and see whether the words follow."
}

// Adjust opens the board when the agents begin to walk.
func (s *screen) Adjust(change func() error) {
	walked := s.Settings().On(agents.Walking)
	s.Fail(change())
	if !walked && s.Settings().On(agents.Walking) {
		s.Fail(s.Set(agents.Panel.Name, "board"))
	}
}

// Pace shows the first games one by one, hurries while there is much to learn or the colours drift,
// and then slows again.
func (s *screen) Pace() float64 {
	const (
		firstGames = 4
		hurrying   = 15  // games a second, for each agent
		enough     = 150 // games for each agent
		understood = 0.95
	)
	s.refresh()
	size := len(s.names)
	if s.SinceChange() > enough*size && s.success() > understood && s.society().Rules.Drift == 0 {
		return 1
	}
	return min(max(float64(s.Steps()-firstGames)/2, 1), float64(hurrying*size))
}

func (s *screen) Describe() string {
	s.refresh()
	game, played := s.model().Last()
	if !played {
		return ui.Counted(len(s.names), "agent") + " who know no word yet."
	}
	text := fmt.Sprintf("Game %s. Recent success %s, with %s in use for %s.",
		ui.Count(s.Steps()), ui.Percent(s.success()), ui.Counted(s.names.Lexicon(), "name"), s.colours())
	if s.Paused() {
		text = "Paused. " + text + " " + tell(s.society(), game)
	}
	return text
}
