package cluster

import (
	"slices"

	"github.com/resonance/resonance/core/lab/dataset"
	"github.com/resonance/resonance/core/param"
)

// Members describes the rows that a category holds.
type Members struct {
	Rows     int
	Class    int // the commonest among them, or dataset.None
	InClass  int
	Labelled int
}

// Members describes the rows of each category of the first level, in that level's order.
func (m *Model) Members() []Members {
	if !m.Clustered() { // no category is ever deleted, so its ID is its place
		return membersOf(m.Assignments(), m.Len(), m.set.Train.Labels)
	}
	level := m.Levels()[0]
	places := make([]int32, m.assigned.len())
	for row, id := range m.Assignments() {
		places[row] = int32(level.Find(int(id)))
	}
	return membersOf(places, len(level.Categories), m.set.Train.Labels)
}

// membersOf describes each of so many parts, given each row's part or dataset.None.
func membersOf(parts []int32, count int, labels []int16) []Members {
	members := make([]Members, count)
	for j := range members {
		members[j].Class = dataset.None
	}
	counts := newCrosstab(parts, labels)
	for row, j := range parts {
		if j == dataset.None {
			continue
		}
		c := &members[j]
		c.Rows++
		if labels[row] == dataset.None {
			continue
		}
		c.Labelled++
		if count := counts.add(int(j), int(labels[row])); count > c.InClass {
			c.Class = int(labels[row])
			c.InClass = count
		}
	}
	return members
}

// purity returns the share of labelled rows that have their category's commonest label.
func purity(members []Members) dataset.Number {
	var pure, all int
	for _, c := range members {
		pure += c.InClass
		all += c.Labelled
	}
	return dataset.Share(pure, all)
}

// Clustered reports whether the model joins its categories into clusters, as dual vigilance and
// TopoART do.
func (m *Model) Clustered() bool { return makesClusters(m.settings) }

func makesClusters(v param.Values) bool {
	model := v.Text(dataset.Model)
	return model == dataset.DualVigilance || model == dataset.Topo
}

// Clusters returns each training row's cluster so far, or dataset.None. Unless the model is
// Clustered, that is its category. A row whose box was deleted as noise goes to the nearest that stayed.
func (m *Model) Clusters() []int32 {
	if !m.Clustered() {
		return slices.Clone(m.Assignments())
	}
	level := m.Levels()[0]
	clusters := make([]int32, m.assigned.len())
	for row, id := range m.Assignments() {
		cluster := level.ClusterOf(int(id))
		if cluster == dataset.None && id != dataset.None {
			cluster = level.ClusterOf(m.network.ask(m.set.Train.Row(row)).Category)
		}
		clusters[row] = int32(cluster)
	}
	return clusters
}

// RandIndex returns the adjusted Rand index of the clusters against the labels. It is missing
// without labels.
func (m *Model) RandIndex() dataset.Number { return AdjustedRand(m.Clusters(), m.set.Train.Labels) }

// pairs counts the pairs of rows that are together in one division, in another, and in both.
type pairs struct {
	all, inA, inB, inBoth float64
}

// countPairs passes over the rows that either division leaves at dataset.None.
func countPairs[A, B int16 | int32](a []A, b []B) (p pairs) {
	sizesA := make([]float64, valuesIn(a))
	sizesB := make([]float64, valuesIn(b))
	sizesBoth := newCrosstab(a, b)
	rows := 0.0
	for row := range a {
		if a[row] == dataset.None || b[row] == dataset.None {
			continue
		}
		p.all += rows
		p.inA += sizesA[a[row]]
		p.inB += sizesB[b[row]]
		p.inBoth += float64(sizesBoth.add(int(a[row]), int(b[row])) - 1)
		rows++
		sizesA[a[row]]++
		sizesB[b[row]]++
	}
	return p
}

// Agreement compares two clusterings of the same rows. Of the pairs of rows that share a category
// in either, it returns the share that do so in both (the Jaccard index).
func Agreement(a, b []int32) dataset.Number {
	p := countPairs(a, b)
	either := p.inA + p.inB - p.inBoth
	if either == 0 {
		return 1
	}
	return dataset.Number(p.inBoth / either)
}

// AdjustedRand returns the adjusted Rand index (Hubert and Arabie 1985): 1 if the clusters are the
// classes, and 0 on average if they are drawn by chance. It is missing for fewer than two labelled rows.
//
//	(pairs together in both − expected) / (mean of the pairs together in each − expected)
func AdjustedRand(clusters []int32, labels []int16) dataset.Number {
	p := countPairs(clusters, labels)
	if p.all > 0 && p.inBoth == p.inA && p.inBoth == p.inB {
		return 1
	}
	expected := p.inA * p.inB / p.all
	return dataset.Number((p.inBoth - expected) / (float64((p.inA+p.inB)/2) - expected))
}
