package dataset

import (
	"math"
	"slices"
	"strings"

	"github.com/resonance/resonance/core/table"
)

// spelledRoles returns the settings that leave no column's role to be guessed.
func (s redactor) spelledRoles() map[string]string {
	spelled := map[string]string{LabelColumn.Name: s.labelMention(s.Label), Ignore.Name: ""}
	listed, _ := roleFinder(s).columnList(Columns, s.request.columns) // it was read before
	if len(listed) == 0 {
		spelled[Columns.Name] = s.Mentions(func(i int) bool { return s.Roles[i] == Input })
		return spelled
	}
	var mentions []string
	for _, i := range listed {
		if s.Roles[i] == Input {
			mentions = append(mentions, s.Mention(i))
		}
	}
	spelled[Columns.Name] = strings.Join(mentions, ",")
	return spelled
}

func (s *Set) labelMention(label int) string {
	if label == None {
		return "none"
	}
	return s.Mention(label)
}

// spelledReading returns the settings that leave nothing of the layout to be guessed.
func (s redactor) spelledReading() map[string]string {
	return map[string]string{
		Header.Name:    headerChoice(s.Table),
		Separator.Name: choiceOf(separators, s.Table.Separator),
		Decimal.Name:   choiceOf(decimals, s.Table.Decimal),
	}
}

func headerChoice(t *table.Table) string {
	if t.Named {
		return "yes"
	}
	return "no"
}

// readsAlike reports whether another request gives the same rows as the set's own. The test tables
// are given by their new texts.
func (s redactor) readsAlike(r request, tests map[string]*table.Table) bool {
	other := s.Set
	if r.source != s.request.source {
		t, err := table.Read(r.source.text, r.source.options)
		if err != nil {
			return false
		}
		r.chance = s.request.chance
		other = &Set{Name: s.Name, Table: t, request: r}
		sameColumn := func(a, b Feature) bool { return a.Name == b.Name && a.Column == b.Column }
		if (builder{Set: other}).findFeatures() != nil || other.Label != s.Label || !slices.EqualFunc(other.Features, s.Features, sameColumn) ||
			!s.sameCells(s.Table, t, s.usedAt(nil)) {
			return false
		}
	}
	for text, original := range tests {
		t, err := table.Read(text, r.source.options)
		if err != nil {
			return false
		}
		before, _ := s.match(original) // it was matched before
		after, err := other.match(t)
		if err != nil || !slices.Equal(s.usedAt(before), (redactor{other}).usedAt(after)) || !s.sameCells(original, t, s.usedAt(before)) {
			return false
		}
	}
	return true
}

// sameCells reports whether two readings of a table agree on some columns. None is passed over.
func (s redactor) sameCells(a, b *table.Table, columns []int) bool {
	sameBits := func(x, y float64) bool { return math.Float64bits(x) == math.Float64bits(y) }
	for _, i := range columns {
		if i == None {
			continue
		}
		if i >= len(b.Columns) {
			return false
		}
		ca := a.Columns[i]
		cb := b.Columns[i]
		keysA := s.request.spelling.keysOf(ca)
		keysB := s.request.spelling.keysOf(cb)
		sameWord := func(x, y uint16) bool { return keysA[x].key == keysB[y].key }
		if !slices.EqualFunc(ca.Numbers, cb.Numbers, sameBits) || !slices.EqualFunc(ca.Codes, cb.Codes, sameWord) ||
			ca.Doubt == nil && cb.Doubt != nil {
			return false
		}
	}
	return a.Rows() == b.Rows()
}
