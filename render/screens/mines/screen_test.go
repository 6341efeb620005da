package mines_test

import (
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
	"testing"

	samples "github.com/resonance/resonance/assets/rules"
	lab "github.com/resonance/resonance/core/lab/mines"
	"github.com/resonance/resonance/core/minefield"
	"github.com/resonance/resonance/render/screens/mines"
	"github.com/resonance/resonance/render/shell/shelltest"
	"github.com/resonance/resonance/render/stage"
	"github.com/resonance/resonance/render/ui"
)

func open(link string) *shelltest.User { return shelltest.New("#paused=1&"+link, mines.Entry) }

func model(u *shelltest.User) *lab.Model { return u.Stage().Model().(*lab.Model) }

func label(u *shelltest.User, id string) string {
	c, _ := u.Frame.Find(id)
	return c.Label
}

func cell(u *shelltest.User, c minefield.Cell) ui.Point {
	size := float64(model(u).Field().Config.Size)
	return u.Place("field").At((float64(c.X)+0.5)/size, (float64(c.Y)+0.5)/size)
}

func freeCell(u *shelltest.User) (c minefield.Cell) {
	for c = (minefield.Cell{X: 5, Y: 5}); model(u).Field().Free(c) != nil; {
		c.X++
	}
	return c
}

func TestAVisitorSeesABirthAResonanceAndAResetAndThenThePapersMarkWithinAMinute(t *testing.T) {
	u := shelltest.New("", mines.Entry)
	captions := []string{"The first node is born.", "Resonance.", "Reset.", "F2 fills."}
	for seconds := 0.0; model(u).Rounds() < 100 || model(u).Rates().Success <= 0.9; seconds += 0.5 {
		u.Wait(0.5)
		if len(captions) > 0 && strings.HasPrefix(label(u, "network-sentence"), captions[0]) {
			t.Logf("%v s: %s", seconds, label(u, "network-sentence"))
			captions = captions[1:]
		}
		if seconds > 60 {
			t.Fatalf("after a minute it is at trial %d with %v", model(u).Rounds(), model(u).Rates().Success)
		}
	}
	if len(captions) > 0 {
		t.Errorf("never saw %q", captions)
	}
}

func TestEverySliderIsFeltWithinThreeSecondsAtAnyPointOfARun(t *testing.T) {
	for _, trials := range []int{0, 2000} {
		for _, slider := range []string{"alpha-state", "beta-state", "gamma-action", "rho-state"} {
			u := shelltest.New(fmt.Sprint("#v=2&trials=", trials), mines.Entry)
			u.Wait(8)
			u.Slide(slider, 0.7)
			u.Wait(3)
			if got := label(u, "effect"); !strings.HasPrefix(got, "Since you ") {
				t.Errorf("three seconds after %s was moved at trial %d, the line says %q", slider, trials, got)
			}
		}
	}
}

func TestASliderOverridesNeitherAPauseNorAChosenSpeed(t *testing.T) {
	for link, most := range map[string]int{"#trials=50&paused=1": 0, "#trials=50&speed=4": 13} {
		u := shelltest.New(link, mines.Entry)
		before := model(u).Steps()
		u.Slide("rho-state", 0.7)
		u.Wait(3)
		if got := model(u).Steps() - before; got > most {
			t.Errorf("%s: it made %d steps, want at most %d", link, got, most)
		}
	}
}

func TestVigilanceChangesTheSearchOnShowAtOnce(t *testing.T) {
	u := open("trials=300")
	u.Click("network-stage/test")
	u.Enter("rho-state/typed", "0.45")
	u.Wait(2)
	if !strings.Contains(u.Text(), "ρ 0.45") {
		t.Errorf("the gauge does not show the new vigilance:\n%s", u.Text())
	}
}

func TestChangedSettingsAreNamedAndCanBeRestored(t *testing.T) {
	u := open("trials=20")
	u.Slide("rho-state", 0.7)
	u.Click("restore-preset")
	if got := u.Stage().Settings().Real(lab.State.Rho); got != 0.2 || label(u, "restore-preset") != "" {
		t.Errorf("ρ is %v, and the screen says %q", got, label(u, "restore-preset"))
	}
}

