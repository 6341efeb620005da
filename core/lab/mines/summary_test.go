package mines_test

import (
	"strings"
	"testing"

	"github.com/resonance/resonance/core/lab/mines"
	"github.com/resonance/resonance/core/summary"
)

// summarySuccess gives the exported summaries of 8 runs to empty networks, on other fields.
func summarySuccess(t *testing.T, settings string, trials int) (mean float64) {
	t.Helper()
	const runs = 8
	for seed := range uint64(runs) {
		m := train(start(t, seed+1, settings), trials)
		text, err := mines.Lab.Exports[1].Write(m)
		must(t, err)
		read, mistakes := m.Language().Parse(string(text))
		if mistakes != nil || len(read) > summary.MostRules {
			t.Fatalf("got %v in\n%s", mistakes, text)
		}
		for _, r := range read {
			if signs := m.Language().Short(r); strings.Count(signs, "≤")+strings.Count(signs, "≥")+strings.Count(signs, "=") > 4 {
				t.Errorf("got over three conditions in %s", signs)
			}
		}
		fresh := session(t, seed+100, settings+" learning=false window=300")
		must(t, fresh.Set("rules", string(text)))
		mean += train(model(fresh), 300).Rates().Success / runs
	}
	return mean
}

func TestASummaryIsAsGoodAsItsNetwork(t *testing.T) {
	within(t, "tuned at 1,000", summarySuccess(t, "preset=tuned", 1000), 0.95, 1)
	within(t, "paper at 3,000", summarySuccess(t, "", 3000), 0.90, 1)
	within(t, "tuned at 5", summarySuccess(t, "preset=tuned", 5), 0, 0.5)
	within(t, "paper at 5", summarySuccess(t, "", 5), 0, 0.5)
}

func TestNoConditionIsThereOnlyToRankItsRule(t *testing.T) {
	text, err := mines.Lab.Exports[1].Write(train(start(t, 1, ""), 1000)) // the run of the lesson on rules
	must(t, err)
	if strings.Contains(string(text), "that way is blocked") || !strings.Contains(string(text), "IF Target=DRight THEN Move=DRight") {
		t.Errorf("got\n%s", text)
	}
}

func TestEveryNetworkHasASummaryThatReadsBack(t *testing.T) {
	for _, settings := range []string{"learner=r-falcon", "vehicles=3 current-bearing=true", "beta-state=0.3 fast-commit=false"} {
		for _, trials := range []int{0, 40} {
			m := train(start(t, 1, settings), trials)
			text, err := mines.Lab.Exports[1].Write(m)
			must(t, err)
			must(t, session(t, 1, settings).Set("rules", string(text)))
		}
	}
	if _, err := start(t, 1, "learner=bp-q").Pilot(0).Summarize(); err == nil {
		t.Error("got a summary of a learner without nodes")
	}
}

func TestValueSpreadsByRegionsAndByCells(t *testing.T) {
	count := func(v mines.ValueMap) (known, changed int) {
		for _, c := range v.Cells {
			if c.Known {
				known++
			}
			if c.Changed {
				changed++
			}
		}
		return known, changed
	}
	var knownToFalcon, knownToTable, largestRegion int
	for seed := range uint64(4) {
		s := mines.NewSpread(seed)
		if known, _ := count(s.Falcon); known > 0 {
			t.Fatalf("got %d known cells before the first step", known)
		}
		for range 150 {
			s.Step()
			_, changed := count(s.Falcon)
			largestRegion = max(largestRegion, changed)
			if u := s.Table.Update; u.Reward == 0 {
				near(t, "the value taught", u.Taught, 0.8*u.Next)
			}
		}
		known, _ := count(s.Falcon)
		knownToFalcon += known
		known, _ = count(s.Table)
		knownToTable += known
	}
	if knownToTable == 0 || knownToFalcon < 2*knownToTable || largestRegion < 4 {
		t.Errorf("got %d cells known against the table's %d, and at most %d changed at once", knownToFalcon, knownToTable, largestRegion)
	}
}
