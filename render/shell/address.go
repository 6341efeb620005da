package shell

import (
	"slices"
	"strings"

	"github.com/resonance/resonance/core/lab"
	"github.com/resonance/resonance/core/param"
	"github.com/resonance/resonance/render/stage"
)

// address is what the host was last told.
type address struct {
	shown       string
	shownAt     float64
	shownStage  *stage.Stage
	shownFor    [2]int // the stage's revision and restarts
	shownLook   string
	shownPaused bool
}

// Navigate is Open for an address that the browser has gone to, which is already in its history.
func (a *App) Navigate(fragment string) {
	i := slices.IndexFunc(a.tabs, func(t tab) bool { return t.stage != nil && a.shortLink(t.stage) == fragment })
	if i >= 0 {
		a.show(i)
	} else {
		a.Open(fragment)
	}
	a.address = address{}
}

// bulk returns how many bytes of values a stage's link would hold, without encoding a large table.
func bulk(s *stage.Stage) (size int) {
	run := s.Destination()
	for _, values := range []param.Values{run.Settings, s.View} {
		for _, value := range values.Changed() {
			size += len(value)
		}
	}
	for _, c := range run.Changes {
		size += len(c.Name) + len(c.Value)
	}
	return size
}

// shortLink returns the stage's link, or for a run too large for one, a link that says so.
func (a *App) shortLink(s *stage.Stage) string {
	const longestValue = 100
	if bulk(s) <= LongestLink {
		if link := a.link(s); len(link) <= LongestLink {
			return link
		}
	}
	run := lab.Run{Lab: s.Lab(), Seed: s.Seed(), Settings: s.Destination().Settings}
	for name, value := range run.Settings.Changed() {
		if setting, _ := run.Lab.Settings.Find(name); len(value) > longestValue {
			run.Settings, _ = run.Settings.With(name, setting.Default)
		}
	}
	return run.Link() + "&" + kept.Name + "=1"
}

// keepAddress tells the host of changes: at once when they are few, and twice a second in a run.
func (a *App) keepAddress() {
	const interval = 0.5
	s, now, look := a.Stage(), a.Frame.Now, viewText(a.look)+a.tutor.keys()
	state := [2]int{s.Revision(), s.Restarts()}
	moved := s != a.shownStage || s.Paused() != a.shownPaused
	if !moved && (state == a.shownFor && look == a.shownLook || now-a.shownAt < interval) {
		return
	}
	if link := a.shortLink(s); link != a.shown {
		a.host.SetAddress(link, a.shownStage != nil && (s != a.shownStage || state[1] != a.shownFor[1] && strings.Contains(a.shown, "&at=")))
		a.shown, a.shownAt = link, now
	}
	a.shownStage, a.shownFor, a.shownLook, a.shownPaused = s, state, look, s.Paused()
}

// Keep returns the whole link of every lab that is open, for Restore after the page is reloaded.
// It leaves out a run that no browser would store, and reports whether there was none such.
func (a *App) Keep() (links []string, all bool) {
	const mostStored = 5 << 20
	all = true
	for _, t := range a.tabs {
		switch {
		case t.kept != "":
			links = append(links, t.kept)
		case t.stage == nil || t.crash != "":
		case bulk(t.stage) > mostStored:
			all = false
		default:
			links = append(links, a.link(t.stage))
		}
	}
	return links, all
}

// Restore takes what Keep returned. Each run is replayed when its lab is first shown.
func (a *App) Restore(links []string) {
	for _, text := range links {
		link, _ := a.catalog.ReadLink(text)
		a.tabs[slices.Index(a.catalog, link.Lab)].kept = text
	}
}
