package shell

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/resonance/resonance/core/lab"
	"github.com/resonance/resonance/core/param"
	"github.com/resonance/resonance/render/desk"
	"github.com/resonance/resonance/render/stage"
	"github.com/resonance/resonance/render/tutor"
)

// LongestLink is the most characters in a link. Mail and chat programs cut or refuse longer ones.
const LongestLink = 16000

// links turns what is on screen into a link, and a link into what is on screen.
type links struct {
	desk   *desk.Desk
	tutor  *tutor.Tutor
	look   *look
	notice *notice

	awaited *tutor.Place // of the link whose challenge is being dealt
}

// parsedLink is a link with its keys sorted by whom they are for.
type parsedLink struct {
	stage.State
	look    map[string]string
	opening param.Values
}

func (l *links) read(text string) (parsedLink, error) {
	link, err := l.desk.Catalog.ReadLink(text)
	faults := []error{err}
	known := link.Lab.ViewKeys()
	for _, key := range slices.Sorted(maps.Keys(link.View)) {
		if _, ok := known.Find(key); !ok {
			faults = append(faults, fmt.Errorf("the link has an unknown key, %.40q", key))
			delete(link.View, key)
		}
	}
	parsed := parsedLink{look: takeKeys(link.View, lab.Look)}
	parsed.opening, err = lab.Opening.Read(takeKeys(link.View, lab.Opening))
	parsed.Link = link
	parsed.Playing = !parsed.opening.On(lab.Paused)
	return parsed, errors.Join(append(faults, err)...)
}

// takeKeys moves the keys of a table out of a map.
func takeKeys(keys map[string]string, table param.Table) map[string]string {
	taken := map[string]string{}
	for _, setting := range table {
		if value, ok := keys[setting.Name]; ok {
			taken[setting.Name] = value
			delete(keys, setting.Name)
		}
	}
	return taken
}

// open shows a link that has come from outside.
func (l *links) open(text string) error {
	l.awaited = nil
	link, err := l.read(text)
	err = errors.Join(err, l.look.adopt(link.look))
	tab := l.desk.TabOf(link.Lab)
	if place := tutor.PlaceIn(link.opening); place != nil {
		return errors.Join(err, l.openLesson(place, link))
	}
	l.leaveLesson()
	switch {
	case link.opening.On(lab.Kept) && tab.HasWork():
		return l.desk.Show(tab)
	case link.opening.On(lab.Kept):
		err = errors.New("that run was too large for a link, so only its settings came along; ask for it as a saved run")
	}
	return errors.Join(err, l.desk.Open(link.State, "opening the link", nil))
}

// openLesson follows a link to a lesson, unless the user goes elsewhere while it is being dealt.
func (l *links) openLesson(place *tutor.Place, link parsedLink) error {
	l.awaited = place
	err := l.tutor.WhenDealt(place, link.Run, func() error {
		if l.awaited != place {
			return nil
		}
		l.awaited = nil
		return l.followLesson(place, link)
	})
	if l.desk.Front.Stage != nil {
		return err
	}
	// The lesson begins in a later frame, and until then there must be a stage.
	blank := stage.State{}
	blank.Run = link.Lab.NewRun()
	return errors.Join(err, l.desk.Lend(blank))
}

// followLesson has the lesson set its step up, so that its figures are true. Any run that the link
// holds besides is there for the asking.
func (l *links) followLesson(place *tutor.Place, link parsedLink) error {
	tookRun, err := l.tutor.Follow(place, link.Run)
	if err != nil {
		return errors.Join(err, l.desk.Open(link.State, "opening the link", nil))
	}
	if !tookRun && (link.Steps > 0 || len(link.Changes) > 0) {
		l.notice.Offer("The link also holds a run, as its sender left it.", "Show it", func() {
			l.notice.Fail(l.desk.Open(link.State, "opening the link", nil))
		})
	}
	return nil
}

func (l *links) leaveLesson() {
	if l.tutor.IsOpen() {
		l.desk.KeepLessonRuns()
		_ = l.tutor.Resume(nil) // closing cannot fail
	}
}

// own returns the link of the stage on screen, with nothing left out.
func (l *links) own() lab.Link {
	s := l.desk.Front.Stage
	link := s.Link()
	if s.Paused() {
		link.View[lab.Paused.Name] = "1"
	}
	return link
}

// public returns the link of all that is on screen, without what must not leave the device.
func (l *links) public() lab.Link {
	link, _ := l.dressed(l.own()).Public()
	return link
}

func (l *links) dressed(link lab.Link) lab.Link {
	maps.Copy(link.View, l.look.changed())
	maps.Copy(link.View, l.tutor.Keys())
	return link
}

// short returns the link for the address bar and for sharing, and which of the user's data it holds.
// If the run does not fit, the link has only its settings, and says so.
func (l *links) short() (fragment, holds string, fits bool) {
	const mostWorthRedacting = 4 * LongestLink
	link := l.own()
	if l.tutor.HasRunOfItsOwn() {
		link = lab.Link{Run: link.Lab.NewRun(), View: map[string]string{}}
	}
	if link.Bulk() <= mostWorthRedacting {
		public, holds := l.dressed(link).Public()
		if fragment := public.Fragment(); len(fragment) <= LongestLink {
			return fragment, holds, true
		}
	}
	return outline(link.Run).Fragment(), "", false
}

// outline returns a run's settings without its files, its long texts and its changes.
func outline(run lab.Run) lab.Link {
	const longestValue = 100
	settings := maps.Collect(run.Settings.Changed())
	maps.DeleteFunc(settings, func(name, value string) bool {
		setting, _ := run.Lab.Settings.Find(name)
		return setting.Kind == param.File || len(value) > longestValue
	})
	values, _ := run.Lab.Settings.Read(settings) // each was valid before
	return lab.Link{
		Run:  lab.Run{Lab: run.Lab, Seed: run.Seed, Settings: values},
		View: map[string]string{lab.Kept.Name: "1"},
	}
}
