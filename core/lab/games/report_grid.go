package games

import (
	"math"
	"strconv"
	"strings"

	"github.com/resonance/resonance/core/lab"
	"github.com/resonance/resonance/core/markov"
	"github.com/resonance/resonance/core/report"
)

// GridReport is the result of one or more runs of the grid game.
type GridReport struct {
	OptimalRuns int       `json:"optimal_runs"`
	StartValue  float64   `json:"start_value"` // the mean V1
	Digest      string    `json:"digest"`
	Runs        []GridRun `json:"runs"`
}

// GridRun is the result of one run of the grid game.
type GridRun struct {
	Optimal     bool     `json:"optimal"`
	OptimalFrom *int     `json:"optimal_from"` // nil unless Optimal
	StartValue  float64  `json:"start_value"`
	Paths       [2][]int `json:"paths"` // the cells of each agent's greedy path
	Run
}

func (m *Model) gridRun() GridRun {
	run := GridRun{Run: m.run()}
	run.StartValue = run.StartValues[0]
	if from, ok := m.OptimalFrom(); ok {
		run.Optimal, run.OptimalFrom = true, &from
	}
	for _, at := range markov.Path(m.learner, markov.Starts, nil) {
		run.Paths[0], run.Paths[1] = append(run.Paths[0], at[0]), append(run.Paths[1], at[1])
	}
	return run
}

func newGridReport(runs []GridRun) *GridReport {
	r := &GridReport{
		StartValue: mean(runs, func(r GridRun) float64 { return r.StartValue }),
		Digest:     lab.JoinDigests(runs, func(r GridRun) string { return r.Digest }),
		Runs:       runs,
	}
	for _, run := range runs {
		if run.Optimal {
			r.OptimalRuns++
		}
	}
	return r
}

// Sheet has a row for each run.
func (r *GridReport) Sheet() report.Sheet {
	sheet := report.Sheet{Columns: []string{"seed", "optimal", "optimal_from", "value_1", "value_2", "q_change", "tried", "path_1", "path_2"}}
	for _, run := range r.Runs {
		from := math.NaN()
		if run.Optimal {
			from = float64(*run.OptimalFrom)
		}
		sheet.Rows = append(sheet.Rows, []report.Cell{
			report.Number(int(run.Seed)), report.Text(strconv.FormatBool(run.Optimal)), report.Number(from),
			report.Number(run.StartValues[0]), report.Number(run.StartValues[1]), report.Number(run.change()),
			report.Number(run.Tried), pathCell(run.Paths[0]), pathCell(run.Paths[1]),
		})
	}
	return sheet
}

func pathCell(path []int) report.Cell {
	cells := make([]string, len(path))
	for i, cell := range path {
		cells[i] = strconv.Itoa(cell)
	}
	return report.Text(strings.Join(cells, " "))
}

// Plot is the paper's figure 9.4. Its axis is linear, since the curve reaches exactly 0.
func (r *GridReport) Plot() report.Plot {
	return report.Plot{
		Title: "Change in the Q-values",
		X:     report.Axis{Label: "step"},
		Y:     report.Axis{Label: "distance moved in 1,000 steps"},
		Series: []report.Series{curve(report.Series{Name: "Q-change"}, r.Runs,
			func(r GridRun) []Change { return r.Changes },
			func(c Change) (int, float64) { return c.Step, c.Distance })},
	}
}

// Figures are means over the runs. A run that is not optimal has spent all its steps getting there.
func (r *GridReport) Figures() []report.Figure {
	return []report.Figure{
		{Name: "optimal", Value: float64(r.OptimalRuns) / float64(len(r.Runs))},
		{Name: "start_value", Value: r.StartValue},
		{Name: "q_change", Value: mean(r.Runs, GridRun.change)},
		{Name: "steps_to_optimal", Value: mean(r.Runs, func(r GridRun) float64 {
			if r.Optimal {
				return float64(*r.OptimalFrom)
			}
			return float64(r.Steps)
		})},
		{Name: "last_change", Value: mean(r.Runs, func(r GridRun) float64 { return float64(r.LastChange) })},
	}
}
