package param

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
)

// Table lists the settings of one lab.
type Table []Setting

// Group returns a table of the settings, listed under one heading.
func Group(heading string, settings ...Setting) Table {
	table := slices.Clone(settings)
	for i := range table {
		table[i].Group = heading
	}
	return table
}

// Find returns the setting with the given name.
func (t Table) Find(name string) (Setting, bool) {
	for i := range t {
		if t[i].Name == name {
			return t[i], true
		}
	}
	return Setting{}, false
}

// Groups splits the table by Group, in the order in which the groups first appear.
func (t Table) Groups() []Table {
	var groups []Table
	for _, s := range t {
		i := slices.IndexFunc(groups, func(group Table) bool { return group[0].Group == s.Group })
		if i < 0 {
			i = len(groups)
			groups = append(groups, nil)
		}
		groups[i] = append(groups[i], s)
	}
	return groups
}

// Heading returns the words above one of the Groups.
func (t Table) Heading() string { return cmp.Or(t[0].Group, "Settings") }

// Defaults returns the values that hold when nothing has been chosen.
func (t Table) Defaults() Values {
	return t.resolve(map[string]string{})
}

// Read returns the values that the given texts choose. A value given by name overrides what a
// preset implies. The error names each unknown name and bad value; these keep their defaults, so
// the values are usable either way.
func (t Table) Read(texts map[string]string) (Values, error) {
	chosen := make(map[string]string, len(texts))
	var faults []error
	for _, name := range slices.Sorted(maps.Keys(texts)) {
		value, err := t.parse(name, texts[name])
		if err != nil {
			faults = append(faults, err)
			continue
		}
		chosen[name] = value
	}
	return t.resolve(chosen), errors.Join(faults...)
}

// Implied returns the values that a choice such as a preset changes, if all else is at its default.
func (t Table) Implied(chooser Setting, choice string) map[string]string {
	implied := map[string]string{}
	maps.Copy(implied, chooser.Implies[choice])
	if chooser.AlsoImplies != nil {
		maps.Copy(implied, chooser.AlsoImplies(choice, t.Defaults()))
	}
	maps.DeleteFunc(implied, func(name, value string) bool {
		s, known := t.Find(name)
		return !known || value == s.Default
	})
	return implied
}

func (t Table) parse(name, text string) (string, error) {
	s, ok := t.Find(name)
	if !ok {
		return "", fmt.Errorf("there is no setting named %.40q", name)
	}
	return s.Parse(text)
}

// resolve lays what presets imply over the defaults, and what was chosen over both.
func (t Table) resolve(chosen map[string]string) Values {
	implied := make(map[string]string, len(t))
	for _, s := range t {
		implied[s.Name] = s.Default
	}
	for _, s := range t {
		choice, ok := chosen[s.Name]
		if !ok {
			choice = implied[s.Name]
		}
		maps.Copy(implied, s.Implies[choice])
		if s.AlsoImplies != nil {
			maps.Copy(implied, s.AlsoImplies(choice, Values{table: t, implied: implied, chosen: chosen}))
		}
	}
	// A value that is implied anyway is no choice, and must not outlive the preset that implies it.
	maps.DeleteFunc(chosen, func(name, value string) bool { return implied[name] == value })
	return Values{table: t, implied: implied, chosen: chosen}
}
