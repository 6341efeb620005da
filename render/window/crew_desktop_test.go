//go:build !js

package window

import (
	"runtime"
	"testing"

	"github.com/resonance/resonance/core/experiment"
	"github.com/resonance/resonance/core/lab"
	"github.com/resonance/resonance/core/lab/mines"
)

func TestARivalComesLevelThoughAnotherRaceHasTakenItsHand(t *testing.T) {
	leader, err := lab.Start(mines.Lab.NewRun())
	if err != nil {
		t.Fatal(err)
	}
	leader.Seek(3000)
	crew := newCrew()
	var races []*experiment.Race
	for _, name := range []string{mines.Paper, mines.BPQ, mines.Tuned} {
		race, err := experiment.NewRace(leader.Run(), mines.Contestant{Name: name}.Lead(leader))
		if err != nil {
			t.Fatal(err)
		}
		_, _ = race.Delegate(crew) // the first call only sends
		races = append(races, race)
	}
	for done := false; !done; runtime.Gosched() {
		done, err = races[0].Delegate(crew)
		if err != nil {
			t.Fatal(err)
		}
	}
	if got, want := races[0].Standing().(mines.Standing).Rates, leader.Model().(*mines.Model).Rates(); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}
