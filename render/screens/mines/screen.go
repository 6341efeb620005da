// Package mines is the minefield's screen. Each of its parts is a small type with its own state.
package mines

import (
	"fmt"
	"slices"

	"github.com/resonance/resonance/core/lab/mines"
	"github.com/resonance/resonance/core/param"
	"github.com/resonance/resonance/core/report"
	"github.com/resonance/resonance/render/circuit"
	"github.com/resonance/resonance/render/stage"
	"github.com/resonance/resonance/render/ui"
)

// Entry registers the lab.
var Entry = stage.Entry{Lab: mines.Lab, Keys: keys, New: newAnyWorld}

// run is the stage, seen as the minefield's.
type run struct{ *stage.Stage }

func (r run) model() *mines.Model { return r.Model().(*mines.Model) }

func (r run) setView(setting param.Setting, value string) { r.Fail(r.Set(setting.Name, value)) }

func (r run) panel() string { return r.View.Text(mines.Panel) }

type screen struct {
	run
	live      *live
	network   *network
	field     *fieldCard
	curve     *curveCard
	effect    *effect
	survey    *survey
	nodes     *nodeList
	summary   *summaryPanel
	desk      *ruleDesk
	hands     *hands
	spreading *spreading
	race      *race
	bench     *bench
}

func newScreen(st *stage.Stage) *screen {
	r := run{st}
	s := &screen{run: r}
	s.live = &live{run: r}
	s.nodes = &nodeList{run: r}
	s.survey = &survey{run: r, live: s.live, nodes: s.nodes}
	s.nodes.survey = s.survey
	s.network = newNetwork(r, s.live, s.nodes)
	s.hands = &hands{run: r, live: s.live}
	s.field = &fieldCard{run: r, live: s.live, survey: s.survey, hands: s.hands, nodes: s.nodes, network: s.network}
	s.effect = &effect{run: r}
	s.race = &race{run: r, live: s.live}
	s.curve = &curveCard{run: r, race: s.race, effect: s.effect}
	s.summary = &summaryPanel{run: r}
	s.desk = &ruleDesk{run: r}
	s.spreading = &spreading{run: r}
	s.bench = &bench{run: r}
	return s
}

func (s *screen) Parts() stage.Parts {
	summary := stage.Part{Name: "summary", Label: "Rules", Hint: "What the network has learned, as a few rules.", Build: s.summary.build}
	parts := stage.Parts{
		Update: s.update,
		Pictures: []stage.Part{
			{Name: "field", Label: "Field", Hint: "The vehicle on its minefield.", Build: s.field.build},
			s.network.part(),
			summary,
			{Name: "race-curves", Label: "Race curves", Hint: "The rival beside your learner.", Build: s.race.pictures, Aspect: 2},
		},
		Curve:     stage.Part{Name: "curve", Label: "Success", Hint: "How often the target is reached.", Aspect: 1.5, Build: s.curve.build},
		Knobs:     knobs,
		Effect:    s.effect.sentence(),
		KnobTools: s.restoreLink(),
		Tools:     []param.Setting{mines.World, mines.Learner, mines.Preset, mines.RewardScheme},
		Panels: []stage.Part{
			s.network.numbersPart(),
			summary,
			{Name: "nodes", Label: "Nodes", Hint: "Every node, as a picture and a rule.", Build: s.nodes.build},
			{Name: "rules", Label: "Teach", Hint: "Teach it by instruction, with rules of your own.", Build: s.desk.build, Covers: stage.RightSide},
			{Name: "hands", Label: "Hands on", Hint: "Drive the vehicle, and change the field.", Build: s.buildHands},
			{Name: "spreading", Label: "Value spreading", Hint: "Watch value spread back from the target, beside a Q table.", Build: s.spreading.build, Covers: stage.RightSide, Aspect: 2},
			{Name: "race", Label: "Race", Hint: "Set another learner on the same fields.", Build: s.race.build, Aspect: 2},
			{Name: "experiments", Label: "Experiments", Hint: "Many seeds, sweeps, and the paper's figure 2.", Build: s.bench.build, Covers: stage.RightSide},
			{Name: "more", Label: "Settings", Hint: "The learner, the world and every other setting.", Build: s.buildSettings, Covers: stage.RightSide},
		},
	}
	if s.View.On(mines.EachChannel) {
		parts.Knobs = everyChannel()
	}
	if s.network.player.Touring() {
		parts.Featured = circuit.Name
	}
	return parts
}

