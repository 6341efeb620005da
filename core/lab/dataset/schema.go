package dataset

import (
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/resonance/resonance/core/lab/trained"
	"github.com/resonance/resonance/core/table"
	"github.com/resonance/resonance/core/turns"
)

// Schema is what a trained model must know of its table to read more rows. It holds no row, and
// nothing of a column that was left out.
type Schema struct {
	Named    bool      `json:"named"`   // the table had a header
	Columns  []string  `json:"columns"` // "" for one that was left out
	Features []Feature `json:"features"`
	Channels []Channel `json:"channels"`
	Label    int       `json:"label"` // a place in Columns, or None
	Classes  []Class   `json:"classes"`
}

// Class is a value of the label. Values with the same key are one class, as 1 and 1.0 are.
type Class struct {
	Name string `json:"name"`
	Key  string `json:"key"`
}

// Schema returns the names and bounds of the set, for a model file.
func (s *Set) Schema() Schema {
	schema := Schema{
		Named:    s.Table.Named,
		Columns:  make([]string, len(s.Roles)),
		Features: s.Features,
		Channels: s.Channels,
		Label:    s.Label,
	}
	for i, role := range s.Roles {
		if role.Used() {
			schema.Columns[i] = s.Table.Columns[i].Name
		}
	}
	for class, name := range s.Classes[:s.Taught] {
		schema.Classes = append(schema.Classes, Class{Name: name, Key: s.classKeys[class]})
	}
	return schema
}

// TrainedClasses returns the place in Classes of each class of the trained model, in that model's order.
func (s *Set) TrainedClasses() []int {
	if s.schema == nil {
		return nil
	}
	places := make([]int, len(s.schema.Classes))
	for i, class := range s.schema.Classes {
		places[i] = slices.Index(s.classKeys, class.Key)
	}
	return places
}

func (schema *Schema) words() []word {
	words := make([]word, len(schema.Classes))
	for i, class := range schema.Classes {
		number, err := strconv.ParseFloat(strings.Replace(class.Key, ",", ".", 1), 64)
		if err != nil || math.IsInf(number, 0) {
			number = math.NaN()
		}
		words[i] = word{key: class.Key, text: class.Name, number: number}
	}
	return words
}

// adoptSchema takes the columns and bounds of the trained model, and finds them in the table if
// there is one.
func (s builder) adoptSchema() (err error) {
	s.schema, err = readSchema(s.request.trained, s.pause)
	if err != nil {
		return err
	}
	more := s.Table
	s.Table = &table.Table{Named: s.schema.Named}
	for _, name := range s.schema.Columns {
		s.Table.Columns = append(s.Table.Columns, &table.Column{Name: name})
	}
	s.Features = slices.Clone(s.schema.Features)
	s.Channels = s.schema.Channels
	s.Label = s.schema.Label
	if more != nil {
		if err := s.moveTo(more); err != nil {
			return s.request.source.blame(err)
		}
	}
	s.Roles = slices.Repeat([]Role{Ignored}, len(s.Table.Columns))
	for i, f := range s.Features {
		s.Roles[f.Column] = Input
		if s.request.supervised && i >= s.Inputs() {
			s.Roles[f.Column] = Output
		}
	}
	if s.Label != None {
		s.Roles[s.Label] = Label
	}
	return nil
}

// moveTo makes t the set's table, and points the features and the label at its columns.
func (s builder) moveTo(t *table.Table) error {
	places, err := s.match(t)
	if err != nil {
		return err
	}
	lacks := func(column int) error {
		return fmt.Errorf("there is no column %.40q, which the model needs in order to learn", s.schema.Columns[column])
	}
	for i, f := range s.Features {
		if places[f.Column] == None {
			return lacks(f.Column)
		}
		s.Features[i].Column = places[f.Column]
	}
	if s.Label != None {
		if places[s.Label] == None && s.request.supervised {
			return lacks(s.Label)
		}
		s.Label = places[s.Label]
	}
	if !t.Named && s.schema.Named { // it borrows the model's names, so that test rows can be found by them
		t = t.WithNames(places, s.schema.Columns)
	}
	s.Table = t
	return nil
}

func readSchema(model string, pause turns.Pause) (*Schema, error) {
	file, err := trained.Read(model, pause)
	if err != nil {
		return nil, err
	}
	var schema Schema
	if err := json.Unmarshal(file.Schema, &schema); err != nil || !schema.sound() {
		return nil, trained.Fault(errors.New("the model file is damaged: its columns, features and classes do not fit together"))
	}
	return &schema, nil
}

func (schema *Schema) sound() bool {
	columns := len(schema.Columns)
	next := 0
	for _, ch := range schema.Channels {
		if ch.From != next || ch.To <= ch.From {
			return false
		}
		next = ch.To
	}
	badFeature := func(f Feature) bool { return f.Column < 0 || f.Column >= columns || f.Low > f.High }
	return next > 0 && next == len(schema.Features) && max(next, columns) <= table.MaxColumns &&
		len(schema.Channels) <= MaxChannels &&
		!slices.ContainsFunc(schema.Features, badFeature) &&
		schema.Label >= None && schema.Label < columns &&
		len(schema.Classes) <= table.MaxValues &&
		!slices.ContainsFunc(schema.Classes, func(c Class) bool { return c.Key == "" }) &&
		len(inOrder(schema.words())) == len(schema.Classes)
}
