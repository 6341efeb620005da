package mines

import (
	"cmp"
	"fmt"

	"github.com/resonance/resonance/core/experiment"
	"github.com/resonance/resonance/core/lab/mines"
	"github.com/resonance/resonance/core/minefield"
	"github.com/resonance/resonance/core/report"
	"github.com/resonance/resonance/render/chart"
	"github.com/resonance/resonance/render/form"
	"github.com/resonance/resonance/render/ui"
)

// race is the panel in which a second learner meets the same fields.
type race struct {
	run
	live *live

	entered  entry
	race     *experiment.Race
	revision int // of the run, when the race was last told of it
	behind   bool
	err      error
	field    *minefield.Field // the rival's, when the live snapshot was taken
	seenAt   float64
}

// entry is all that decides which race is being run.
type entry struct {
	restarts   int
	contestant mines.Contestant
}

const twin, noRival = "twin", "none"

// enter starts the rival again whenever the race is another.
func (r *race) enter() {
	wanted := entry{restarts: r.Restarts()}
	wanted.contestant = mines.Contestant{Name: r.View.Text(mines.Rival), EqualExploration: r.View.On(mines.EqualExploration)}
	if wanted.contestant.Name == twin {
		wanted.contestant.Name = ""
		wanted.contestant.Setting = r.View.Text(mines.TwinSetting)
		wanted.contestant.Value = r.View.Text(mines.TwinValue)
	}
	if wanted == r.entered {
		return
	}
	*r = race{run: r.run, live: r.live, entered: wanted}
	if wanted.contestant.Name != noRival {
		r.race, r.err = experiment.NewRace(r.Run(), wanted.contestant.Lead(r.Session))
		r.behind = true
	}
}

func (r *race) running() bool { return r.race != nil }

// keepUp gives the rival its turn, and reports whether that used any time.
func (r *race) keepUp() (worked bool) {
	r.enter()
	if !r.running() {
		return false
	}
	if r.revision != r.Revision() {
		r.revision = r.Revision()
		r.race.Follow(r.entered.contestant.Lead(r.Session))
		r.behind = true
	}
	if r.behind {
		r.behind, worked = r.Conduct(r.race)
	}
	return worked
}

func (r *race) rival() mines.Standing { return r.race.Standing().(mines.Standing) }

func (r *race) trials() int {
	if !r.running() {
		return 0
	}
	return r.rival().Rates.Trial
}

func (r *race) name() string {
	if c := r.entered.contestant; c.Name == "" {
		return c.Setting + " " + r.rival().TwinValue
	}
	return "rival " + mines.Rival.Title(r.entered.contestant.Name)
}

func (r *race) successCurve() report.Series {
	rival := r.rival()
	return report.Series{Name: r.name(), Style: report.Dashed, Color: rivalColor, X: rival.Trials, Y: rival.SuccessCurve}
}

func (r *race) epsilonCurve() report.Series {
	rival := r.rival()
	return report.Series{Name: "the rival's ε", Style: report.Dotted, Color: rivalColor, X: rival.Trials, Y: rival.EpsilonCurve}
}

func (r *race) figures() []report.Figure {
	if !r.running() {
		return nil
	}
	return prefixed("rival", r.rival().Figures)
}

// look takes the rival's field along with each snapshot of the run's own.
func (r *race) look() {
	if r.running() && r.seenAt != r.live.takenAt {
		r.seenAt = r.live.takenAt
		rival := r.rival()
		r.field = cmp.Or(rival.Field(r.live.present.Field.Trial), rival.Field(rival.Rates.Trial))
	}
}

func (r *race) build(f *ui.Frame) ui.Element {
	isTwin := r.View.Text(mines.Rival) == twin
	controls := ui.Wrap(
		form.Inline(r.Stage, mines.Rival),
		ui.If(isTwin, form.Inline(r.Stage, mines.TwinSetting)),
		ui.If(isTwin, form.Inline(r.Stage, mines.TwinValue)),
		form.Inline(r.Stage, mines.EqualExploration),
		form.Inline(r.Stage, mines.LogAxis),
	)
	switch {
	case r.err != nil:
		return ui.Rows(controls, ui.Note("race-note", "✗ "+r.err.Error(), ui.Body.In(f.Theme.Bad)))
	case !r.running():
		return ui.Rows(controls, ui.Note("race-note", "Pick a rival. It meets the same fields, trial by trial. BP-Q, the paper's rival, needs some 40,000 trials: set the speed to flat out.", ui.Body))
	case r.rival().Fault != "":
		return ui.Rows(controls, ui.Note("race-note", "✗ "+r.rival().Fault, ui.Body.In(f.Theme.Bad)))
	}
	return ui.Rows(controls, ui.Caption("race-note", r.standing()), r.pictures(f))
}

// pictures is the rival's field beside both curves.
func (r *race) pictures(*ui.Frame) ui.Element {
	if !r.running() {
		return ui.Note("race-none", "No rival has been picked.", ui.Body)
	}
	field := ui.Canvas(r.drawField).Wide(ui.NarrowWidth).MinHeight(ui.NarrowWidth)
	plot := ui.Canvas(func(f *ui.Frame, area ui.Rect) { r.Plot(f, area, "race-plot", r.plot()) }).Wide(ui.LargePicture)
	return ui.FirstFit(ui.Columns(field.Wider(2), plot.Wider(3)), plot.MinHeight(ui.SmallPicture+ui.Target))
}

func (r *race) standing() string {
	rival := r.rival()
	return fmt.Sprintf("After %s, %s has %s success, with ε at %s; your learner has %s, with ε at %s.",
		ui.Counted(rival.Rates.Trial, "trial"), r.name(), ui.Percent(rival.Rates.Success), ui.Fixed(rival.Epsilon, 3),
		ui.Percent(r.model().Rates().Success), ui.Fixed(r.model().Epsilon(), 3))
}

func (r *race) drawField(f *ui.Frame, area ui.Rect) {
	own := r.live.scene().Field
	field := r.field
	if r.Watchable() {
		field = r.rival().Field(own.Trial)
	}
	if field == nil {
		f.Text(area, "Catching up…", ui.Body.Quiet().Centered())
		return
	}
	g := newGround(f, area, field)
	g.firstColor = rivalColor
	phase := 1.0
	if r.Watchable() && field.Steps == own.Steps {
		phase = r.Phase(f.Still)
	}
	f.Figure(g.area, "rival-field", "The rival on the same field")
	g.drawGrid()
	g.drawThings(phase)
	if field.Over() && phase == 1 {
		g.drawBanner()
	}
}

func (r *race) plot() report.Plot {
	m := r.model()
	return report.Plot{
		Title:  "The race",
		X:      report.Axis{Label: "trial", Max: chart.Roomy(m.Rounds()), Log: r.View.On(mines.LogAxis)},
		Y:      report.Axis{Max: 1, Percent: true},
		Guides: []report.Guide{{At: paperMark}},
		Series: []report.Series{
			curve(m, mines.Success, m.Learner(), report.Line, successColor),
			curve(m, mines.Epsilon, "your ε", report.Dotted, successColor),
			r.successCurve(),
			r.epsilonCurve(),
		},
	}
}
