package boxes_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/resonance/resonance/core/lab/dataset"
	"github.com/resonance/resonance/core/lab/dataset/datasettest"
	"github.com/resonance/resonance/core/turns"
	"github.com/resonance/resonance/render/shell/shelltest"
)

// largeTable returns one that no other test has had read.
func largeTable(t *testing.T) string {
	return strings.Replace(datasettest.Cubes(20_000), ",", t.Name()+",", 1)
}

func changeSlowly(u *shelltest.User, name, value string) {
	s := u.Stage()
	s.Fail(s.WhenReadyFor(name, value, func() error { return s.Set(name, value) }))
}

func TestAChangeThatTakesLongLeavesTheRunUntilItIsReadyAndOnlyTheLatestCounts(t *testing.T) {
	u := open("lab=cluster")
	_ = u.Set("table", largeTable(t))
	restarts := u.Stage().Restarts()
	changeSlowly(u, "noise", "0.11")
	changeSlowly(u, "rho", "0.5")
	changeSlowly(u, "noise", "0.12")
	if !u.Occupied() || u.Stage().Restarts() != restarts {
		t.Fatal("the change was made at once")
	}
	u.Do()
	settings := u.Stage().Settings()
	got := fmt.Sprint(settings.Real(dataset.Noise), settings.Real(dataset.Rho), u.Stage().Restarts()-restarts)
	if got != "0.12 0.5 2" {
		t.Errorf("got the noise, ρ and restarts %s", got)
	}
	u.Undo()
	if noise := u.Stage().Settings().Real(dataset.Noise); noise != 0 {
		t.Errorf("after Undo the noise is %v", noise)
	}
}

func TestLoadIsSetBetweenFrames(t *testing.T) {
	u := open("lab=cluster")
	var outcomes []error
	note := func(err error) { outcomes = append(outcomes, err) }
	u.Load("table", func(turns.Pause) string { return largeTable(t) }, note)
	u.Load("rho", func(turns.Pause) string { return "7" }, note)
	u.Do()
	if len(outcomes) != 2 || outcomes[0] != nil || outcomes[1] == nil || model(u).Set().Train.Len() != 20_000 {
		t.Errorf("got %v, and %d rows", outcomes, model(u).Set().Train.Len())
	}
}
