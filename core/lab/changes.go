package lab

import (
	"fmt"
	"slices"
)

// Mark is a change that has been applied, with what a plot needs to label it.
type Mark struct {
	Change
	Round int
	From  string // the setting's value before; empty for an edit
}

// Marks lists the changes applied so far.
func (s *Session) Marks() []Mark { return s.marks }

// Set changes a setting, or the seed, from the next step on. One that cannot change mid-run starts
// the run again. After an error the session is as it was.
func (s *Session) Set(name, text string) error {
	if name == Seed.Name {
		seed, err := Seed.Whole(text)
		if err != nil {
			return err
		}
		return s.Restart(uint64(seed), s.settings)
	}
	settings, err := s.settings.With(name, text)
	if err != nil {
		return err
	}
	setting, _ := s.run.Lab.Settings.Find(name)
	value := settings.Text(setting)
	if setting.Implies == nil && value == s.settings.Text(setting) {
		return nil
	}
	unbegun := s.step == 0 && len(s.run.Changes) == 0 && s.future == nil && s.ghost == nil
	if setting.Restart || unbegun {
		return s.Restart(s.run.Seed, settings)
	}
	return s.record(Change{s.step, name, value})
}

// Edit makes and records a change that is not a setting. After an error the session is as it was.
func (s *Session) Edit(name, value string) error {
	change := Change{s.step, name, value}
	if !s.run.IsEdit(change) {
		return fmt.Errorf("%s is a setting, not an edit", name)
	}
	return s.record(change)
}

// record applies a change, and makes it the last of the run.
func (s *Session) record(c Change) error {
	kept := len(s.marks)
	if err := s.apply(c); err != nil {
		return err
	}
	s.rehearsing = nil
	s.branch()
	if !s.continuesDrag(kept) {
		s.keepChanges(kept)
		s.run.Changes = append(s.run.Changes, c)
		return nil
	}
	drag := s.marks[kept-1]
	drag.Value = c.Value
	s.marks = s.marks[:kept-1]
	s.keepChanges(kept - 1)
	if drag.Value != drag.From {
		s.marks = append(s.marks, drag)
		s.run.Changes = append(s.run.Changes, c)
	}
	return nil
}

// continuesDrag reports whether mark i moves the same slider as the one before it, with no step
// between them. The two are then one change. Presets are not, since each undoes other choices.
func (s *Session) continuesDrag(i int) bool {
	if i == 0 || s.marks[i-1].Step != s.marks[i].Step || s.marks[i-1].Name != s.marks[i].Name {
		return false
	}
	setting, isSetting := s.run.Lab.Settings.Find(s.marks[i].Name)
	return isSetting && setting.Implies == nil
}

func (s *Session) keepChanges(count int) {
	if count < len(s.run.Changes) {
		s.run.Changes = slices.Clone(s.run.Changes[:count])
	}
}

// ChangeIsDue reports whether a replay has a change to finish before it makes the next step.
func (s *Session) ChangeIsDue() bool {
	next := len(s.marks)
	return next < len(s.run.Changes) && s.run.Changes[next].Step <= s.step
}

// applyDue applies the changes of the present step, if they are few. Step sees to the rest.
func (s *Session) applyDue() {
	const few = 8
	for i := 0; i < few && s.ChangeIsDue(); i++ {
		s.applyNext()
	}
}

func (s *Session) applyNext() {
	next := len(s.marks)
	if err := s.workOn(s.run.Changes[next]); err != nil {
		s.faults = append(s.faults, fmt.Errorf("the change at step %d was skipped: %w", s.step, err))
		s.run.Changes = slices.Concat(s.run.Changes[:next], s.run.Changes[next+1:])
	}
}

func (s *Session) apply(c Change) error {
	mark := Mark{Change: c, Round: s.model.Rounds()}
	if s.run.IsEdit(c) {
		if err := s.model.Edit(c.Name, c.Value); err != nil {
			return err
		}
	} else {
		settings, err := s.settings.With(c.Name, c.Value)
		if err != nil {
			return err
		}
		if err := s.model.Configure(settings); err != nil {
			return err
		}
		mark.From, _ = s.settings.Lookup(c.Name)
		s.settings = settings
	}
	s.marks = append(s.marks, mark)
	return nil
}
