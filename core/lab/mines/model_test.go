package mines_test

import (
	"encoding/json"
	"errors"
	"math/rand/v2"
	"strings"
	"testing"

	samples "github.com/resonance/resonance/assets/rules"
	"github.com/resonance/resonance/core/lab/mines"
	"github.com/resonance/resonance/core/minefield"
	"github.com/resonance/resonance/core/param"
)

func TestAStepThatAddsNoNodeAllocatesNothing(t *testing.T) {
	for _, settings := range []string{"", "learner=r-falcon", "learner=bp-q", "vehicles=2 moving-target=true", "preset=tuned"} {
		m := train(start(t, 1, settings), 100)
		for range 300 {
			grew := false
			allocations := testing.AllocsPerRun(1, func() { m.Step(); grew = m.Last().NewNode })
			if allocations > 0 && !grew {
				t.Fatalf("%q: step %d allocated %v times", settings, m.Steps(), allocations)
			}
		}
	}
}

func TestAnySettingAtEitherEndAtAnyMoment(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for round := range 24 {
		s := session(t, uint64(round), []string{"", "preset=tuned", "learner=r-falcon", "learner=bp-q", "learner=q-table", "vehicles=10 size=8"}[round%6])
		if model(s).Network() != nil && round%4 == 0 {
			must(t, s.Edit(mines.InsertRules(samples.Ten)))
		}
		for range 60 {
			setting := mines.Lab.Settings[random.IntN(len(mines.Lab.Settings))]
			ends := map[param.Kind][]string{param.Switch: {"true", "false"}, param.Choice: setting.Choices}[setting.Kind]
			if ends == nil {
				ends = []string{param.Format(setting.Min), param.Format(setting.Max)}
			}
			if setting.Restart && random.IntN(4) > 0 || setting.Kind == param.File || setting.Name == mines.World.Name {
				continue
			}
			if err := s.Set(setting.Name, ends[random.IntN(len(ends))]); err != nil && !strings.Contains(err.Error(), "must be") {
				t.Fatal(err)
			}
			s.Seek(s.Steps() + 12)
			model(s).Pilot(0).Explain()
		}
		learned(t, s.Model()) // JSON refuses NaN
		_, err := json.Marshal(s.Model().Report())
		must(t, err)
		for _, setting := range mines.Lab.Settings {
			if setting.Idle != nil {
				setting.Idle(s.Settings())
			}
		}
	}
}

func TestAFullNetworkMakesRoomAndKeepsItsRules(t *testing.T) {
	m := start(t, 1, "capacity=40 rho-state=1")
	must(t, m.Edit(mines.InsertRules(samples.Table2)))
	if net := train(m, 100).Network(); !net.Full() || net.Len() != 40 || !net.Node(2).Rule {
		t.Errorf("got %d nodes, the third being %+v", net.Len(), net.Node(2))
	}
}

func TestHistoryIsBounded(t *testing.T) {
	m := train(start(t, 1, "learning=false max-steps=1 window=1"), 100000)
	curve := m.Curve()
	if len(curve) > 1024 || curve[30].Trial != 31 || curve[len(curve)-1].Trial < 99000 || m.Size() > 1<<20 {
		t.Errorf("got %d points up to trial %d, in %d bytes", len(curve), curve[len(curve)-1].Trial, m.Size())
	}
}

func TestEpsilonFallsFromWhereItIsSet(t *testing.T) {
	s := session(t, 1, "")
	reach(s, 100)
	near(t, "ε after 100 trials", model(s).Epsilon(), 0.45)
	must(t, s.Set("epsilon", "0.02"))
	near(t, "ε when set", model(s).Epsilon(), 0.02)
	reach(s, 200)
	near(t, "ε at its floor", model(s).Epsilon(), 0.005)
	must(t, s.Set("epsilon", "0"))
	reach(s, 210)
	near(t, "ε set to 0", model(s).Epsilon(), 0)
}

func TestFrozenLearnsNothing(t *testing.T) {
	s := session(t, 1, "prune=true")
	reach(s, 50)
	must(t, s.Set("learning", "false"))
	before := learned(t, s.Model())
	reach(s, 100)
	if learned(t, s.Model()) != before || model(s).Epsilon() != 0 {
		t.Error("a frozen learner changed, or explored")
	}
}

