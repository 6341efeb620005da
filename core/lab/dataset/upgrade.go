package dataset

import (
	"math"
	"slices"
	"strings"

	"github.com/resonance/resonance/core/lab"
	"github.com/resonance/resonance/core/param"
	"github.com/resonance/resonance/core/table"
)

// Upgrade brings a run of format 1 along. Wherever its tables would now be understood otherwise, it
// spells out how they were understood then. Where no setting can say that, the table is written again
// with just the rows that were read. Supervised is true for Classes.
func Upgrade(old *lab.Stored, supervised bool) {
	own := param.Table{Channels, Recall}
	if supervised {
		own = param.Table{Holdout, StrictFolds, Mislabel, Outputs}
	}
	u := upgrade{old: old, settings: Settings(Data.Default, own...), then: map[string]*table.Table{}}
	u.readAsThen()
	u.keepTraining()
	u.keepRoles()
	old.Settings[TestFile.Name] = u.keepTest(old.Settings[TestFile.Name])
	for i, change := range old.Changes {
		if change.Name == TestFile.Name {
			old.Changes[i].Value = u.keepTest(change.Value)
		}
	}
}

type upgrade struct {
	old      *lab.Stored
	settings param.Table
	then     map[string]*table.Table // how each of the run's tables was read, by its text
}

// current returns the run's request, as far as its settings have been spelled out.
func (u *upgrade) current() request {
	v, _ := u.settings.Read(u.old.Settings) // the lab reports what is wrong with them
	return requestOf(0, v)
}

func (u *upgrade) readAsThen() {
	options := u.current().source.options
	options.AtFaceValue = true
	texts := []string{u.old.Settings[TableFile.Name], u.old.Settings[TestFile.Name]}
	for _, change := range u.old.Changes {
		if change.Name == TestFile.Name {
			texts = append(texts, change.Value)
		}
	}
	for _, text := range texts {
		t, err := table.Read(text, options)
		if err != nil {
			continue
		}
		u.then[text] = t
		if strings.ContainsAny(text, "%％€£¥") {
			u.old.Assume(Units.Name, "drop")
		}
	}
}

// changed reports whether one of the run's tables is now read otherwise.
func (u *upgrade) changed(text string) bool {
	then := u.then[text]
	if then == nil {
		return false
	}
	now, err := reading{text, u.current().source.options}.table()
	sameName := func(a, b *table.Column) bool { return a.Name == b.Name }
	return err != nil || !slices.Equal(now.Lines, then.Lines) || !slices.EqualFunc(now.Columns, then.Columns, sameName)
}

func everyColumn(*table.Column) bool { return true }

// rewritten returns the rows of a table that were read, under the names that its columns had.
func rewritten(t *table.Table) string {
	var header []string
	for _, c := range t.Columns {
		if t.Named {
			header = append(header, c.Name)
		}
	}
	return t.Rewrite(header, everyColumn)
}

// keepTraining settles the header for all the tables, if any of them needs that.
func (u *upgrade) keepTraining() {
	training := u.old.Settings[TableFile.Name]
	then := u.then[training]
	for text := range u.then {
		if !u.changed(text) {
			continue
		}
		u.old.Settings[Header.Name] = "yes" // as a built-in set has
		if then != nil {
			u.old.Settings[Header.Name] = headerChoice(then)
		}
		break
	}
	if u.changed(training) {
		u.old.Settings[TableFile.Name] = rewritten(then)
	}
}

// keepTest returns a test table with a header if the training table has one, and else without.
func (u *upgrade) keepTest(text string) string {
	then := u.then[text]
	r := u.current()
	switch {
	case !u.changed(text):
		return text
	case r.source.options.Header == table.NoHeader:
		return then.Rewrite(nil, everyColumn)
	case then.Named:
		return rewritten(then)
	}
	r.test = ""
	set, err := r.build(nil)
	if err != nil {
		return text
	}
	places, _ := set.match(then) // none if it never fitted
	header := make([]string, len(then.Columns))
	for i, place := range places {
		if place != None {
			header[place] = set.Table.Columns[i].Name
		}
	}
	return then.Rewrite(header, everyColumn)
}

func (u *upgrade) keepRoles() {
	r := u.current()
	s := roleFinder{&Set{Name: r.source.name, request: r}}
	if !r.source.own() || (builder{Set: s.Set}).read() != nil {
		return
	}
	ignored, _ := s.columnList(Ignore, r.ignore)
	outputs, _ := s.columnList(Outputs, r.outputs)
	taken := slices.Concat(ignored, outputs)
	err := s.findLabel(ignored, outputs)
	if label := format1Label(s, taken, len(outputs) > 0); r.label == "" && (err != nil || label != s.Label) {
		u.old.Settings[LabelColumn.Name] = s.labelMention(label)
		s.Label = label
	}
	if strings.Trim(r.columns+r.channels, ", \t") == "" {
		taken = append(taken, s.Label)
		s.Roles = make([]Role, len(s.Table.Columns))
		features := format1Features(s, taken)
		if !slices.Equal(features, s.likelyFeatures(taken)) {
			u.old.Settings[Columns.Name] = s.Mentions(func(i int) bool { return slices.Contains(features, i) })
		}
	}
	u.keepWords(s, s.Table)
	for _, t := range u.then {
		u.keepWords(s, t)
	}
}

// keepWords goes on knowing numbers by their values, where a table has them as labels or among words.
func (u *upgrade) keepWords(s roleFinder, t *table.Table) {
	asWritten := func(w word) bool { return !math.IsNaN(w.number) && w.key != param.Format(w.number) }
	for i, c := range t.Columns {
		isLabel := s.Label != None && (i == s.Label || i == t.Index(s.Table.Columns[s.Label].Name))
		if (isLabel || !c.Numeric()) && slices.ContainsFunc(s.request.spelling.keysOf(c), asWritten) {
			u.old.Assume(NumberLabels.Name, "by-value")
		}
	}
}
