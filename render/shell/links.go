package shell

import (
	"errors"
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strings"

	"github.com/resonance/resonance/core/lab"
	"github.com/resonance/resonance/core/param"
	"github.com/resonance/resonance/render/stage"
	"github.com/resonance/resonance/render/ui"
)

// LongestLink is the most characters in a link. Mail and chat programs cut or refuse longer ones.
const LongestLink = 16000

// Two keys of a link belong to no table.
var (
	paused = param.Setting{Name: "paused", Kind: param.Switch, Default: "false"}
	// kept stands in an address for a run that is too large for one, and that this window has kept.
	kept  = param.Setting{Name: "kept", Kind: param.Switch, Default: "false"}
	flags = param.Table{paused, kept, lessonKey, pageKey}
)

// ViewKeys lists the keys of a link that say how to show a lab's run, and never change it.
func ViewKeys(entry stage.Entry) param.Table {
	return slices.Concat(flags, Look, param.Table{stage.Speed}, entry.View)
}

// address is what the host was last told.
type address struct {
	shown       string
	shownAt     float64
	shownStage  *stage.Stage
	shownFor    [2]int // the stage's revision and restarts
	shownLook   string
	shownPaused bool

	sharing   bool
	shareLink string
}

// Open shows what a link says. Parts that cannot be used are named, and take their defaults.
func (a *App) Open(text string) { a.Fail(a.open(text)) }

func (a *App) open(text string) error {
	link, err := a.catalog.ReadLink(text)
	i := slices.Index(a.catalog, link.Lab)
	t := &a.tabs[i]
	said, _ := flags.Read(link.View)
	switch {
	case said.On(kept.Name) && (t.stage != nil || t.kept != ""):
		a.show(i)
		return nil
	case said.On(kept.Name):
		err = errors.New("that run was too large for a link, so only its settings came along; ask for it as a saved run")
	}
	err = errors.Join(err, a.start(link, !said.On(paused.Name), nil))
	if name := said.Text(lessonKey.Name); name != "" {
		a.resumeLesson(name, said.Whole(pageKey.Name)-1, link.Steps == 0 && len(link.Changes) == 0)
	}
	return err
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

// start puts a run on its lab's stage, and replays it. If the run cannot start, the one on the
// stage stays, or else the lab starts with its defaults.
func (a *App) start(link lab.Link, play bool, then func()) error {
	i := slices.Index(a.catalog, link.Lab)
	s, err := stage.New(a.entries[i], a, link.Run)
	if err != nil {
		a.show(i)
		return err
	}
	a.tabs[i], a.current = tab{stage: s}, i
	a.Frame.Again()
	var faults []error
	for _, name := range slices.Sorted(maps.Keys(link.View)) {
		if _, known := ViewKeys(a.entries[i]).Find(name); !known {
			err = fmt.Errorf("the link has an unknown key, %.40q", name)
		} else if flag, isFlag := flags.Find(name); isFlag {
			_, err = flag.Parse(link.View[name])
		} else {
			err = a.Set(name, link.View[name])
		}
		faults = append(faults, err)
	}
	if s.Playing = play; link.Goal() != (lab.Goal{}) || then != nil {
		s.Replay(link, play, then)
	}
	return errors.Join(faults...)
}

// show brings a lab to the front, as it was left.
func (a *App) show(i int) {
	a.Frame.Again()
	t := &a.tabs[i]
	if link := t.kept; t.stage == nil && link != "" {
		t.kept = ""
		a.Open(link)
	} else if t.stage == nil {
		a.Fail(a.start(lab.Link{Run: a.catalog[i].NewRun()}, true, nil))
	}
	a.current = i
}

// Link returns the fragment that replays what is on screen.
func (a *App) Link() string { return a.link(a.Stage()) }

func (a *App) link(s *stage.Stage) string { return s.Destination().Link() + a.viewKeys(s) }

func (a *App) viewKeys(s *stage.Stage) string {
	keys := viewText(s.View) + viewText(a.look)
	if s == a.Stage() {
		keys += a.tutor.keys()
	}
	if s.Paused() {
		keys += "&" + paused.Name + "=1"
	}
	return keys
}

func viewText(values param.Values) string {
	var text strings.Builder
	for name, value := range values.Changed() {
		text.WriteString("&" + name + "=" + url.QueryEscape(value))
	}
	return text.String()
}

// shortLink returns the stage's link, or for a run too large for one, a link that says so.
func (a *App) shortLink(s *stage.Stage) string {
	run, size := s.Destination(), 0
	small := run.Settings
	for name, value := range run.Settings.Changed() {
		if size += len(value); len(value) > 100 {
			setting, _ := run.Lab.Settings.Find(name)
			small, _ = small.With(name, setting.Default)
		}
	}
	for _, value := range s.View.Changed() {
		size += len(value)
	}
	for _, c := range run.Changes {
		size += len(c.Name) + len(c.Value)
	}
	if size <= LongestLink { // a large table is never even encoded
		if link := a.link(s); len(link) <= LongestLink {
			return link
		}
	}
	return lab.Run{Lab: run.Lab, Seed: run.Seed, Settings: small}.Link() + "&" + kept.Name + "=1"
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
func (a *App) Keep() (links []string) {
	for _, t := range a.tabs {
		if t.stage != nil && t.crash == "" {
			links = append(links, a.link(t.stage))
		} else if t.kept != "" {
			links = append(links, t.kept)
		}
	}
	return links
}

// Restore takes what Keep returned. Each run is replayed when its lab is first shown.
func (a *App) Restore(links []string) {
	for _, text := range links {
		link, _ := a.catalog.ReadLink(text)
		a.tabs[slices.Index(a.catalog, link.Lab)].kept = text
	}
}

func (a *App) share(fragment string) {
	if len(fragment) > LongestLink {
		a.Offer("This run holds too much for a link: your own data, or a great many changes. Pass it on as a file.", "Save the run", a.saveRun)
		return
	}
	a.sharing, a.shareLink = true, a.host.Address(fragment)
	a.host.Copy(a.shareLink)
}

func (a *App) drawShare() {
	f := a.Frame
	f.Dialog(&a.sharing, "The link is copied", 560, func(area *ui.Rect) {
		f.Note(area, "share-note", "It replays the run as it stood, with every change that you made along the way. If it does not paste, copy it from here.", ui.Body)
		area.CutTop(ui.Gap)
		f.Field(area.CutTop(ui.Row), ui.Control{ID: "share-link", Label: "Link", Hint: "Select it and copy it."}, a.shareLink)
		area.CutTop(ui.Gap)
	})
}
