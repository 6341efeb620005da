package mines

import (
	"github.com/resonance/resonance/core/lab"
	"github.com/resonance/resonance/core/turns"
)

// rehearsal is an insertion of rules into a copy of a model.
type rehearsal struct {
	name, text     string
	original, twin *Model
	err            error
}

// Rehearse copies the model as it now is, if the edit inserts many rules.
func (m *Model) Rehearse(name, value string) lab.Rehearsal {
	const mostAtOnce = 16_000 // bytes
	if !insertsRules(name) || len(value) <= mostAtOnce {
		return nil
	}
	return &rehearsal{name: name, text: value, original: m, twin: m.Clone().(*Model)}
}

func (r *rehearsal) Run(pause turns.Pause) {
	r.err = insertTyped(r.twin, r.text, r.name == EditRules, pause)
}

func (r *rehearsal) Perform(edit func() error) error {
	r.original.rehearsal = r
	defer func() { r.original.rehearsal = nil }()
	return edit()
}

func (r *rehearsal) isOf(name, value string) bool {
	return r != nil && r.name == name && r.text == value
}

func (m *Model) takeRehearsal() error {
	r := m.rehearsal
	m.rehearsal = nil
	if r.err == nil {
		m.loop = r.twin.loop
		m.inserted = r.twin.inserted
	}
	return r.err
}
