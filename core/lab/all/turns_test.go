package all_test

import (
	"bytes"
	"testing"

	"github.com/resonance/resonance/core/lab"
	"github.com/resonance/resonance/core/lab/all"
	"github.com/resonance/resonance/core/lab/trained"
	"github.com/resonance/resonance/core/report"
)

// largeNetworks make more JSON than one turn takes.
var largeNetworks = []string{
	"lab=cluster&size=2000&rho=0.99",
	"lab=cluster&size=2000&model=hypersphere&rho=0.995",
	"lab=classify&size=2000&rho=0.99",
	"lab=classify&size=2000&model=hypersphere&rho=0.995",
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func played(t *testing.T, run lab.Run, steps int) *lab.Session {
	t.Helper()
	s, err := lab.Start(run)
	check(t, err)
	for range steps {
		s.Step()
	}
	return s
}

func runOf(t *testing.T, settings string) lab.Run {
	t.Helper()
	link, err := all.Labs.ReadLink("#v=2&" + settings)
	check(t, err)
	return link.Run
}

func TestARunThatGoesOnIsSavedAsItWas(t *testing.T) {
	for _, settings := range append([]string{"lab=minefield&rho-state=1"}, largeNetworks...) {
		s := played(t, runOf(t, settings), 1000)
		want, err := s.Save()
		check(t, err)
		got, err := s.SaveInTurns(func() { s.Step() })
		check(t, err)
		if !bytes.Equal(got, want) || s.Steps() < 1003 {
			t.Errorf("%s: got %d bytes with %d pauses, want the same %d", settings, len(got), s.Steps()-1000, len(want))
		}
	}
}

func TestLearningOnTopOfAModelLeavesItAsItWasForTheNextRun(t *testing.T) {
	for _, settings := range largeNetworks {
		run, err := trained.From(played(t, runOf(t, settings), 1000))
		check(t, err)
		run.Settings, err = run.Settings.With("rho", "0.5")
		check(t, err)
		run.Settings, err = run.Settings.With("table", "x,y,label\n0.1,0.2,a\n0.5,0.5,b\n0.9,0.4,a\n")
		check(t, err)
		run.Prepare(func() {})
		before, err := played(t, run, 0).Model().Learned()
		check(t, err)
		changed, err := played(t, run, 3).Model().Learned()
		check(t, err)
		again, err := played(t, run, 0).Model().Learned()
		check(t, err)
		if bytes.Equal(changed, before) || !bytes.Equal(again, before) {
			t.Errorf("%s: nothing was learned, or it has stayed", settings)
		}
	}
}

func TestResultsWrittenInTurnsAreTheSheet(t *testing.T) {
	for _, settings := range []string{"lab=cluster", "lab=cluster&trace=true", "lab=classify", "lab=classify&folds=3"} {
		r := played(t, runOf(t, settings), 100).Model().Report()
		want, err := r.Sheet().CSV()
		check(t, err)
		got, err := r.(report.Long).CSVInTurns(func() {})
		check(t, err)
		if !bytes.Equal(got, want) {
			t.Errorf("%s: got %.200s, want %.200s", settings, got, want)
		}
	}
}

func TestRulesThatWereReadAheadAreReadAgainInOtherWords(t *testing.T) {
	for _, c := range []struct{ rules, fits, misfits string }{
		{"IF Heading=North THEN Move=Left", "lab=minefield&current-bearing=true", "lab=minefield"},
		{"IF petal_length ≤ 2 THEN label = setosa", "lab=classify&data=iris", "lab=classify"},
	} {
		for _, settings := range []string{c.fits, c.misfits, c.fits} {
			run := runOf(t, settings)
			var err error
			run.Settings, err = run.Settings.With("rules", c.rules)
			check(t, err)
			run.Prepare(func() {})
			if _, err := lab.Start(run); (err == nil) != (settings == c.fits) {
				t.Errorf("%s with %s: got %v", c.rules, settings, err)
			}
		}
	}
}
