package tutor

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/resonance/resonance/assets/lessons"
	"github.com/resonance/resonance/core/lab"
	"github.com/resonance/resonance/core/lab/challenge"
	"github.com/resonance/resonance/core/lab/lesson"
	"github.com/resonance/resonance/core/param"
)

// Place is where a student stands in a lesson. It is a plain value, for the device to keep.
type Place struct {
	Name   string // of a built-in lesson
	Text   string // of a teacher's own
	Page   int    // from 0
	Answer int    // the prediction made, from 1; any other number from 1 shows the answer without one
	Typed  string // the number that was typed
	Ticket challenge.Ticket

	Interrupted bool // the student has taken over, and the lesson is waiting

	// These are set while the step is at rest. Without them it is set up again.
	Figures lesson.Figures
	SetUp   string // the link of the screen, as the lesson left it
	Solved  bool   // the student did the step's task

	script string            // the packed text, in a place that a link named
	run    string            // the link of a challenge's run, to open in place of its start
	dealt  *challenge.Puzzle // if it has been dealt ahead
}

// PlaceIn returns the place that a link's lab.Opening keys name, or nil.
func PlaceIn(keys param.Values) *Place {
	if keys.Text(lab.Lesson) == "" && keys.Text(lab.Script) == "" {
		return nil
	}
	return &Place{
		Name:   strings.ToLower(keys.Text(lab.Lesson)),
		Page:   keys.Whole(lab.Page) - 1,
		Answer: keys.Whole(lab.Answer),
		script: keys.Text(lab.Script),
	}
}

// read returns the place's lesson, and unpacks its text if a link brought that.
func (p *Place) read() (*lesson.Lesson, error) {
	if p.Name != "" {
		file, ok := lessons.Find(p.Name)
		if !ok {
			return nil, fmt.Errorf("lesson must be one of %s, not %.40q", lessons.Names(slices.Concat(lessons.All(), lessons.Challenges())), p.Name)
		}
		return lesson.Parse(file.Text)
	}
	if p.Text == "" {
		text, err := lesson.Unpack(p.script)
		if err != nil {
			return nil, err
		}
		p.Text = text
	}
	return lesson.Parse(p.Text)
}

// Place returns where the student stands, or nil if no lesson is open.
func (t *Tutor) Place() *Place {
	if !t.IsOpen() {
		return nil
	}
	place := t.place
	place.Interrupted = t.phase == interrupted
	if t.contest != nil {
		place.dealt = t.contest.puzzle // so that Undo need not deal again
	}
	if t.phase != asking && t.phase != answered {
		place.Figures = nil
	}
	return &place
}

// Follow goes to the place that a link names. It reports whether the link's run was taken up too,
// as it is for a challenge.
func (t *Tutor) Follow(place *Place, run lab.Run) (tookRun bool, err error) {
	place.Ticket = challenge.TicketOf(run.Seed)
	bare := run.Lab.NewRun()
	bare.Seed = run.Seed
	if run.Link() != bare.Link() {
		place.run = run.Link()
	}
	err = t.Resume(place)
	return err == nil && t.contest != nil, err
}

// Resume goes to a place in a lesson, or with nil closes the lesson. A place that has its Figures
// is taken up as it is, so the run that went with it must be on screen.
func (t *Tutor) Resume(place *Place) error {
	t.frame.Again()
	if place == nil {
		t.lesson = nil
		return nil
	}
	if err := t.load(place); err != nil {
		return err
	}
	t.turnTo(min(max(place.Page, 0), len(t.lesson.Steps)-1), place.Answer)
	t.place.Typed = place.Typed
	if t.contest != nil && place.run != "" {
		t.script.start(t.contest.opening(place.run))
	}
	if place.Interrupted {
		t.phase = interrupted
	}
	if place.Figures != nil {
		t.takeUp(place)
	}
	return nil
}

func (t *Tutor) load(place *Place) error {
	l, err := place.read()
	if err != nil {
		return err
	}
	if t.isAt(place) {
		return nil
	}
	contest, err := newContest(t, l, place)
	if err != nil {
		return err
	}
	t.contest = contest
	t.wholeLab = false
	t.lesson = l
	t.place = *place
	t.packed = ""
	if place.Name == "" {
		t.packed = lesson.Pack(lesson.WithoutComments(place.Text))
	}
	return nil
}

// isAt reports whether the place is in the lesson that is open.
func (t *Tutor) isAt(place *Place) bool {
	return t.IsOpen() && place.Name == t.place.Name && place.Text == t.place.Text && place.Ticket == t.place.Ticket
}

func (t *Tutor) takeUp(place *Place) {
	t.place.Figures = place.Figures
	t.place.SetUp = place.SetUp
	t.place.Solved = place.Solved
	t.script.start(nil)
	t.touched = place.SetUp != t.playground.Link()
	if t.place.Answer == 0 {
		t.phase = asking
		t.script.pointing = t.step().Point
		return
	}
	t.phase = answered
	t.script.parts = t.step().ShownAfter()
}

// Keys returns the keys by which a link leads to the student's place. A lesson that is too long
// for a link has none.
func (t *Tutor) Keys() map[string]string {
	if !t.IsOpen() || len(t.packed) > lesson.LongestPacked {
		return nil
	}
	keys := map[string]string{lab.Lesson.Name: t.place.Name}
	if t.place.Name == "" {
		keys = map[string]string{lab.Script.Name: t.packed}
	}
	if t.contest == nil {
		keys[lab.Page.Name] = strconv.Itoa(t.place.Page + 1)
	}
	if t.place.Answer > 0 {
		keys[lab.Answer.Name] = strconv.Itoa(t.place.Answer)
	}
	return keys
}

// HasRunOfItsOwn reports whether the run on screen is just what the lesson's Keys lead to.
func (t *Tutor) HasRunOfItsOwn() bool {
	return t.Keys() != nil && t.contest == nil && (t.Busy() || t.phase != interrupted && !t.touched)
}