func TestDraggingAMineMovesIt(t *testing.T) {
	u := open("panel=hands")
	from := model(u).Field().Mines[0]
	to := freeCell(u)
	u.Drag(cell(u, from), cell(u, to))
	if field := model(u).Field(); len(field.Mines) != 10 || field.Mined(from) || !field.Mined(to) {
		t.Errorf("got the mines %v after dragging %v to %v", field.Mines, from, to)
	}
}

func TestAPickedNodeDoesNotOutliveItsRun(t *testing.T) {
	u := open("panel=nodes&trials=30")
	u.Drag(u.Place("nodes").At(0.5, 0.1))
	u.Enter("seed", "2")
	u.Run(200)
	if got := label(u, "nodes-note"); !strings.Contains(got, "Pick one") {
		t.Errorf("with a new seed the list says %q", got)
	}
}

func TestTheLastTrialIsShownWithItsOwnMove(t *testing.T) {
	u := open("trials=1")
	u.Wait(2)
	u.Click("last-trial")
	scene, _ := model(u).Pilot(0).LastTrial()
	if want := "Why did it go " + lab.MoveWords[scene.Decision.Move] + "?"; !strings.Contains(u.Text(), want) {
		t.Errorf("the screen does not ask %q:\n%s", want, u.Text())
	}
}

func TestTheSummarySaysThatThereIsNoneOnlyOnceItHasLooked(t *testing.T) {
	for link, want := range map[string]string{"v=2&trials=300": "come down to", "v=2&paused=1": "Nothing"} {
		u := open(link)
		u.Fail(u.Stage().Set("panel", "summary"))
		u.Frame.Again()
		u.Glance()
		if got := label(u, "summary"); !strings.Contains(got, "Working") {
			t.Errorf("%s: at first it reads %q", link, got)
		}
		u.Arrive()
		if got := label(u, "summary"); !strings.Contains(got, want) {
			t.Errorf("%s: at last it reads %q, want %q", link, got, want)
		}
	}
}

func TestTheSummaryAndTheSpreadingComeByThemselves(t *testing.T) {
	u := open("v=2&preset=tuned&trials=300&panel=summary")
	if got := label(u, "summary/1"); !strings.Contains(got, "When ") {
		t.Errorf("the first rule reads %q", got)
	}
	u.Click("panel-spreading")
	u.Click("spreading-quick")
	u.Wait(5)
	figures := map[string]float64{}
	for _, figure := range u.Stage().Screen.(stage.Measurer).Figures() {
		figures[figure.Name] = figure.Value
	}
	if figures["spreading.known"] <= figures["spreading.table_known"] {
		t.Errorf("the network knows no more cells than the table: %v", figures)
	}
}

