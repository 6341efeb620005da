package classify

import (
	"cmp"
	"maps"
	"math"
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

// fingerprint hashes a row's features, with the mixing of SplitMix64.
func fingerprint(features []float64) (h uint64) {
	const unknown = 2 // no scaled value, and one spelling for every NaN
	for _, x := range features {
		if math.IsNaN(x) {
			x = unknown
		}
		h += math.Float64bits(math.Abs(x)) + 0x9e3779b97f4a7c15
		h = (h ^ h>>30) * 0xbf58476d1ce4e5b9
		h = (h ^ h>>27) * 0x94d049bb133111eb
		h ^= h >> 31
	}
	return h
}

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
	inputs := set.Inputs()
	all := make([]marked, len(rows))
	for i, row := range rows {
		all[i] = marked{print: fingerprint(set.Train.Row(int(row))[:inputs]), class: set.Train.Labels[row]}
	}
	// Most rows are alone in their bucket, and so have no twin and need no sorting.
	const bucketsPerRow = 16
	buckets := make([]uint8, 1+bucketsPerRow*len(all))
	bucketOf := func(row marked) *uint8 { return &buckets[row.print%uint64(len(buckets))] }
	for _, row := range all {
		bucket := bucketOf(row)
		*bucket = min(*bucket+1, 2)
	}
	all = slices.DeleteFunc(all, func(row marked) bool { return *bucketOf(row) == 1 && t.labels[row.print] == nil })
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
