package cluster

import (
	"math"
	"slices"

	"github.com/resonance/resonance/core/lab/dataset"
	"github.com/resonance/resonance/core/report"
	"github.com/resonance/resonance/core/turns"
)

// Report is the result of a run. For several, its figures are means and its rows the first run's.
type Report struct {
	Categories dataset.Number `json:"categories"`
	// Assignments holds the category that each row joined when it was last learned, or -1.
	Assignments     []int32        `json:"assignments"`
	TestAssignments []int32        `json:"test_assignments,omitempty"`
	Purity          dataset.Number `json:"purity"`
	// RandIndex is that of the groups if there are any, or else of the clusters or the categories.
	RandIndex     dataset.Number `json:"rand_index"`
	TestRandIndex dataset.Number `json:"test_rand_index"`
	*Clustering
	*Grouped
	Finer       []Finer            `json:"finer,omitempty"`
	Recalled    []dataset.Recalled `json:"recalled,omitempty"`
	RecallError dataset.Number     `json:"recall_error"`
	dataset.Account
	Runs []Report `json:"runs,omitempty"`

	set      *dataset.Set
	learning bool
}

// Report describes the run so far. Rows that are yet to be answered get the network's present answer.
func (m *Model) Report() report.Report { return m.ReportInTurns(nil) }

// ReportInTurns is Report with pauses.
func (m *Model) ReportInTurns(pause turns.Pause) report.Report {
	r := m.ResultInTurns(pause)
	if m.settings.On(dataset.Trace) {
		r.Trace = m.Key()
	}
	return r
}

// Result is Report without the answer key.
func (m *Model) Result() Report { return m.ResultInTurns(nil) }

// ResultInTurns is Result with pauses.
func (m *Model) ResultInTurns(pause turns.Pause) Report {
	return reporter{Model: m, pause: pause}.result()
}

// reporter gathers the parts of a Report.
type reporter struct {
	*Model
	pause turns.Pause
}

func (m reporter) result() Report {
	assigned := m.assigned.clone()
	answers := m.allAnswers()
	m.pause.Here()
	clusters := m.Clusters()
	growth := report.Series{Name: "categories"}
	growth.X, growth.Y = m.Growth()
	r := Report{
		Categories:  dataset.Number(m.Len()),
		Assignments: assigned[0],
		Purity:      purity(m.Members()),
		RandIndex:   AdjustedRand(clusters, m.set.Train.Labels),
		Account:     m.set.Account(m.Digest(), growth, m.Net() == nil),
		set:         m.set,
		learning:    m.Learning(),
	}
	m.pause.Here()
	r.Recalled, r.RecallError = m.set.Recall(func(row, feature int) float64 {
		return m.Net().Recall(int(answers[0][row]), feature)
	})
	if m.set.Test == nil {
		answers = make(choices, len(answers))
	}
	r.TestAssignments = answers[0]
	if m.Clustered() {
		r.Clustering = m.clustering(0, answers[0])
		r.RowClusters = clusters
	}
	for level := 1; level < len(assigned); level++ {
		r.Finer = append(r.Finer, m.finer(level, assigned[level], answers[level]))
	}
	m.addGroups(&r)
	r.TestRandIndex = r.scoreTest()
	return r
}

func (r Report) scoreTest() dataset.Number {
	switch {
	case r.set.Test == nil:
		return dataset.Number(math.NaN())
	case r.Grouped != nil:
		return AdjustedRand(r.TestGroups, r.set.Test.Labels)
	case r.Clustering != nil:
		return AdjustedRand(r.TestClusters, r.set.Test.Labels)
	}
	return AdjustedRand(r.TestAssignments, r.set.Test.Labels)
}

// allAnswers returns the category of every asked row. One without any value gets none.
func (m reporter) allAnswers() choices {
	rows := m.set.Asked()
	answers := m.answers.clone()
	const rowsPerTurn = 32
	for i := range m.unanswered() {
		m.pause.Every(rowsPerTurn, i)
		answers.add(m.network.ask(rows.Row(answers.len())))
	}
	for row := range answers.len() {
		if m.set.Blank(rows.Row(row)) {
			answers.forget(row)
		}
	}
	return answers
}

func summarize(reports []report.Report) report.Report {
	runs := report.Each[Report](reports)
	all := runs[0]
	all.Categories = dataset.Mean(runs, func(r Report) dataset.Number { return r.Categories })
	all.Purity = dataset.Mean(runs, func(r Report) dataset.Number { return r.Purity })
	all.RandIndex = dataset.Mean(runs, func(r Report) dataset.Number { return r.RandIndex })
	all.TestRandIndex = dataset.Mean(runs, func(r Report) dataset.Number { return r.TestRandIndex })
	all.RecallError = dataset.Mean(runs, func(r Report) dataset.Number { return r.RecallError })
	if all.Clustering != nil {
		all.Clustering = new(*all.Clustering)
		all.Clusters = dataset.Mean(runs, Report.clusters)
	}
	all.Account = dataset.Join(runs, func(r *Report) *dataset.Account { return &r.Account })
	all.Understood = slices.Concat(all.Understood, all.Repetition("shuffle or noise"))
	all.Runs = runs
	return all
}

func (r Report) clusters() dataset.Number {
	if r.Clustering == nil {
		return dataset.Number(math.NaN())
	}
	return r.Clusters
}

func (r Report) groups() dataset.Number {
	if r.Grouped == nil || r.Profiles == nil {
		return dataset.Number(math.NaN())
	}
	return dataset.Number(len(r.Profiles))
}

// Plot shows the categories as they are made.
func (r Report) Plot() report.Plot {
	return report.Plot{
		Title:  "Categories",
		X:      report.Axis{Label: "row"},
		Y:      report.Axis{Label: "categories"},
		Series: []report.Series{r.Curve},
	}
}

// Figures are the number of categories, and those of the others that apply.
func (r Report) Figures() []report.Figure {
	return dataset.Figures(
		report.Figure{Name: "categories", Value: float64(r.Categories)},
		report.Figure{Name: "clusters", Value: float64(r.clusters())},
		report.Figure{Name: "groups", Value: float64(r.groups())},
		report.Figure{Name: "purity", Value: float64(r.Purity)},
		report.Figure{Name: "rand_index", Value: float64(r.RandIndex)},
		report.Figure{Name: "test_rand_index", Value: float64(r.TestRandIndex)},
		report.Figure{Name: "recall_error", Value: float64(r.RecallError)},
	)
}

// Notes say how the table was understood, and sum up.
func (r Report) Notes() []string {
	notes := slices.Clone(r.Understood)
	if r.Grouped != nil {
		for _, profile := range r.Profiles {
			notes = append(notes, profile.String())
		}
	}
	return append(notes, dataset.Headline(r.Figures()))
}
