package experiment_test

import (
	"bytes"
	"encoding/gob"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/resonance/resonance/core/experiment"
	"github.com/resonance/resonance/core/lab"
	"github.com/resonance/resonance/core/lab/mines"
	"github.com/resonance/resonance/core/minefield"
)

// distantCrew has one hand, which hears and answers in gobs and makes few steps for each order.
// It drops every seventh order, and loses its hand with every hundredth.
type distantCrew struct {
	t    *testing.T
	hand experiment.Hand
	sent int
}

func (c *distantCrew) Size() int { return 1 }

func (c *distantCrew) Send(order experiment.Order) experiment.Errand {
	c.sent++
	if c.sent%100 == 0 {
		c.hand = experiment.Hand{}
	}
	news := experiment.News{Dropped: true}
	if c.sent%7 != 0 {
		order.Lead = byGob(c.t, order.Lead)
		steps := 0
		due := func() bool {
			steps++
			return steps > 300
		}
		c.hand.Perform(c.t.Context(), order, due, func(n experiment.News) { news = byGob(c.t, n) })
	}
	return func() experiment.News { return news }
}

func byGob[T any](t *testing.T, sent T) (got T) {
	gob.Register(mines.Lead{})
	gob.Register(mines.Standing{})
	var wire bytes.Buffer
	succeed(t, gob.NewEncoder(&wire).Encode(&sent))
	succeed(t, gob.NewDecoder(&wire).Decode(&got))
	return got
}

func succeed(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestACrewsRivalIsOneThatHasSeenOnlyTheRunAsItNowStands(t *testing.T) {
	contestant := mines.Contestant{Name: mines.RFalcon}
	leader, err := lab.Start(mines.Lab.NewRun())
	succeed(t, err)
	race, err := experiment.NewRace(leader.Run(), contestant.Lead(leader))
	succeed(t, err)
	crew := &distantCrew{t: t}

	change := func(step int, name, value string, until int) func() {
		return func() {
			leader.Seek(step)
			succeed(t, leader.Set(name, value))
			leader.Seek(until)
		}
	}
	for i, do := range []func(){
		change(900, "mines", "30", 3000),
		change(3000, "size", "12", 3000),
		change(3000, "size", "10", 5000), // a drag goes on
		func() { leader.Seek(2000) },
		func() { leader.Seek(5000) },
		change(4000, "mines", "3", 9000), // back and forth between two looks
		change(500, "size", "20", 9000),
		func() { succeed(t, leader.Restart(1, mines.Lab.Settings.Defaults())) },
	} {
		do()
		lead := contestant.Lead(leader)
		race.Follow(lead)
		for done := false; !done; {
			done, err = race.Delegate(crew)
			succeed(t, err)
		}
		fresh, err := experiment.NewRace(leader.Run(), lead)
		succeed(t, err)
		_, err = fresh.Advance(func() bool { return true })
		succeed(t, err)

		got := race.Standing().(mines.Standing)
		want := fresh.Standing().(mines.Standing)
		hidden := cmpopts.IgnoreUnexported(minefield.Field{}, minefield.Vehicle{})
		if diff := cmp.Diff(want, got, hidden, cmpopts.EquateEmpty()); diff != "" {
			t.Fatalf("after deed %d: %.2000s", i, diff)
		}
		for _, mine := range want.Field(lead.Trial).Mines {
			if !got.Field(lead.Trial).Mined(mine) {
				t.Fatalf("after deed %d, the sonars miss the mine at %v", i, mine)
			}
		}
	}
}
