package stage

import (
	"cmp"
	"strings"

	"github.com/resonance/resonance/core/lab"
	"github.com/resonance/resonance/core/param"
	"github.com/resonance/resonance/core/turns"
)

// Scope says which parts of a stage a Change has touched.
type Scope int

// The scopes, which may be combined.
const (
	RunScope    Scope = 1 << iota
	DraftScope        // text typed into the view, such as rules that are yet to be inserted
	ScreenScope       // what a Keeper keeps
)

// Change is one thing done to the user's work.
type Change struct {
	What      string // as in "Undo the restart"
	Scope     Scope
	Before    State
	Restarted bool
}

// Set changes a setting of the lab or of the view, as its control would.
func (s *Stage) Set(name, value string) error {
	if setting, isView := s.View.Table().Find(name); isView {
		return s.setView(setting, value)
	}
	setting, _ := s.Lab().Settings.Find(name)
	if s.holds(setting, value) {
		return nil
	}
	return s.changeRun(changeOf(cmp.Or(Name(setting), name)), func() error { return s.Session.Set(name, value) })
}

// WhenReady calls change once a run can start quickly with the given settings: at once, unless
// there is a large file to go through first. The run on stage goes on meanwhile.
func (s *Stage) WhenReady(title string, settings param.Values, change func() error) error {
	return WhenReady(s.Shell, title, lab.Run{Lab: s.Lab(), Seed: s.Seed(), Settings: settings}, change)
}

// WhenReady is Stage.WhenReady for any run.
func WhenReady(shell Shell, title string, run lab.Run, change func() error) error {
	if run.Lab.Prepare == nil {
		return change()
	}
	return shell.Attempt(title, func(pause turns.Pause) func() error {
		run.Prepare(pause)
		return change
	})
}

// WhenReadyFor is WhenReady for a change of one setting, which may be the view's.
func (s *Stage) WhenReadyFor(name, value string, change func() error) error {
	settings, err := s.Settings().With(name, value)
	if err != nil {
		return change()
	}
	setting, _ := s.Lab().Settings.Find(name)
	return s.WhenReady("Changing "+strings.TrimSpace(cmp.Or(Name(setting), name)), settings, change)
}

// holds reports whether giving a setting this value would change nothing.
func (s *Stage) holds(setting param.Setting, text string) bool {
	present, known := s.Settings().Lookup(setting.Name)
	value, err := setting.Parse(text)
	return known && err == nil && value == present && setting.Implies == nil
}

// Edit makes a change that is not a setting. It becomes part of the run.
func (s *Stage) Edit(name, value string) error {
	what := "the edit “" + strings.ReplaceAll(name, "-", " ") + "”"
	return s.changeRun(what, func() error { return s.Session.Edit(name, value) })
}

// Restart begins the run again with the given settings.
func (s *Stage) Restart(settings param.Values) error {
	what := "the restart"
	for _, setting := range s.Lab().Settings {
		if settings.Text(setting) != s.Settings().Text(setting) {
			what = changeOf(Name(setting))
			break
		}
	}
	return s.changeRun(what, func() error { return s.Session.Restart(s.Seed(), settings) })
}

// Checkpoint comes before a Keeper replaces its work, and names the deed for Undo, as in "the new
// experiment". What a click or a key changes can be undone without one.
func (s *Stage) Checkpoint(what string) {
	s.revision++
	s.interventions++
	s.Changed(Change{What: what, Scope: ScreenScope, Before: s.State(ScreenScope)})
}

// Watch calls do, and makes a Checkpoint of what a Keeper had before if that has changed.
func (s *Stage) Watch(do func()) {
	keeper, ok := s.Screen.(Keeper)
	if !ok {
		do()
		return
	}
	kept := keeper.Keep()
	do()
	if keeper.Keep() != kept {
		before := s.State(0)
		before.Kept = kept
		s.Changed(Change{What: "the last change", Scope: ScreenScope, Before: before})
	}
}

func changeOf(name string) string { return "the change of " + strings.TrimSpace(name) }

func (s *Stage) setView(setting param.Setting, value string) error {
	view, err := s.View.With(setting.Name, value)
	if err != nil {
		return err
	}
	_, arranges := lab.Arrangement.Find(setting.Name)
	if setting.Kind == param.Text && !arranges && view.Text(setting) != s.View.Text(setting) {
		s.Changed(Change{What: changeOf(setting.Label), Scope: DraftScope, Before: s.State(DraftScope)})
	}
	s.View = view
	s.revision++
	return nil
}

func (s *Stage) changeRun(what string, do func() error) error {
	before := s.State(RunScope)
	model := s.Model()
	if err := do(); err != nil {
		return err
	}
	s.revision++
	s.interventions++
	restarted := s.Model() != model
	if restarted {
		s.begin(s.Session)
	} else if s.isReplaying() {
		s.Play(s.trip.thenPlay) // the rest of the replay has just been given up
	}
	s.Changed(Change{What: what, Scope: RunScope, Before: before, Restarted: restarted})
	return nil
}
