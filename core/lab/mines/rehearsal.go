package mines

import "github.com/resonance/resonance/core/turns"

// Rehearsal is InsertRules done ahead on a copy of a model, so that the edit itself takes no time.
type Rehearsal struct {
	text  string
	model *Model
	err   error
}

// Rehearse copies the model as it now is. Run does the work.
func (m *Model) Rehearse(rules string) *Rehearsal {
	return &Rehearsal{text: rules, model: m.Clone().(*Model)}
}

// Run inserts the rules into the copy.
func (r *Rehearsal) Run(pause turns.Pause) { r.err = insertTyped(r.model, r.text, true, pause) }

// Perform calls edit, in which inserting the same rules takes the result of a rehearsal that has
// been run. The model must not have changed since Rehearse.
func (m *Model) Perform(r *Rehearsal, edit func() error) error {
	m.rehearsal = r
	defer func() { m.rehearsal = nil }()
	return edit()
}

func (m *Model) takeRehearsal() error {
	r := m.rehearsal
	m.rehearsal = nil
	if r.err == nil {
		m.loop = r.model.loop
		m.inserted = r.model.inserted
	}
	return r.err
}
