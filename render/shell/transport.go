package shell

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/resonance/resonance/core/lab"
	"github.com/resonance/resonance/render/stage"
	"github.com/resonance/resonance/render/ui"
)

// action is a button of the transport, and the key that does the same.
type action struct {
	ui.Control
	key string
	do  func()
}

func (a *App) actions() []action {
	s := a.Stage()
	model, round := s.Model(), s.Lab().Round
	rushing, _, _ := s.Rushing()
	play := action{ui.Control{ID: "play", Label: "Play", Hint: "Play or pause the run."}, " ", func() { s.Play(!s.Playing && !rushing) }}
	if s.Playing || rushing {
		play.Label = "Pause"
	} else if model.Done() {
		play.Label = "Replay"
	}
	skip := action{
		ui.Control{ID: "round", Label: strings.ToUpper(round[:1]) + round[1:], Hint: "Run to the end of this " + round + ".", Disabled: model.Done()},
		"t", func() { s.GoTo(lab.Goal{Rounds: s.Model().Rounds() + 1}, false, nil) },
	}
	if _, finite := model.(lab.Finite); finite {
		skip.Label, skip.Hint, skip.do = "Finish", "Run to the end.", s.Finish
	} else if leap := a.entries[a.current].Leap; leap > 0 || round == "step" {
		leap = cmp.Or(leap, 1000)
		skip.Label, skip.Hint = "+"+ui.Count(leap), "Run "+ui.Counted(leap, round)+" at once."
		skip.do = func() { s.GoTo(lab.Goal{Steps: s.Steps() + leap}, false, nil) }
	}
	return []action{
		play,
		{ui.Control{ID: "back", Label: "Back", Hint: "Take one step back.", Disabled: s.Steps() == 0}, "b", func() { s.GoTo(lab.Goal{Steps: s.Steps() - 1}, false, nil) }},
		{ui.Control{ID: "step", Label: "Step", Hint: "Make one step.", Disabled: model.Done()}, "s", s.StepOnce},
		skip,
		{ui.Control{ID: "restart", Label: "Restart", Hint: "Forget what was learned and begin again, with the settings as they are now."}, "r", func() { a.Fail(s.Restart(s.Settings())) }},
	}
}

// drawTransport returns the height that it took.
func (a *App) drawTransport(r ui.Rect) float64 {
	const seedWidth, speedWidth = 112, 270
	f, s := a.Frame, a.Stage()
	flow := ui.Flow{Area: r}
	for i, act := range a.actions() {
		if i == 0 && f.Primary(flow.Next(76), act.Control) || i > 0 && f.Button(flow.Next(f.ButtonWidth(act.Label)-2), act.Control) {
			act.do()
		}
	}
	rest := flow.Rest(seedWidth + 200)
	seed := rest.CutRight(seedWidth)
	rest.CutRight(ui.Gap)
	if rest.X > r.X {
		rest.CutLeft(ui.Gap)
	}
	if rushing, seconds, progress := s.Rushing(); rushing && seconds > 0.3 {
		a.drawProgress(rest.CutLeft(speedWidth), progress)
	} else {
		a.drawSpeed(rest.CutLeft(speedWidth))
	}
	if tools, ok := s.Screen.(stage.Toolbar); ok {
		tools.Tools(f, rest)
	}
	s.SeedBox(f, seed)
	return flow.Height()
}

func (a *App) drawProgress(r ui.Rect, progress float64) {
	f := a.Frame
	if f.Button(r.CutRight(72), ui.Control{ID: "cancel", Label: "Cancel", Hint: "Stop here."}) {
		a.Stage().Play(false)
	}
	if math.IsNaN(progress) {
		f.Text(r, "Running…", ui.Body)
		return
	}
	f.Text(r.CutRight(48), ui.Percent(progress), ui.Body.Centered())
	f.Fill(r.Pad(0, 12), 3, f.Theme.Line)
	f.Fill(r.Pad(0, 12).Intersect(r.CutLeft(r.W*progress)), 3, f.Theme.Accent)
}

// speeds returns the notches of the speed slider, and the one nearest to the present speed.
func (a *App) speeds() (notches []string, nearest int) {
	notches, rate := stage.Speed.Choices[1:], a.Stage().Rate()
	return notches, slices.IndexFunc(notches, func(notch string) bool {
		speed, err := strconv.ParseFloat(notch, 64)
		return err != nil || 1.4*speed >= rate
	})
}

func (a *App) changeSpeed(by int) {
	notches, nearest := a.speeds()
	a.Fail(a.Set(stage.Speed.Name, notches[min(max(nearest+by, 0), len(notches)-1)]))
}

func (a *App) drawSpeed(r ui.Rect) {
	f, rate := a.Frame, a.Stage().Rate()
	c := ui.Control{ID: stage.Speed.Name, Label: stage.Speed.Label, Hint: stage.Speed.Help, Value: "flat out"}
	if !math.IsInf(rate, 1) {
		c.Value = ui.Counted(int(math.Round(rate)), "step") + "/s"
	}
	r.CutLeft(f.Text(r, c.Label, ui.Body.In(f.Theme.Muted)).W + 4)
	f.Text(r.CutRight(104).Pad(2, 0), c.Value, ui.Body)
	notches, nearest := a.speeds()
	if notch, moved := f.Slider(r, c, ui.Range{Max: float64(len(notches) - 1), Whole: true}, float64(nearest)); moved {
		a.changeSpeed(int(notch) - nearest)
	}
}
