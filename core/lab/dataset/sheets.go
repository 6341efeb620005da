package dataset

import (
	"github.com/resonance/resonance/core/report"
	"github.com/resonance/resonance/core/turns"
)

// MainSheet returns what a report shows as its table: the answer key if there is one, the figures of
// several runs, or else the rows of the one.
func MainSheet[R report.Report](r R, key Key, runs []R, rows Listing) report.Sheet {
	switch {
	case key != nil:
		return key.Sheet()
	case len(runs) > 1:
		return RunSheet(runs, r)
	}
	return rows.Brief()
}

// MainCSV writes what MainSheet returns.
func MainCSV[R report.Report](r R, key Key, runs []R, rows Listing, pause turns.Pause) ([]byte, error) {
	if key == nil && len(runs) <= 1 {
		return rows.briefCSV(pause)
	}
	return r.Sheet().CSVInTurns(pause)
}

// RunSheet lists the figures of several runs, and their means.
func RunSheet[R report.Report](runs []R, mean R) report.Sheet {
	sheet := report.Sheet{Columns: []string{"run"}}
	for _, f := range mean.Figures() {
		sheet.Columns = append(sheet.Columns, f.Name)
	}
	add := func(name report.Cell, r R) {
		values := map[string]float64{}
		for _, f := range r.Figures() {
			values[f.Name] = f.Value
		}
		cells := []report.Cell{name}
		for _, column := range sheet.Columns[1:] {
			cells = append(cells, report.Number(values[column]))
		}
		sheet.Rows = append(sheet.Rows, cells)
	}
	for i, run := range runs {
		add(report.Number(i+1), run)
	}
	add(report.Text("mean"), mean)
	return sheet
}
