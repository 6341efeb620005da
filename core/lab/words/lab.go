// Package words is the lab that finds kinds of word from the company they keep, after section 9.4
// of "Adaptive cognitive systems" by Honkela and others.
//
// It counts which word follows which in a text, and looks at those counts in three ways: ICA gives
// each word a value on several features, fuzzy ART sorts the words by these features, and a
// self-organizing map gives each word one place.
package words

import (
	"github.com/resonance/resonance/core/lab"
	"github.com/resonance/resonance/core/report"
)

// Lab describes the lab.
var Lab = &lab.Lab{
	Name:      "words",
	Title:     "Words",
	About:     "With no teacher, the word that comes next is enough to sort a text's words into kinds.",
	Round:     "epoch",
	Settings:  settings,
	View:      display,
	Arguments: []string{"text"},
	Exports:   []lab.Export{{Name: "counts", Label: "Word-pair counts", Extension: ".csv", Write: writeCounts}},
	Plots:     []lab.Plot{{Name: "map", Label: "Word category map", Draw: drawMap}},
	Upgrade:   upgrade,
	Prepare:   prepare,
	New:       newModel,
	Summarize: summarize,
}

func drawMap(model lab.Model) (report.Plot, error) { return model.Report().Plot(), nil }

func writeCounts(model lab.Model) ([]byte, error) {
	counts := model.(*Model).counts
	sheet := report.Sheet{Columns: []string{"word", "next", "count"}}
	for i, row := range counts.Rows {
		for _, pair := range row.Next {
			sheet.Rows = append(sheet.Rows, []report.Cell{
				report.Text(counts.Words[i]), report.Text(counts.Words[pair.Column]), report.Number(pair.Count),
			})
		}
	}
	return sheet.CSV()
}
