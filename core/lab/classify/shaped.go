package classify

import (
	"errors"
	"fmt"
	"slices"

	"github.com/resonance/resonance/core/art"
	"github.com/resonance/resonance/core/lab/dataset"
	"github.com/resonance/resonance/core/param"
)

// shaped is simple ARTMAP over circles, ellipses or Gaussians. These know no unknown value, so they
// are given the feature's mean in its place.
type shaped struct {
	*art.ARTMAP
	means  dataset.Means
	filled []float64
}

func newShaped(set *dataset.Set, v param.Values, rows []int32) (*shaped, error) {
	model := v.Text(dataset.Model)
	switch {
	case set.Outputs().To > 0:
		return nil, fmt.Errorf("numeric outputs need the model fuzzy, not %s", model)
	case v.Text(Vote) == Weighed:
		return nil, fmt.Errorf("the preset tuned and its weighed vote need the model fuzzy, not %s", model)
	}
	artmap, err := art.NewARTMAP(set.Inputs(), max(1, set.Taught), set.Geometry(v))
	return &shaped{ARTMAP: artmap, means: set.Means(rows)}, err
}

func (s *shaped) fill(row []float64) []float64 {
	s.filled = s.means.Fill(s.filled[:0], row)
	return s.filled
}

func categoryOf(answer art.Answer, err error) int {
	if err != nil {
		panic(err) // rows are scaled and filled, so this is a mistake in the program
	}
	return answer.Category
}

func (s *shaped) teach(row []float64, class int16, trace *art.Trace) (guess, category int) {
	guess = s.Winner(row, false)
	return guess, categoryOf(s.Learn(s.fill(row), int(class), trace))
}

func (s *shaped) Winner(row []float64, abstain bool) int {
	if abstain {
		return categoryOf(s.Recognize(s.fill(row), nil))
	}
	return categoryOf(s.Predict(s.fill(row), nil))
}

func (s *shaped) Span(j, feature int) (low, high float64) {
	alone := art.Level{Geometry: s.Geometry(), Categories: []art.Category{s.Category(j)}}
	return dataset.Span(alone, 0, feature)
}

func (s *shaped) Node(j int) art.Node {
	c := s.Category(j)
	return art.Node{ID: c.ID, Born: c.Born, Uses: c.Uses}
}

func (s *shaped) level() art.Level { return s.Levels()[0] }

func (s *shaped) sameWeights(other network) bool {
	twin, ok := other.(*shaped)
	same := ok && s.Len() == twin.Len()
	for j := 0; same && j < s.Len(); j++ {
		same = slices.Equal(s.Category(j).Template, twin.Category(j).Template)
	}
	return same
}

func (s *shaped) clone() network { return &shaped{ARTMAP: s.Clone(), means: s.means} }

func (s *shaped) save() savedNetwork {
	saved := savedNetwork{Means: s.means}
	for j := range s.Len() {
		category := savedCategory{Node: s.Node(j), Class: s.Class(j), Weights: [][]float64{s.Category(j).Template}}
		saved.Categories = append(saved.Categories, category)
		saved.Rows += category.Uses
	}
	return saved
}

func (s *shaped) restore(saved savedNetwork, places []int) error {
	outside := func(x float64) bool { return x < 0 || x > 1 }
	if len(saved.Means) != s.Features() || slices.ContainsFunc(saved.Means, outside) {
		return errors.New("its means do not fit its features")
	}
	s.means = saved.Means
	var categories []art.Category
	for j, c := range saved.Categories {
		if c.Class < 0 || c.Class >= len(places) || len(c.Weights) != 1 {
			return errOutOfRange
		}
		categories = append(categories, art.Category{ID: j, Cluster: j, Born: c.Born, Uses: c.Uses, Class: places[c.Class], Template: slices.Clone(c.Weights[0])})
	}
	return s.Restore(saved.Rows, categories)
}
