package dataset

import (
	"encoding/json"
	"math"

	"github.com/resonance/resonance/core/report"
)

// Number is a result that may be missing. NaN says so, and is null in JSON.
type Number float64

// MarshalJSON writes the number, or null.
func (n Number) MarshalJSON() ([]byte, error) {
	if !n.Known() {
		return []byte("null"), nil
	}
	return json.Marshal(float64(n))
}

// Known reports whether there is a number.
func (n Number) Known() bool { return !math.IsNaN(float64(n)) && !math.IsInf(float64(n), 0) }

// Share returns part / whole, which is missing if whole is 0.
func Share[N int | float64](part N, whole int) Number { return Number(float64(part) / float64(whole)) }

// Mean returns the mean of a result over several runs.
func Mean[R any](runs []R, of func(R) Number) Number {
	var sum Number
	for _, run := range runs {
		sum += of(run)
	}
	return sum / Number(len(runs))
}

// Figures returns those of the figures that are not missing.
func Figures(all ...report.Figure) (known []report.Figure) {
	for _, f := range all {
		if Number(f.Value).Known() {
			known = append(known, f)
		}
	}
	return known
}

// RunSheet lists the figures of several runs, and their means.
func RunSheet[R report.Report](runs []R, mean R) report.Sheet {
	sheet := report.Sheet{Columns: []string{"run"}}
	for _, f := range mean.Figures() {
		sheet.Columns = append(sheet.Columns, f.Name)
	}
	add := func(name report.Cell, r R) {
		cells, values := []report.Cell{name}, map[string]float64{}
		for _, f := range r.Figures() {
			values[f.Name] = f.Value
		}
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

// Recalled is what a network answered for one feature that was left out, in that feature's units.
type Recalled struct {
	Column string   `json:"column"`
	Values []Number `json:"values"`
	Error  Number   `json:"error"` // the mean distance from the true value
}

// Recall gathers the answers for the outputs of the asked rows, which answer gives scaled. It also
// returns their mean error, as a share of each feature's range.
func (s *Set) Recall(answer func(row, feature int) float64) (all []Recalled, overall Number) {
	rows, out := s.Asked(), s.Outputs()
	sum, columns := 0.0, 0
	for i := out.From; i < out.To; i++ {
		f, distance, n := &s.Features[i], 0.0, 0
		r := Recalled{Column: f.Name, Values: make([]Number, rows.Len())}
		for row := range r.Values {
			x := f.Unscale(answer(row, i))
			r.Values[row] = Number(x)
			if d := math.Abs(x - rows.value(row, i, f)); !math.IsNaN(d) {
				distance, n = distance+d, n+1
			}
		}
		if r.Error = Share(distance, n); n > 0 && f.High > f.Low {
			sum, columns = sum+float64(r.Error)/(f.High-f.Low), columns+1
		}
		all = append(all, r)
	}
	return all, Share(sum, columns)
}
