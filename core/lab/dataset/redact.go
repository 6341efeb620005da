package dataset

import (
	"errors"
	"maps"
	"strings"

	"github.com/resonance/resonance/core/internal/recent"
	"github.com/resonance/resonance/core/lab"
	"github.com/resonance/resonance/core/param"
	"github.com/resonance/resonance/core/table"
)

// redaction is how a run's tables are written without what the run does not use.
type redaction struct {
	settings map[string]string
	tests    map[string]string // the new text of each test table, by its old
	holds    string
}

// redactor works out the redaction of a set.
type redactor struct{ *Set }

type redactionKey struct {
	request    request
	laterTests string
}

// The page's address is written afresh twice a second.
var redactions = recent.Cache[redactionKey, redaction]{Size: cacheSize}

// Redact empties the columns that a run leaves out, such as names and e-mail addresses, but for
// serial numbers. It also drops the titles and remarks around its tables. It is the labs' [lab.Lab.Redact].
func Redact(run lab.Run) (public lab.Run, holds string) {
	key := redactionKey{request: requestOf(run.Seed, run.Settings)}
	key.request.chance = chance{}
	var later []string
	for _, change := range run.Changes {
		if change.Name == TestFile.Name {
			later = append(later, change.Value)
		}
	}
	key.laterTests = strings.Join(later, "\x00")
	if !key.request.source.isFile() && key.request.test == "" && key.laterTests == "" {
		return run, ""
	}
	r, err := redactions.Get(key, func() (redaction, error) {
		set, err := Load(run.Seed, run.Settings)
		if err != nil {
			return redaction{}, err
		}
		return redactor{set}.redact(run.Settings, append(later, key.request.test))
	})
	if err != nil {
		return run, "It holds your whole table, since leaving columns out would change how the rest is read."
	}
	run.Settings = with(run.Settings, r.settings)
	for i, change := range run.Changes {
		if change.Name == TestFile.Name {
			run.Changes[i].Value = r.tests[change.Value]
		}
	}
	return run, r.holds
}

// with returns v with some settings changed to values that are known to be valid.
func with(v param.Values, settings map[string]string) param.Values {
	for name, text := range settings {
		v, _ = v.With(name, text)
	}
	return v
}

// redact rewrites the tables. The empty columns may have been clues to how the rest is read, so it
// spells out as much of that as is needed.
func (s redactor) redact(v param.Values, tests []string) (redaction, error) {
	r := redaction{settings: map[string]string{}, tests: map[string]string{}}
	kept := s.keptIn(s.Table, nil)
	names := headings(s.Table, kept)
	if s.request.source.isFile() {
		r.settings[TableFile.Name] = withOnly(s.Table, s.request.source.text, kept)
	}
	originals := map[string]*table.Table{}
	for _, text := range tests {
		if text == "" {
			continue
		}
		t, err := reading{text, optionsOf(v)}.table()
		if err != nil {
			return r, err
		}
		places, err := s.match(t)
		if err != nil {
			return r, err
		}
		kept := s.keptIn(t, places)
		names = append(names, headings(t, kept)...)
		r.tests[text] = withOnly(t, text, kept)
		originals[r.tests[text]] = t
	}
	r.settings[TestFile.Name] = r.tests[s.request.test]
	r.holds = s.holds(names, len(originals) > 0)
	for _, spelled := range []map[string]string{nil, s.spelledRoles(), s.spelledReading()} {
		maps.Copy(r.settings, spelled)
		if s.readsAlike(requestOf(0, with(v, r.settings)), originals) {
			return r, nil
		}
	}
	return r, errors.New("the table is read differently without its other columns")
}
