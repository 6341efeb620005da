package dataset

import (
	"fmt"
	"math"
	"slices"

	"github.com/resonance/resonance/core/table"
)

// Rows are rows of a table, scaled.
type Rows struct {
	Table  *table.Table
	Source []int32 // each row's place in the table, rising
	Labels []int16 // each row's place in Set.Classes, or None

	columns  []*table.Column // those that stand for the training table's; nil for one that is lacking
	features []Feature
	values   []float64
	unknown  int // how many cells have no value
	clamped  int // and how many lay outside the bounds
}

// Len returns the number of rows, which is 0 for nil.
func (r *Rows) Len() int {
	if r == nil {
		return 0
	}
	return len(r.Source)
}

// Row returns the features of row i, from 0 to 1, with NaN for an unknown value.
func (r *Rows) Row(i int) []float64 {
	width := len(r.features)
	return r.values[i*width : (i+1)*width]
}

// Value returns a feature of row i in its own units, before any noise or clamping.
func (r *Rows) Value(i, feature int) float64 {
	f := &r.features[feature]
	if c := r.columns[f.Column]; c != nil && f.Word == "" {
		return c.Numbers[r.Source[i]]
	}
	return r.Row(i)[feature]
}

// take scales and labels rows of t, whose columns stand for those of the training table.
func (s builder) take(t *table.Table, columns []*table.Column, source []int32) (*Rows, error) {
	r, err := s.scaleRows(t, columns, source)
	if err != nil {
		return nil, err
	}
	var label *table.Column
	if s.Label != None {
		label = columns[s.Label]
	}
	r.Labels, err = s.readClasses(label, source)
	return r, err
}

func (s builder) scaleRows(t *table.Table, columns []*table.Column, source []int32) (*Rows, error) {
	cells := len(s.Features) * len(source)
	if cells > table.MaxCells {
		return nil, fmt.Errorf("its rows and features make %d cells, and the most is %d", cells, table.MaxCells)
	}
	r := &Rows{
		Table:    t,
		Source:   source,
		columns:  columns,
		features: s.Features,
		values:   make([]float64, cells),
	}
	for i, f := range s.Features {
		var err error
		switch c := columns[f.Column]; {
		case c == nil || len(source) == 0:
			r.takeUnknown(i)
		case f.Word != "":
			err = r.takeWord(i, c, s.request.spelling.keysOf(c))
		default:
			err = r.takeNumbers(i, c, s.request.scale)
		}
		if err != nil {
			return nil, err
		}
		s.pauseAfter(i, len(source))
	}
	return r, nil
}

func (r *Rows) takeUnknown(feature int) {
	for row := range r.Source {
		r.Row(row)[feature] = math.NaN()
	}
}

func (r *Rows) takeNumbers(feature int, c *table.Column, scale bool) error {
	if c.Doubt != nil {
		return c.Doubt
	}
	f := &r.features[feature]
	for row, at := range r.Source {
		x := c.Numbers[at]
		scaled := f.Scale(x)
		switch {
		case math.IsNaN(x):
			r.unknown++
		case x >= f.Low && x <= f.High && scaled >= 0:
		case !scale:
			return r.Table.Fault(int(at), c, "%v is not from 0 to 1, as it must be with scale off", x)
		case scaled > 0:
			r.clamped++
			scaled = 1
		default:
			r.clamped++
			scaled = 0
		}
		r.values[row*len(r.features)+feature] = scaled
	}
	return nil
}

func (r *Rows) takeWord(feature int, c *table.Column, words []word) error {
	if c.Values == nil {
		return fmt.Errorf("column %.40q has over %d different values, too many for text", c.Name, table.MaxValues)
	}
	f := &r.features[feature]
	firstOfColumn := feature == 0 || r.features[feature-1].Column != f.Column
	for row, at := range r.Source {
		switch words[c.Codes[at]].key {
		case f.Word:
			r.Row(row)[feature] = 1
		case "":
			r.Row(row)[feature] = math.NaN()
			if firstOfColumn {
				r.unknown++
			}
		}
	}
	return nil
}

func allUnknown(values []float64) bool {
	return !slices.ContainsFunc(values, func(x float64) bool { return !math.IsNaN(x) })
}
