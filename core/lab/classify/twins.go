package classify

import (
	"cmp"
	"maps"
	"slices"

	"github.com/resonance/resonance/core/lab/dataset"
)

// twins counts the labels of the training rows that occur more than once. No box can part identical
// rows, so where their labels differ the network answers with whichever it met first or last. The
// count answers instead. It knows a row only by its fingerprint, and never changes once it is made.
type twins struct {
	labels    map[uint64]labelCounts
	contested bool // some rows have more than one label
}

// labelCounts holds the number of rows of each class.
type labelCounts map[int16]int

func newTwins(labels map[uint64]labelCounts) twins {
	t := twins{labels: labels}
	for _, counts := range labels {
		t.contested = t.contested || len(counts) > 1
	}
	return t
}

// with returns the counts after some more training rows.
func (t twins) with(set *dataset.Set, rows []int32) twins {
	type marked struct {
		print uint64
		class int16
	}
	prints := printsOf(set, nil)
	var all []marked
	for _, row := range rows {
		if p := prints[row]; !p.alone || t.labels[p.print] != nil {
			all = append(all, marked{print: p.print, class: set.Train.Labels[row]})
		}
	}
	slices.SortFunc(all, func(a, b marked) int { return cmp.Compare(a.print, b.print) })

	labels := map[uint64]labelCounts{}
	maps.Copy(labels, t.labels)
	for len(all) > 0 {
		first := all[0].print
		alike := 1
		for alike < len(all) && all[alike].print == first {
			alike++
		}
		if alike > 1 || t.labels[first] != nil {
			counts := labelCounts{}
			maps.Copy(counts, t.labels[first])
			for _, row := range all[:alike] {
				counts[row.class]++
			}
			labels[first] = counts
		}
		all = all[alike:]
	}
	return newTwins(labels)
}

// settle gives an answer the commonest label of the training rows with these features, if they have
// several. It reports whether they do. In a tie the network's own answer stands.
func (t twins) settle(answer *Answer, features []float64) bool {
	counts := t.labels[fingerprint(features)]
	if len(counts) < 2 {
		return false
	}
	rows := 0
	for _, class := range slices.Sorted(maps.Keys(counts)) {
		rows += counts[class]
		if counts[class] > counts[answer.Class] {
			answer.Class = class
			answer.Reason = Reason{Source: IdenticalRows}
		}
	}
	answer.Confidence = float32(counts[answer.Class]) / float32(rows)
	return true
}
