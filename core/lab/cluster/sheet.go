package cluster

import (
	"fmt"

	"github.com/resonance/resonance/core/lab/dataset"
	"github.com/resonance/resonance/core/report"
	"github.com/resonance/resonance/core/turns"
)

// Sheet has a line for each row, or for each of several runs, or it is the answer key.
func (r Report) Sheet() report.Sheet {
	return dataset.MainSheet(r, r.Trace, r.Runs, r.listing())
}

// CSVInTurns writes the Sheet.
func (r Report) CSVInTurns(pause turns.Pause) ([]byte, error) {
	return dataset.MainCSV(r, r.Trace, r.Runs, r.listing(), pause)
}

// listing has the asked rows, each with where it went and what was recalled for it.
func (r Report) listing() dataset.Listing {
	l := dataset.Listing{Set: r.set, Rows: r.set.Asked()}
	asked := func(train, test []int32) []int32 {
		if r.set.Test != nil {
			return test
		}
		return train
	}
	categories := asked(r.Assignments, r.TestAssignments)
	l.Added = append(l.Added, numbered("category", categories))
	if r.Clustering != nil {
		l.Added = append(l.Added, numbered("cluster", asked(r.RowClusters, r.TestClusters)))
	}
	if r.Grouped != nil {
		l.Added = append(l.Added, numbered("group", asked(r.Groups, r.TestGroups)))
	}
	for i, level := range r.Finer {
		l.Added = append(l.Added, numbered(fmt.Sprintf("category in level %d", i+2), asked(level.TrainCategories, level.TestCategories)))
	}
	for _, recalled := range r.Recalled {
		l.Added = append(l.Added, recalled.Added("recalled"))
	}
	l.Lacks = func(row int) string {
		switch {
		case categories[row] == dataset.None && r.learning:
			return "not learned yet"
		case categories[row] == dataset.None:
			return "no category can match it"
		case r.learning && r.set.Test != nil:
			return "answered before learning was over"
		}
		return ""
	}
	return l
}

// numbered returns a column of categories, clusters or groups, which is empty for dataset.None.
func numbered(heading string, numbers []int32) dataset.Added {
	return dataset.Added{Heading: heading, Cell: func(row int) report.Cell {
		if numbers[row] == dataset.None {
			return report.Text("")
		}
		return report.Number(int(numbers[row]))
	}}
}
