// Package dataset is what the Clusters and Classes labs share: it turns their settings into rows
// that a network can learn.
//
// A table comes from a file, from typed vectors or from a built-in set, and always through
// core/table. Its columns get roles (roles.go), and those that are features are scaled to [0, 1]
// (rows.go). A [Net] presents such rows to a network, and reads its categories back.
package dataset

import (
	"cmp"
	"math"
	"slices"
	"sync"

	"github.com/resonance/resonance/core/internal/recent"
	"github.com/resonance/resonance/core/param"
	"github.com/resonance/resonance/core/table"
	"github.com/resonance/resonance/core/turns"
)

// Set is a lab's data. It never changes, so runs share it.
type Set struct {
	Name     string // of a built-in set; otherwise "table", "vectors", or "trained" for a model without rows
	Table    *table.Table
	Roles    []Role // of each of the table's columns
	Features []Feature
	Channels []Channel // inputs first

	Label      int    // the column of classes, or None
	LabelDoubt string // why the label may be the wrong column, or ""
	Classes    []string
	Taught     int // the first so many classes occur in training

	Train     *Rows
	Test      *Rows   // nil if there are none
	Learnable []int32 // the training rows that have something to teach
	Notes     []string

	request   request
	schema    *Schema // that of the trained model, if there is one
	classKeys []string
	vatOrder  func() (*vatOrder, error)
}

// None stands for no column, class or category.
const None = -1

// Channel is a run of features that a network takes through one field.
type Channel struct {
	Name   string `json:"name"`
	From   int    `json:"from"`
	To     int    `json:"to"`
	Output bool   `json:"output,omitempty"` // it is learned, but left out when a row is tested
}

const cacheSize = 4

var sets = recent.Cache[request, *Set]{Size: cacheSize}

// Load returns the data that the settings ask for. Asking again costs nothing.
func Load(seed uint64, v param.Values) (*Set, error) {
	if err := checkAlpha(v); err != nil {
		return nil, err
	}
	r := requestOf(seed, v)
	return sets.Get(r, func() (*Set, error) { return r.build(nil) })
}

// Prepare is the lab.Lab's: once it has returned, [Load] and a run's first step are quick.
func Prepare(seed uint64, v param.Values, pause turns.Pause) {
	for Read(v, func() bool { return false }) < 1 {
		pause.Here()
	}
	r := requestOf(seed, v)
	set, err := sets.Prepare(r, func() (*Set, error) { return r.build(pause) })
	if err == nil && !r.supervised && InVATOrder(v) {
		set.findVATStart(pause)
	}
}

// builder fills in a new set, a stage at a time.
type builder struct {
	*Set
	pause turns.Pause
}

// cellsPerTurn is how many values a builder scales between two pauses, or the nearest whole column.
const cellsPerTurn = 1 << 15

// pauseAfter is called for each feature in turn, once so many of its values have been gone through.
func (s builder) pauseAfter(feature, values int) {
	s.pause.Every(max(1, cellsPerTurn/max(1, values)), feature)
}

func (r request) build(pause turns.Pause) (*Set, error) {
	s := &Set{Name: r.source.name, request: r}
	b := builder{Set: s, pause: pause}
	for _, stage := range []func() error{b.read, b.findFeatures, b.takeTrainingRows, b.takeTestRows} {
		pause.Here()
		if err := stage(); err != nil {
			return nil, cmp.Or(r.checkFormats(), err)
		}
	}
	describer{s}.describe()
	s.vatOrder = sync.OnceValues(s.beginVATOrder)
	return s, nil
}

// checkFormats names a file that is no table at all. Such a file can fail at any stage, with an
// error that only tells of a symptom.
func (r request) checkFormats() error {
	if err := table.CheckFormat(r.source.text); err != nil && r.source.isFile() {
		return fault(TableFile, err)
	}
	return fault(TestFile, table.CheckFormat(r.test))
}

// findFeatures takes the features from the trained model, or else from the table.
func (s builder) findFeatures() error {
	if s.request.trained != "" {
		return s.adoptSchema()
	}
	if err := (roleFinder{s.Set}).assignRoles(); err != nil {
		return err
	}
	return s.fitToTraining()
}

// Flat reports whether the rows are points of the unit square, to which more can be painted.
func (s *Set) Flat() bool { return isFlat(s.Name) }

// Side returns the width of the square picture that a row's features make, or 0 if they make none.
func (s *Set) Side() int {
	const smallest = 5
	side := int(math.Sqrt(float64(len(s.Features))))
	hasWords := slices.ContainsFunc(s.Features, func(f Feature) bool { return f.Word != "" })
	if side < smallest || side*side != len(s.Features) || hasWords {
		return 0
	}
	return side
}

// Inputs returns how many features are not outputs.
func (s *Set) Inputs() (n int) {
	for _, ch := range s.Channels {
		if !ch.Output {
			n += ch.To - ch.From
		}
	}
	return n
}

// Outputs returns the channel that is left out when a row is tested. It is empty if there is none.
func (s *Set) Outputs() Channel {
	if k := slices.IndexFunc(s.Channels, func(ch Channel) bool { return ch.Output }); k >= 0 {
		return s.Channels[k]
	}
	return Channel{}
}

// Columns parts a run of features by their columns. A column of text has a feature for each word.
func (s *Set) Columns(from, to int) (columns []Channel) {
	for i := from; i < to; i++ {
		column := s.Features[i].Column
		if i == from || s.Features[i-1].Column != column {
			columns = append(columns, Channel{Name: s.Table.Columns[column].Name, From: i})
		}
		columns[len(columns)-1].To = i + 1
	}
	return columns
}

// Asked returns the rows that a trained network is asked about: the test rows, if there are any.
func (s *Set) Asked() *Rows { return cmp.Or(s.Test, s.Train) }

// Blank reports whether a row has no known input. Every category fits it, so it must get no answer.
func (s *Set) Blank(row []float64) bool {
	for _, ch := range s.Channels {
		if !ch.Output && !allUnknown(row[ch.From:ch.To]) {
			return false
		}
	}
	return true
}