func TestAnExperimentSurvivesAReload(t *testing.T) {
	u := open("panel=experiments&seeds=2&length=100")
	u.Click("run-seeds")
	u.Arrive()
	want := figure(u, "Mean", "TD-FALCON")
	u.Reload()
	u.Arrive()
	if got := figure(u, "Mean", "TD-FALCON"); got != want || len(want) < 100 {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestEveryPanelIsTidy(t *testing.T) {
	for _, link := range []string{
		"", "channels=1&show-hit-mine=1&show-out-of-time=1&show-epsilon=1", "panel=cycle", "panel=nodes", "panel=rules", "panel=hands&overlay=1",
		"panel=race&race=twin", "panel=experiments", "panel=more", "panel=cycle&preset=tuned", "panel=nodes&learner=bp-q", "vehicles=4&size=40&capacity=20", "presenter=1",
		"panel=summary", "panel=spreading", "learner=q-table", "learner=bp-q", "full=network", "picture=network", "learner=r-falcon&reward=immediate",
	} {
		u := open(link + "&trials=150")
		u.Click("step")
		u.Wait(2)
		for _, fault := range u.Inspect() {
			t.Errorf("%s: %s", link, fault)
		}
	}
}

func TestSlidersAtEitherEnd(t *testing.T) {
	u := open("channels=1&capacity=300")
	for _, end := range []float64{0, 1, 0} {
		for _, parameter := range []string{"rho", "gamma", "alpha", "beta"} {
			for _, channel := range []string{"state", "action", "reward"} {
				u.Slide(parameter+"-"+channel, end)
				u.Run(8)
				if u.Broken() != nil || u.Failed() {
					t.Fatalf("%s-%s at %v: %v %s", parameter, channel, end, u.Broken(), u.Message())
				}
			}
		}
	}
	if !strings.Contains(u.Text(), "Full: 300 nodes") || !strings.Contains(u.Text(), "β learning rate, reward 1.00 → 0.00") {
		t.Errorf("the screen shows neither that the network is full nor the last change:\n%s", u.Text())
	}
}

func TestWatchingNeverChangesTheRun(t *testing.T) {
	u := open("panel=cycle&overlay=1&race=bp-q&show-seeds=1&trials=60")
	for range 150 {
		u.Click("cycle-next")
	}
	for i := range 3 {
		u.Click("run-until")
		u.Click(fmt.Sprint("run-until/", i))
		u.Arrive()
		if want := []string{"Reset:", "appears in F2", "It hits a mine"}[i]; !strings.Contains(label(u, "cycle-story")+label(u, "update-formula/Act"), want) {
			t.Errorf("Run until stops at %q, want %q", label(u, "cycle-story"), want)
		}
	}
	u.Click("panel-close")
	u.Click("why-other")
	u.Click("back")
	u.Arrive()
	if blind := open(fmt.Sprint("at=", model(u).Steps())); model(blind).Digest() != model(u).Digest() {
		t.Errorf("watched, the digest is %s; unwatched, %s", model(u).Digest(), model(blind).Digest())
	}
}

var decimal = regexp.MustCompile(`−?\d+(\.\d+)?(e-\d+)?`)

// TestTheSumsOnScreenAddUp reads the numbers off the screen, and does each sum again.
func TestTheSumsOnScreenAddUp(t *testing.T) {
	sums := map[*regexp.Regexp]func(x []float64) (got, want float64){
		regexp.MustCompile(`^\w+: \S+ × \S+ / \(`):       func(x []float64) (float64, float64) { return x[4], x[0] * x[1] / (x[2] + x[3]) },
		regexp.MustCompile(`^\w+: \S+ / \S+ = `):         func(x []float64) (float64, float64) { return x[2], x[0] / x[1] },
		regexp.MustCompile(`^\w+: \S+ × \S+ \+ `):        func(x []float64) (float64, float64) { return x[4], x[0]*x[1] + x[2]*x[3] },
		regexp.MustCompile(`^\S+ \+ \S+ × \S+ − `):       func(x []float64) (float64, float64) { return x[4], x[0] + x[1]*x[2] - x[3] },
		regexp.MustCompile(`^\S+ \+ \S+ × \S+ × \(1 − `): func(x []float64) (float64, float64) { return x[5], x[0] + x[1]*x[2]*(1-x[4]) },
	}
	u := open("panel=cycle&beta-state=0.7&trials=40")
	seen := map[*regexp.Regexp]bool{}
	for range 250 {
		u.Click("cycle-next")
		for line := range strings.Lines(label(u, "cycle-sums") + "\n" + label(u, "update-numbers/TD error") + "\n" + label(u, "update-numbers/Teach")) {
			var numbers []float64
			for _, text := range decimal.FindAllString(line, -1) {
				x, _ := strconv.ParseFloat(strings.Replace(text, "−", "-", 1), 64)
				numbers = append(numbers, x)
			}
			for pattern, sum := range sums {
				if pattern.MatchString(line) {
					if got, want := sum(numbers); math.Abs(got-want) > 0.003 {
						t.Errorf("%q should come to %v", line, want)
					}
					seen[pattern] = true
				}
			}
		}
	}
	if len(seen) != len(sums) {
		t.Errorf("saw %d kinds of sum, want %d", len(seen), len(sums))
	}
}

func TestRewindingReplaysEveryKindOfChange(t *testing.T) {
	u := open("panel=hands&trials=30")
	u.Wait(2)
	u.Drag(cell(u, freeCell(u)))
	u.Drag(cell(u, model(u).Field().Vehicles[0].Cell), cell(u, freeCell(u)))
	u.Drag(cell(u, model(u).Field().Target), cell(u, minefield.Cell{X: 15, Y: 15}))
	u.Press("w")
	u.Slide("rho-state", 0.5)
	u.Run(30)
	u.Receive("ten.rules", []byte(samples.Ten), false, nil)
	u.Click("insert-rules")
	u.Click("panel-nodes")
	u.Click("nodes")
	u.Click("delete-node")
	u.Run(200)
	if got := len(u.Stage().Marks()); got != 7 || u.Failed() {
		t.Fatalf("got the changes %v and %q, want 7", u.Stage().Marks(), u.Message())
	}
	want := model(u).Digest()
	for _, share := range []float64{0.05, 1} {
		u.Slide("rewind", share)
		u.Arrive()
	}
	if model(u).Digest() != want {
		t.Errorf("after rewinding, the digest is %s, want %s", model(u).Digest(), want)
	}
	u.Slide("rewind", 0.5)
	u.Arrive()
	u.Slide("rho-state", 0.9)
	u.Run(10)
	if !strings.Contains(u.Text(), "before the change") {
		t.Error("the earlier curve is not left as a ghost")
	}
}

func TestMistakesKeepTheTextAndTheOtherRules(t *testing.T) {
	u := open("panel=rules")
	text := "IF FrontSonar=1 THEN Move=Left\nIF FrontSonar=1 THEN Move=Up"
	u.Type("draft", text)
	u.Click("insert-rules")
	if got := label(u, "rule-mistakes"); !strings.Contains(got, "line 2") || !strings.Contains(got, "DRight") || model(u).Network().Len() != 1 || u.Stage().View.Text(lab.Draft) != text {
		t.Errorf("got %q and %d nodes, want line 2 with the valid moves, and one node", got, model(u).Network().Len())
	}
}

func figure(u *shelltest.User, title, series string) string {
	for _, plot := range u.Stage().Plots {
		for _, s := range plot.Series {
			if strings.HasPrefix(plot.Title, title) && strings.HasPrefix(s.Name, series) {
				return fmt.Sprint(s.X, s.Y)
			}
		}
	}
	return "no " + series
}

func TestAnIdenticalRivalKeepsLevelThroughChangesAndRewinds(t *testing.T) {
	u := open("panel=race&race=paper&trials=50")
	for _, do := range []func(){func() { _ = u.Set("mines", "40") }, func() { u.Slide("rewind", 0.3) }} {
		do()
		u.Arrive()
		u.Run(90)
		if own, rival := figure(u, "The race", "TD-FALCON"), figure(u, "The race", "rival"); own != rival {
			t.Errorf("the curves differ:\n%s\n%s", own, rival)
		}
	}
}

func TestASweepGivesACurveForEachValue(t *testing.T) {
	u := open("panel=experiments&seeds=3&length=100&values=0.1,0.9")
	u.Click("run-sweep")
	u.Arrive()
	if low, high := figure(u, "Mean", "rho-state=0.1"), figure(u, "Mean", "rho-state=0.9"); low == high || len(high) < 200 || u.Inspect() != nil {
		t.Errorf("got the curves %s and %s, and %v", low, high, u.Inspect())
	}
}

func TestDeletingTheOnlyNode(t *testing.T) {
	u := open("panel=nodes&at=1")
	u.Drag(u.Place("nodes").At(0.5, 0.05))
	u.Click("delete-node")
	if u.Broken() != nil || model(u).Network().Len() != 0 {
		t.Errorf("got %v and %d nodes, want none", u.Broken(), model(u).Network().Len())
	}
}

func TestAVehicleThatHasStoppedHasNoNodeBehindIt(t *testing.T) {
	u := open("vehicles=3&learning=false&mines=80&panel=cycle")
	for model(u).Field().Vehicles[0].Status == minefield.UnderWay && u.Crash() == "" {
		u.Click("step")
	}
	if u.Broken() != nil || label(u, "why-node") != "" {
		t.Errorf("got %v and %q", u.Broken(), label(u, "why-node"))
	}
}

func TestALargeNetworksSearchIsToldInFullOncePaused(t *testing.T) {
	u := open("v=2&rho-state=1&trials=100&speed=8")
	u.Arrive()
	u.Click("play")
	for range 5 {
		u.Wait(0.7)
		u.Click("play")
		u.Arrive()
		pilot := model(u).Pilot(0)
		full := pilot.Explain().Learning
		if brief := pilot.Glance().Learning; brief.ID != full.ID || brief.Result != full.Result {
			t.Errorf("a glance ends in %v, and the full trace in %v", brief.Result, full.Result)
		}
		if got := label(u, "network-sentence"); full.Resets > 1 && !strings.Contains(got, ui.Counted(full.Resets, "reset")) {
			t.Errorf("got %q, want %d resets", got, full.Resets)
		}
		u.Click("play")
	}
}
