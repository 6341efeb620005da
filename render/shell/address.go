package shell

import (
	"encoding/json"
	"errors"
	"fmt"

	"github.com/resonance/resonance/render/desk"
	"github.com/resonance/resonance/render/stage"
	"github.com/resonance/resonance/render/tutor"
)

// visit is what an entry in the browser's history knows besides its address.
type visit struct {
	Era    desk.Era `json:"era"`
	Lesson bool     `json:"lesson,omitempty"`
}

// address keeps the host's address the same as the screen, and follows Back and Forward.
//
// Another lab, another run and a lesson each get an entry in the history. An entry stands for its
// run as that last was, not as the address had it, so moving about in the history loses nothing.
type address struct {
	host  Host
	links *links

	shown    string
	shownAt  float64
	shownFor sight
	// The last entry is the browser's own doing, and is to be taken over, not followed by another.
	adopting   bool
	lessonLeft *tutor.Place // by Back, for Forward to return to
}

// sight is all that an address depends on.
type sight struct {
	visit
	stage    *stage.Stage
	paused   bool
	revision int
	keys     string
}

// update tells the host of changes: at once when they are few, and twice a second in a run.
func (a *address) update(now float64) {
	const interval = 0.5
	l := a.links
	s := l.desk.Front.Stage
	present := sight{
		visit:    visit{Era: l.desk.Front.Era(), Lesson: l.tutor.IsOpen()},
		stage:    s,
		paused:   s.Paused(),
		revision: s.Revision(),
	}
	last := a.shownFor
	urgent := present.visit != last.visit || present.paused != last.paused || a.adopting
	if !urgent && now-a.shownAt < interval {
		return
	}
	present.keys = fmt.Sprint(l.look.changed(), l.tutor.Keys(), l.tutor.HasRunOfItsOwn())
	if !urgent && present == last {
		return
	}
	newEntry := present.Era != last.Era && !last.Lesson || present.Lesson && !last.Lesson
	if fragment, _, _ := l.short(); fragment != a.shown || urgent {
		text, _ := json.Marshal(present.visit) // plain fields cannot fail
		a.host.SetAddress(fragment, string(text), newEntry && !a.adopting)
		a.shown = fragment
	}
	a.shownAt = now
	a.shownFor = present
	a.adopting = false
}

func (a *address) goTo(fragment, visitText string) error {
	a.adopting = true
	l := a.links
	l.awaited = nil
	var v visit
	if json.Unmarshal([]byte(visitText), &v) != nil || v.Era == 0 {
		return l.open(fragment)
	}
	link, err := l.read(fragment)
	if v.Lesson {
		return a.returnToLesson(fragment, tutor.PlaceIn(link.opening))
	}
	if l.tutor.IsOpen() {
		a.lessonLeft = l.tutor.Place()
		err = errors.Join(err, l.tutor.Resume(nil), l.desk.Reclaim())
	}
	return errors.Join(err, l.desk.Revisit(v.Era, link.State))
}

func (a *address) returnToLesson(fragment string, named *tutor.Place) error {
	left := a.lessonLeft
	if named != nil || left == nil || left.Name != "" {
		return a.links.open(fragment)
	}
	// Its run has gone from the screen, so the step is set up again.
	left.Figures = nil
	left.Interrupted = false
	return a.links.tutor.Resume(left)
}
