// Package classify is the Classes lab: learning by association and by instruction, sections 4 and 5
// of the paper.
//
// ARAM learns a row's features and its answer, a class or numbers, through separate channels. Only
// the features choose the winner. If the winner's answer is wrong it is reset, and match tracking
// raises the features' vigilance just enough to look for a closer box.
package classify

import (
	"github.com/resonance/resonance/core/lab"
	"github.com/resonance/resonance/core/lab/dataset"
	"github.com/resonance/resonance/core/lab/trained"
	"github.com/resonance/resonance/core/param"
	"github.com/resonance/resonance/core/report"
)

// Lab is the Classes lab.
var Lab = &lab.Lab{
	Name:      labName,
	Title:     "Classes",
	Round:     "row",
	About:     "Each box learns a class, and a wrong guess raises vigilance until a closer box is found or made.",
	Settings:  dataset.Settings("circle", settings...),
	View:      display,
	Arguments: []string{dataset.TableFile.Name},
	Exports: []lab.Export{
		lab.LongExport("predictions", "Each row's prediction", "csv", exportPredictions),
		lab.LongExport("confusion", "Confusion matrix", "csv", exportConfusion),
		lab.LongExport("rules", "Categories as rules", "rules", exportRules),
		lab.LongExport("summary", "A summary in a few rules", "rules", exportSummary),
		lab.LongExport("reasons", "The rules behind the predictions", "csv", exportReasons),
		trained.Export(exportModel),
	},
	Plots: []lab.Plot{{
		Name:  "boxes",
		Label: "The categories over the points",
		Draw:  func(m lab.Model) (report.Plot, error) { return m.(*Model).Picture(m.(*Model).set.Plane()), nil },
	}, {
		Name:  "confusion",
		Label: "Confusion matrix",
		Draw:  func(m lab.Model) (report.Plot, error) { return m.(*Model).Result().ConfusionPlot() },
	}},
	New:       func(seed uint64, v param.Values) (lab.Model, error) { return New(seed, v) },
	Prepare:   prepare,
	Upgrade:   upgrade,
	Redact:    dataset.Redact,
	Summarize: summarize,
}

const labName = "classify"