// buildHands brings the field along where only one part shows, so that the buttons are beside it.
func (s *screen) buildHands(f *ui.Frame) ui.Element {
	if f.Layout == ui.Laptop {
		return s.hands.build(f)
	}
	return ui.Rows(s.field.picture(), s.hands.pad(f))
}

func (s *screen) update(f *ui.Frame) {
	s.effect.notice(f.Now)
	if s.effect.active() {
		s.network.player.EndTour()
	}
	s.race.keepUp() // a run that is rushing gives Work no turn
	s.network.update(f)
	if pause := s.live.update(f); pause > 0 {
		s.network.player.Wait(pause)
	}
	s.race.look()
	s.survey.update()
}

// Work gives a turn to each thing that runs in the background. Those that must not fall behind go first.
func (s *screen) Work() bool {
	if s.race.keepUp() || s.effect.keepUp() {
		return true
	}
	worked := []bool{s.survey.work(), s.curve.work(), s.summary.work(), s.bench.work()}
	return slices.Contains(worked, true)
}

// strolling is the pace, in steps a second, at which single moves can be followed.
const strolling = 2

// Pace shows the first events in slow motion, hurries until the task is learned, and then shows
// single moves again. After any change it hurries for long enough to show the effect.
func (s *screen) Pace() float64 {
	const hurrying, learnedBy = 900, 1200
	steps := float64(s.Steps())
	pace := min(max(steps/1.5, strolling), max(hurrying, steps/20))
	switch {
	case s.effect.active():
		pace = max(pace, 1500)
	case s.model().Rounds() >= learnedBy && s.curve.passed && !s.race.running():
		pace = strolling
	}
	return s.network.player.Pace(pace)
}

func (s *screen) Describe() string {
	m := s.model()
	rates := m.Rates()
	standing := fmt.Sprintf("Trial %s. Success %s, hit mine %s, out of time %s, with %s.", ui.Count(m.Rounds()+1),
		ui.Percent(rates.Success), ui.Percent(rates.HitMine), ui.Percent(rates.OutOfTime), s.size())
	switch {
	case s.Paused():
		return "Paused. " + standing + " " + s.live.describeField() + " " + s.live.why().Sentence + " " + s.network.sentence()
	case s.Rate() <= circuit.SlowMotion:
		return s.network.sentence()
	}
	return standing
}

// Drop takes a file of rules.
func (s *screen) Drop(name, text string) error { return s.desk.drop(name, text) }

// Figures lets a lesson speak of the rival, and of the variants of an experiment.
func (s *screen) Figures() []report.Figure {
	return slices.Concat(s.desk.figures(), s.race.figures(), s.spreading.figures(), s.bench.figures())
}

// Keep returns the experiment, so that it survives a reload.
func (s *screen) Keep() string { return s.bench.keep() }

// Restore takes what Keep returned.
func (s *screen) Restore(kept string) error { return s.bench.restore(kept) }

// Experiment returns the experiment's results, for saving while it is on screen.
func (s *screen) Experiment() (report.Sheet, bool) { return s.bench.results() }

// prefixed returns figures under a common name, as in rival.success.
func prefixed(prefix string, plain []report.Figure) (figures []report.Figure) {
	for _, figure := range plain {
		figures = append(figures, report.Figure{Name: prefix + "." + figure.Name, Value: figure.Value})
	}
	return figures
}
