package main

import (
	"errors"
	"fmt"

	"github.com/resonance/resonance/core/experiment"
	"github.com/resonance/resonance/core/lab"
	"github.com/resonance/resonance/core/lab/trained"
	"github.com/resonance/resonance/core/param"
)

// load goes on from the model or the saved run that --load names.
func (r *request) load() (*lab.Session, lab.Goal, error) {
	text, err := readText(loadFlag, r.given[loadFlag.Name], r.cmd.InOrStdin())
	if err != nil {
		return nil, lab.Goal{}, fmt.Errorf("--load %w", err)
	}
	open := r.resume
	if trained.Is(text) {
		open = r.openModel
	}
	session, goal, err := open(text)
	content, inContent := errors.AsType[*param.ContentError](err)
	inOtherFile := inContent && r.given[content.Setting] != ""
	if err != nil && !inOtherFile {
		err = fmt.Errorf("--load %s: %w", shown(r.given[loadFlag.Name]), err)
	}
	return session, goal, err
}

// openModel needs no replay: the run starts from the model's weights.
func (r *request) openModel(text string) (*lab.Session, lab.Goal, error) {
	var run lab.Run
	err := watch(r.cmd, "Reading", nil, func() (err error) {
		run, err = trained.Open(r.catalog, text)
		return err
	})
	if err != nil {
		return nil, lab.Goal{}, err
	}
	if err := r.checkLab(run); err != nil {
		return nil, lab.Goal{}, err
	}
	return r.startFrom(run)
}

func (r *request) checkLab(run lab.Run) error {
	if run.Lab != r.lab {
		return fmt.Errorf("it is of another lab; use resonance %s --load", run.Lab.Name)
	}
	return nil
}

// resume replays a saved run, and goes on from its end. Given other rows, it learns those as well.
func (r *request) resume(text string) (*lab.Session, lab.Goal, error) {
	var saved lab.Saved
	err := watch(r.cmd, "Reading", nil, func() (err error) {
		saved, err = r.catalog.ReadSaved([]byte(text))
		return err
	})
	if err != nil {
		return nil, lab.Goal{}, err
	}
	if err := r.checkLab(saved.Run); err != nil {
		return nil, lab.Goal{}, err
	}
	moreRows := r.bringsMoreRows(saved.Run)
	if !moreRows {
		if err := r.checkSameRun(saved.Run); err != nil {
			return nil, lab.Goal{}, err
		}
		saved.Settings = r.withWholeFiles(saved.Run)
	}
	session, err := r.replaySaved(saved)
	if err != nil {
		return nil, lab.Goal{}, err
	}
	if !moreRows {
		return r.goOn(session)
	}
	run, err := trained.From(session)
	if err != nil {
		return nil, lab.Goal{}, err
	}
	return r.startFrom(run)
}

func (r *request) replaySaved(saved lab.Saved) (*lab.Session, error) {
	session, err := r.start(saved.Run)
	if err != nil {
		return nil, err
	}
	if err := r.reach(session, lab.Goal{Steps: saved.Steps}, "Replaying"); err != nil {
		return nil, err
	}
	return session, saved.Check(session)
}

// bringsMoreRows reports whether the command's file is another than the run's, in a lab that can
// learn on top of a model.
func (r *request) bringsMoreRows(run lab.Run) bool {
	if _, ok := r.lab.Settings.Find(trained.Setting.Name); !ok || len(r.lab.Arguments) == 0 {
		return false
	}
	table, _ := r.lab.Settings.Find(r.lab.Arguments[0])
	return r.differs(run, table)
}

// differs reports whether a flag gives a setting another value than the run began with. A table
// that differs only in the columns that saving left out is the same.
func (r *request) differs(run lab.Run, s param.Setting) bool {
	saved := run.Settings.Text(s)
	if !r.texts.has(s) || r.texts[s.Name] == saved {
		return false
	}
	settings, err := run.Settings.With(s.Name, r.texts[s.Name])
	if err != nil || s.Kind != param.File {
		return true
	}
	before, _ := run.Public()
	run.Settings = settings
	now, _ := run.Public()
	return now.Settings.Text(s) != before.Settings.Text(s)
}

// withWholeFiles gives a saved run back the columns that saving left out, from the files that it
// was made of, where the command names them. Its exports then have all those columns.
func (r *request) withWholeFiles(run lab.Run) param.Values {
	settings := run.Settings
	for _, s := range r.lab.Settings {
		if s.Kind == param.File && r.texts.has(s) && !r.differs(run, s) {
			settings, _ = settings.With(s.Name, r.texts[s.Name]) // differs has checked it
		}
	}
	return settings
}

// checkSameRun refuses flags that would make a saved run another run.
func (r *request) checkSameRun(run lab.Run) error {
	if r.given.has(lab.Seed) && uint64(r.given.whole(lab.Seed)) != run.Seed {
		return errors.New("--seed cannot change in the middle of a run")
	}
	for _, s := range r.lab.Settings {
		if s.Restart && r.differs(run, s) {
			return fmt.Errorf("--%s cannot change in the middle of a run", s.Name)
		}
	}
	return nil
}

// goOn makes the flags changes at the end of a replayed run. The length, if one is given, counts
// from there; a lab that has none goes on to its end.
func (r *request) goOn(session *lab.Session) (*lab.Session, lab.Goal, error) {
	changes := r.texts.within(r.lab.Settings)
	for _, name := range experiment.PresetsFirst(r.lab.Settings, changes) {
		s, _ := r.lab.Settings.Find(name)
		if s.Restart || session.Settings().Text(s) == changes[name] {
			continue
		}
		if err := session.Set(name, changes[name]); err != nil {
			return nil, lab.Goal{}, err
		}
	}
	goal := experiment.Default(r.lab).Goal
	if r.lab.Length != nil {
		goal.Rounds = session.Model().Rounds()
		if r.given.has(*r.lab.Length) {
			goal.Rounds += r.given.whole(*r.lab.Length)
		}
	}
	return session, goal, nil
}
