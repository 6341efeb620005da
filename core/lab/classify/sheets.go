package classify

import (
	"errors"
	"slices"

	"github.com/resonance/resonance/core/lab/dataset"
	"github.com/resonance/resonance/core/report"
	"github.com/resonance/resonance/core/turns"
)

// Sheet has a line for each tested row, or for each of several runs, or it is the answer key.
func (r Report) Sheet() report.Sheet {
	return dataset.MainSheet(r, r.Trace, r.Runs, r.listingWithTruths())
}

// CSVInTurns writes the Sheet.
func (r Report) CSVInTurns(pause turns.Pause) ([]byte, error) {
	return dataset.MainCSV(r, r.Trace, r.Runs, r.listingWithTruths(), pause)
}

func (r Report) listingWithTruths() dataset.Listing {
	listing := r.listing()
	var truths []dataset.Added
	for i, out := range r.Outputs {
		truths = append(truths, dataset.Recalled{Column: out.Column, Values: r.TrueOutputs[i]}.Added("true"))
	}
	listing.Added = slices.Concat(truths, listing.Added)
	return listing
}

func (r Report) listing() dataset.Listing {
	set, _ := dataset.Load(r.seed, r.settings) // it has succeeded before
	listing := dataset.Listing{Set: set, Rows: set.Asked()}
	add := func(heading string, cell func(row int) report.Cell) {
		listing.Added = append(listing.Added, dataset.Added{Heading: heading, Cell: cell})
	}
	if set.Label != dataset.None {
		add("prediction", func(row int) report.Cell { return report.Text(r.Predictions[row]) })
	}
	for _, out := range r.Outputs {
		listing.Added = append(listing.Added, out.Added("predicted"))
	}
	if set.Label != dataset.None {
		add("confidence", func(row int) report.Cell { return report.Number(float64(r.Confidences[row])) })
	}
	add("given by", func(row int) report.Cell { return report.Text(r.GivenBy[row]) })
	if r.folds != nil {
		add("fold", func(row int) report.Cell { return report.Number(int(r.folds[row]) + 1) })
	}
	return listing
}

func exportPredictions(m *Model, pause turns.Pause) ([]byte, error) {
	listing := newReport(m, pause).listing()
	if m.Learning() || m.inTraining() != nil {
		listing.Lacks = func(int) string { return "answered before learning was over" }
	}
	return listing.CSV(pause)
}

func exportConfusion(m *Model, pause turns.Pause) ([]byte, error) {
	r := m.ResultInTurns(pause)
	sheet := report.Sheet{Columns: slices.Concat([]string{"true class"}, r.Classes, []string{NoMatch})}
	for class, counts := range r.Confusion {
		cells := []report.Cell{report.Text(r.Classes[class])}
		for _, n := range counts {
			cells = append(cells, report.Number(n))
		}
		sheet.Rows = append(sheet.Rows, cells)
	}
	return sheet.CSVInTurns(pause)
}

// Plot is the learning curve.
func (r Report) Plot() report.Plot {
	p := report.Plot{
		Title:  "Categories",
		X:      report.Axis{Label: "row"},
		Y:      report.Axis{Label: r.Curve.Name},
		Series: []report.Series{r.Curve},
	}
	if len(r.Classes) > 0 {
		p.Title = "Rows guessed right before they were learned"
		p.Y.Max = 1
		p.Y.Percent = true
	}
	return p
}

// ConfusionPlot is the confusion matrix of a Result. It has a column for no match if any row got none.
func (r Report) ConfusionPlot() (report.Plot, error) {
	if !r.Accuracy.Known() {
		return report.Plot{}, errors.New("a confusion matrix needs tested rows that have a label")
	}
	matrix := &report.Matrix{Rows: r.Classes, Columns: r.Classes}
	if r.Unmatched > 0 {
		matrix.Columns = append(slices.Clone(r.Classes), "no match")
	}
	for _, counts := range r.Confusion {
		matrix.Counts = append(matrix.Counts, counts[:len(matrix.Columns)])
	}
	return report.Plot{
		Title:  percent(r.Accuracy) + " of the " + r.Tested + " rows are right",
		X:      report.Axis{Label: "predicted"},
		Y:      report.Axis{Label: "true class"},
		Matrix: matrix,
	}, nil
}
