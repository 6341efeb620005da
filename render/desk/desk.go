// Package desk holds the user's work: a tab for each lab, one history of Undo and Redo for them
// all, and the text in which a device keeps both. It has one rule: whatever replaces or edits work
// first records the way back.
package desk

import (
	"slices"

	"github.com/resonance/resonance/core/lab"
	"github.com/resonance/resonance/render/stage"
	"github.com/resonance/resonance/render/tutor"
)

// Lessons is the lesson on screen, which Undo and a reload bring back along with the work.
type Lessons interface {
	Place() *tutor.Place
	Resume(*tutor.Place) error
}

// Desk holds every lab's tab.
type Desk struct {
	Catalog lab.Catalog
	Tabs    []*Tab
	Front   *Tab
	History *History

	lessons  Lessons
	shelver  shelver
	teaching bool // the changes being made are a lesson's, not the user's
}

// New returns a desk with nothing on it. The shelf may be nil.
func New(entries []stage.Entry, shell stage.Shell, lessons Lessons, shelf Shelf) *Desk {
	d := &Desk{Catalog: stage.Catalog(entries), lessons: lessons, shelver: shelver{shelf: shelf}}
	d.History = &History{desk: d}
	for _, entry := range entries {
		t := &Tab{Entry: entry, shell: shell, era: newEra()}
		t.changed = func(change stage.Change) { d.record(t, change) }
		d.Tabs = append(d.Tabs, t)
	}
	d.Front = d.Tabs[0]
	return d
}

// TabOf returns a lab's tab.
func (d *Desk) TabOf(l *lab.Lab) *Tab { return d.Tabs[slices.Index(d.Catalog, l)] }

// Show brings a tab to the front. If Back and Forward have passed through an older run there, the
// newest returns. A user who leaves an older run for another tab has chosen to stay with it.
func (d *Desk) Show(t *Tab) error {
	if t != d.Front && d.lessons.Place() == nil {
		d.Front.aside = nil
		if t.aside != nil {
			return d.bringBack(t)
		}
	}
	d.Front = t
	return t.wake()
}

// Switch is Show at the user's wish. A large table that was kept across a reload is read first,
// while the tab in front goes on.
func (d *Desk) Switch(t *Tab) error {
	if t.waiting == nil {
		return d.Show(t)
	}
	return stage.WhenReady(t.shell, "Opening "+t.Entry.Lab.Title, t.waiting.Run, func() error { return d.Show(t) })
}

// Open puts a run on its lab's tab, and brings that to the front. What names the deed for Undo.
// Then, if it is not nil, is called when the run has been replayed. If the run cannot start, the
// one that was there stays.
func (d *Desk) Open(state stage.State, what string, then func()) error {
	t := d.TabOf(state.Lab)
	t.aside = nil
	return d.replace(t, work{state, newEra()}, what, then)
}

func (d *Desk) replace(t *Tab, w work, what string, then func()) error {
	before, hadWork := t.work(everything)
	worthKeeping := hadWork && !t.lent
	d.Front = t
	placed, err := t.put(w, then)
	if !placed {
		_ = t.wake() // the first error is the one to tell
		return err
	}
	if worthKeeping {
		d.History.push(step{tab: t, what: what, scope: everything, before: before})
	}
	t.lent = false
	return err
}

func (d *Desk) record(t *Tab, change stage.Change) {
	if d.teaching && t.lent {
		return
	}
	t.lent = false
	if d.lessons.Place() == nil {
		t.aside = nil // an older run that has been changed is now the newest
	}
	isNew := d.History.add(step{tab: t, what: change.What, scope: change.Scope, before: work{change.Before, t.era}})
	if isNew && change.Restarted && change.Before.Steps > 0 {
		t.era = newEra()
	}
}
