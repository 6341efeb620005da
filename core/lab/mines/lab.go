// Package mines is the minefield lab: a learner, or one for each vehicle, meets an endless series
// of minefields.
//
// The [Model] joins core/minefield to an rl.Agent. It keeps the learning curves, takes edits by
// hand, and can look at the step that is about to be made ([Pilot.Peek], [Pilot.Explain]) without
// changing the run.
package mines

import (
	"github.com/resonance/resonance/core/lab"
	"github.com/resonance/resonance/core/lab/worlds"
	"github.com/resonance/resonance/core/param"
	"github.com/resonance/resonance/core/report"
	"github.com/resonance/resonance/core/turns"
)

// Lab is the minefield.
var Lab = &lab.Lab{
	Name:     "minefield",
	Title:    "Minefield",
	About:    "A vehicle with five sonars learns, by trial and error, to reach the target without hitting a mine.",
	Round:    "trial",
	Settings: settings,
	View:     display,
	Length: &param.Setting{
		Name: "trials", Label: "Trials", Kind: param.Whole, Default: "1000", Min: 1, Max: 1e9,
		Help: "How many trials to run.",
	},
	Exports: []lab.Export{
		rulesExport("rules", "The network as rules", exportNodes),
		rulesExport("summary", "A summary in a few rules", exportSummary),
	},
	Prepare:   prepare,
	New:       newModel,
	Upgrade:   upgrade,
	Summarize: summarize,
}

func newModel(seed uint64, values param.Values) (lab.Model, error) {
	if kind, other := worlds.Kinds[values.Text(World)]; other {
		return worlds.New(kind, seed, values, AnyWorldConfig)
	}
	return New(seed, values)
}

func summarize(runs []report.Report) report.Report {
	if _, other := runs[0].(worlds.Result); other {
		return worlds.Join(runs)
	}
	return joinResults(runs)
}

// rulesExport writes the minefield's rules in the given way. Another world has one way only: a rule for each node.
func rulesExport(name, label string, write func(*Model, turns.Pause) (string, error)) lab.Export {
	return lab.LongExport(name, label, "rules", func(m lab.Model, pause turns.Pause) ([]byte, error) {
		if other, ok := m.(*worlds.Model); ok {
			return []byte(other.Rules()), nil
		}
		text, err := write(m.(*Model), pause)
		return []byte(text), err
	})
}
