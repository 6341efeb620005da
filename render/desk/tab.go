package desk

import (
	"math/rand/v2"

	"github.com/resonance/resonance/core/lab"
	"github.com/resonance/resonance/render/stage"
)

const everything = stage.RunScope | stage.DraftScope | stage.ScreenScope

// Era names a stretch of a tab's life, from one run taking its stage until the next does. An entry
// in the browser's history says which it was made in.
type Era uint32

// Eras are random, so that those of an earlier visit are never taken for today's.
func newEra() Era { return Era(1 + rand.Uint32N(1<<31)) }

// work is a tab's content at one moment.
type work struct {
	stage.State
	era Era
}

// Tab is one lab's place in the playground.
type Tab struct {
	Entry stage.Entry
	Stage *stage.Stage // nil until it is first shown
	Crash string       // why the lab has stopped, if it has

	era     Era
	waiting *work // to be put on the stage when it is first shown
	aside   *work // the user's newest, while the tab shows a lesson's run or an older one
	lent    bool  // the run is a lesson's, and the user has changed nothing in it

	shell   stage.Shell
	changed func(stage.Change)
}

// Era returns the era of the run in the tab.
func (t *Tab) Era() Era { return t.era }

// HasWork reports whether the lab has been opened, now or before a reload.
func (t *Tab) HasWork() bool { return t.Stage != nil || t.waiting != nil }

func (t *Tab) work(scope stage.Scope) (w work, ok bool) {
	switch {
	case t.waiting != nil:
		return *t.waiting, true
	case t.Stage == nil:
		return work{}, false
	case t.Crash != "":
		scope &^= stage.ScreenScope // the screen may be what is broken
	}
	return work{t.Stage.State(scope), t.era}, true
}

// put sets a new stage. An error does not always keep it from being placed.
func (t *Tab) put(w work, then func()) (placed bool, err error) {
	s, err := stage.New(t.Entry, t.shell, w.State, then)
	if s == nil {
		return false, err
	}
	if t.Stage != nil {
		t.Stage.Changed = func(stage.Change) {} // a change to it may still be waiting for a file
	}
	s.Changed = t.changed
	t.Stage = s
	t.Crash = ""
	t.era = w.era
	t.waiting = nil
	return true, err
}

// wake sets the stage of a tab that has none yet: with its waiting work, or else the lab's defaults.
func (t *Tab) wake() (err error) {
	if t.Stage == nil && t.waiting != nil {
		_, err = t.put(*t.waiting, nil)
	}
	if t.Stage != nil {
		return err
	}
	fresh := stage.State{Playing: true}
	fresh.Link = lab.Link{Run: t.Entry.Lab.NewRun()}
	if placed, fault := t.put(work{fresh, t.era}, nil); !placed {
		panic("a lab cannot start with its defaults: " + fault.Error())
	}
	return err
}

// revert brings back the parts of earlier work that the scope names.
func (t *Tab) revert(w work, scope stage.Scope) error {
	t.lent = false
	if scope&stage.ScreenScope != 0 || t.Crash != "" {
		_, err := t.put(w, nil)
		return err
	}
	t.era = w.era
	return t.Stage.Revert(w.State, scope)
}

func (t *Tab) setAside() {
	if w, ok := t.work(everything); ok && t.aside == nil && !t.lent {
		t.aside = &w
	}
}