func TestDrivingTeaches(t *testing.T) {
	m := start(t, 1, "mines=0 epsilon=0")
	here := minefield.Cell{X: 8, Y: 8}
	must(t, m.Edit(mines.PlaceTarget(minefield.Cell{})))
	must(t, m.Edit(mines.PlaceVehicle(0, here, minefield.North)))
	must(t, m.Edit(mines.AddMine(here.Next(minefield.East))))
	must(t, m.Edit(mines.Drive(0, minefield.Right)))
	if d := m.Pilot(0).Peek(); d.Reason != mines.Driven {
		t.Errorf("got %+v, want a driven move", d)
	}
	m.Step()
	got := m.Language().Format(m.Pilot(0).Rule(0))
	const want = "IF LeftSonar=1/9 ∧ DLeftSonar=1/9 ∧ FrontSonar=1/9 ∧ DRightSonar=0.125 ∧ RightSonar=1.0 ∧ Target=DLeft THEN Move=Right (Q=0.38)"
	if got != want || m.Ended().Vehicles[0].Status != minefield.HitMine {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestARuleSpeaksOnlyWhereItHolds(t *testing.T) {
	m := start(t, 1, "mines=60")
	must(t, m.Edit(mines.InsertRules("IF FrontSonar<1 AND Target=Front|Left THEN Move=Front|Left (Q=0.7)")))
	for o := range m.Pilot(0).Survey(minefield.North) {
		bearing := minefield.BearingNames[m.Field().Bearing(o.Cell, o.Heading)]
		holds := m.Field().Sonars(o.Cell, o.Heading)[minefield.Front] > 1 && (bearing == "Front" || bearing == "Left")
		for move, v := range o.Values {
			if want := holds && (move == minefield.Front || move == minefield.Left); v.Rule != want || (v.Q == 0.7) != want {
				t.Fatalf("at %v, move %d: got %+v", o.Cell, move, v)
			}
		}
	}
}

func TestBadEditsAreRefusedAndChangeNothing(t *testing.T) {
	m := train(start(t, 1, "capacity=9"), 5)
	before := m.Clone()
	for _, c := range [][3]string{
		{"teleport", "", "no setting or edit"}, {mines.EditDrive, "0.5", "from 0 to 4"}, {mines.EditDrive, "1.2", "the vehicle must be"},
		{mines.EditDrive, "left", "VEHICLE.MOVE"}, {mines.EditVehicle, "0.-1.3.0", "off the field"}, {mines.EditTarget, "16.0", "off the field"},
		{mines.EditRemoveMine, "99.99", "no mine"}, {mines.EditDeleteNode, "0.9999", "no node"}, {mines.EditAddMine, "1.2.3", "X.Y"},
		{mines.EditRules, "# nothing", "no rule"}, {mines.EditRules, "IF Sonar", "line 1, column 4"}, {mines.EditRules, samples.Ten, "capacity of 9"},
	} {
		if err := m.Edit(c[0], c[1]); err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("%s %.20q: got %v, want %q", c[0], c[1], err, c[2])
		}
	}
	if learned(t, train(m, 10)) != learned(t, train(before.(*mines.Model), 10)) {
		t.Error("a refused edit changed the run")
	}
}

func TestAMistakeInTheRulesFileStopsTheRun(t *testing.T) {
	err := session(t, 1, "").Set("rules", samples.Wrong+"IF Target=Ahead THEN Move=Front")
	if _, ok := errors.AsType[*param.ContentError](err); !ok || !strings.Contains(err.Error(), "line 3, column 11") {
		t.Errorf("got %v", err)
	}
}

func TestRunsFromOneFileOfRulesShareNothing(t *testing.T) {
	for _, settings := range []string{"", "rho-state=0.9", "vehicles=2", "vehicles=2 share-network=true", "learner=r-falcon"} {
		byHand := session(t, 1, settings)
		must(t, byHand.Edit(mines.InsertRules(samples.Wrong)))
		want := learned(t, train(model(byHand), 50))
		for run := range 2 {
			s := session(t, 1, settings)
			must(t, s.Set("rules", samples.Wrong))
			if learned(t, train(model(s), 50)) != want {
				t.Errorf("%q: run %d differs from one whose rules were inserted by hand", settings, run)
			}
		}
	}
}

func FuzzEdit(f *testing.F) {
	f.Add(mines.EditVehicle, "1.0.0.7")
	f.Add(mines.EditRemoveMine, "3.4")
	f.Add(mines.EditRules, "IF FrontVehicle>0 ∧ Target=Any THEN Move=Any (Q=0, learned)")
	f.Fuzz(func(t *testing.T, name, value string) {
		m := start(t, 1, "vehicles=2 size=8")
		if m.Edit(name, value) == nil {
			learned(t, train(m, 2))
		}
	})
}
