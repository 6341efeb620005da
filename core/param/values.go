package param

import (
	"iter"
	"maps"
	"strconv"
)

// Values holds a valid value for every setting of a Table. It never changes, so copies are free.
// Asking for a name that the table lacks is a mistake in the program, and panics.
type Values struct {
	table   Table
	implied map[string]string // the defaults, as presets have changed them
	chosen  map[string]string
}

// Table returns the settings that v has values for.
func (v Values) Table() Table { return v.table }

// With returns v with one setting changed. Choosing a preset forgets earlier choices of the
// settings that the old or the new preset stands for.
func (v Values) With(name, text string) (Values, error) {
	value, err := v.table.parse(name, text)
	if err != nil {
		return v, err
	}
	chosen := maps.Clone(v.chosen)
	s, _ := v.table.Find(name)
	for _, preset := range []string{v.Text(name), value} {
		for governed := range s.Implies[preset] {
			delete(chosen, governed)
		}
	}
	chosen[name] = value
	return v.table.resolve(chosen), nil
}

// Text returns the canonical text of a setting of any kind.
func (v Values) Text(name string) string {
	if value, ok := v.chosen[name]; ok {
		return value
	}
	value, ok := v.implied[name]
	if !ok {
		panic("param: no setting named " + name)
	}
	return value
}

// Real returns the value of a Real or Whole setting.
func (v Values) Real(name string) float64 {
	x, err := strconv.ParseFloat(v.Text(name), 64)
	if err != nil {
		panic("param: " + name + " is not a number")
	}
	return x
}

// Whole returns the value of a Whole setting.
func (v Values) Whole(name string) int { return int(v.Real(name)) }

// On returns the value of a Switch.
func (v Values) On(name string) bool { return v.Text(name) == "true" }

// Chosen reports whether a setting differs from what the defaults and presets alone would give.
func (v Values) Chosen(name string) bool {
	_, ok := v.chosen[name]
	return ok
}

// Changed yields, in the table's order, what Table.Read needs to rebuild v. It spells out what a
// preset stands for, so that a stored run outlives a change to the preset.
func (v Values) Changed() iter.Seq2[string, string] {
	return func(yield func(name, value string) bool) {
		for _, s := range v.table {
			value := v.Text(s.Name)
			if (value != s.Default || v.Chosen(s.Name)) && !yield(s.Name, value) {
				return
			}
		}
	}
}
