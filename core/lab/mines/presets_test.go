package mines_test

import (
	"testing"

	"github.com/resonance/resonance/core/lab"
	"github.com/resonance/resonance/core/lab/mines"
)

const movedSliders = "alpha-state=10 gamma-action=0.05 rho-state=0.9 epsilon-decay=0 prune=true"

func TestChoosingAPresetLeavesNoSliderMoved(t *testing.T) {
	for _, preset := range []string{mines.Paper, mines.Tuned} {
		s := session(t, 1, "mines=12 "+movedSliders)
		if got := mines.Changed(s.Settings()); len(got) != 5 {
			t.Errorf("got %d changed settings, want 5", len(got))
		}
		must(t, s.Set("preset", preset))
		want := train(start(t, 1, "mines=12 preset="+preset), 50).Digest()
		if train(model(s), 50).Digest() != want || len(mines.Changed(s.Settings())) != 0 {
			t.Errorf("%s: got a run that still has %v changed", preset, mines.Changed(s.Settings()))
		}
	}
}

func TestRestoredKeepsTheLearnerAndTheWorld(t *testing.T) {
	v := mines.Restored(session(t, 1, "learner=bp-q size=20 epsilon-decay=0.001 hidden=3").Settings())
	if v.Real(mines.EpsilonDecay) != 0.00001 || v.Whole(mines.HiddenUnits) != 36 || v.Whole(mines.FieldSize) != 20 {
		t.Errorf("got ε falling by %v, %d hidden units and size %d", v.Real(mines.EpsilonDecay), v.Whole(mines.HiddenUnits), v.Whole(mines.FieldSize))
	}
}

func TestARivalIsWhatItsNameSays(t *testing.T) {
	leader := session(t, 4, "preset=tuned mines=12 "+movedSliders).Run()
	for name, settings := range map[string]string{
		mines.Paper: "", mines.Tuned: "preset=tuned", mines.BPQ: "learner=bp-q", mines.RFalcon: "learner=r-falcon",
	} {
		run, err := mines.Contestant{Name: name}.Run(leader)
		must(t, err)
		rival, err := lab.Start(run)
		must(t, err)
		if train(model(rival), 50).Digest() != train(start(t, 4, "mines=12 "+settings), 50).Digest() {
			t.Errorf("the rival %s kept something of the leader's", name)
		}
	}
}

func keepUp(race *mines.Race, lead mines.Lead) {
	race.HeadFor(lead)
	for race.KeepUp() {
	}
}

func TestARivalHasTheSameEpsilonAndFieldsThroughChangesAndRewinds(t *testing.T) {
	for _, every := range []int{1, 97} {
		s := session(t, 2, "")
		s.KeepHistory()
		contestant := mines.Contestant{Name: mines.Tuned, EqualExploration: true}
		race, err := mines.NewRace(s.Run(), contestant)
		must(t, err)
		changes := map[int][2]string{
			300: {"epsilon", "0.2"}, 700: {"epsilon", "0.9"}, 702: {"epsilon", "0.2"}, 900: {"size", "10"},
			1200: {"epsilon-decay", "0.002"}, 1500: {"learning", "false"}, 1700: {"learning", "true"}, 2100: {"epsilon-floor", "0.19"},
		}
		compared := 0
		for step := 1; step <= 4000; step++ {
			s.Step()
			if c, ok := changes[step]; ok {
				must(t, s.Set(c[0], c[1]))
			}
			if step == 3000 {
				s.Seek(800)
			}
			if step%every != 0 {
				continue
			}
			keepUp(race, contestant.Lead(s))
			if leader, rival := model(s), race.Rival(); rival.Rounds() == leader.Rounds() {
				compared++
				near(t, "the rival's ε", rival.Epsilon(), leader.Epsilon())
				if rival.Field().Target != leader.Field().Target || race.Err != nil {
					t.Fatalf("step %d: got another field, or %v", step, race.Err)
				}
			}
		}
		within(t, "comparisons", float64(compared), 2, 4000)
	}
}
