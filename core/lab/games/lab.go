// Package games is the lab for section 9.3 of "Adaptive cognitive systems". Agents learn the
// grid game or the pricing game, which is a [Model]; or matrix games are solved outright, which is
// a [Collection].
package games

import (
	"github.com/resonance/resonance/core/lab"
	"github.com/resonance/resonance/core/param"
	"github.com/resonance/resonance/core/report"
)

// The choices of the setting "game".
const (
	Grid    = "grid"
	Pricing = "pricing"
	Solve   = "solve"
)

// Lab is the Games lab.
var Lab = &lab.Lab{
	Name:     "games",
	Title:    "Games",
	About:    "Agents learn at once, by valuing each state as a small game between them.",
	Round:    "step",
	Settings: settings,
	View:     display,
	Length: &param.Setting{
		Name: "steps", Label: "Steps", Kind: param.Whole, Default: "30000", Min: 1, Max: 1e9,
		Help: "How many joint moves to make and learn from.",
	},
	Arguments: []string{"game", "file"},
	Exports: []lab.Export{
		{Name: "tables", Label: "Q-values or payoffs, as matrix games", Extension: "json", Write: exportTables},
	},
	New:       start,
	Prepare:   prepare,
	Summarize: summarize,
}

func start(seed uint64, v param.Values) (lab.Model, error) {
	if v.Text(Game) == Solve {
		return newCollection(v)
	}
	return newModel(seed, v)
}

func exportTables(m lab.Model) ([]byte, error) { return m.Learned() }

func summarize(runs []report.Report) report.Report {
	switch runs[0].(type) {
	case *GridReport:
		return newGridReport(joinRuns(report.Each[*GridReport](runs), func(r *GridReport) []GridRun { return r.Runs }))
	case *PricingReport:
		return newPricingReport(joinRuns(report.Each[*PricingReport](runs), func(r *PricingReport) []PricingRun { return r.Runs }))
	}
	return runs[0] // solving involves no chance
}

func joinRuns[Report, Run any](reports []Report, runsOf func(Report) []Run) (runs []Run) {
	for _, r := range reports {
		runs = append(runs, runsOf(r)...)
	}
	return runs
}

// StepsToLearn returns about how many steps of random play a game needs, with so many players, for
// greedy play to settle.
func StepsToLearn(game string, players int) int {
	if game == Pricing {
		return []int{2: 15_000, 3: 100_000}[players]
	}
	return []int{2: 15_000, 3: 100_000, 4: 1_000_000}[players]
}
