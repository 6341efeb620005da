package shell

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/resonance/resonance/assets/lessons"
	"github.com/resonance/resonance/core/lab"
	"github.com/resonance/resonance/core/lesson"
	"github.com/resonance/resonance/core/param"
	"github.com/resonance/resonance/render/stage"
	"github.com/resonance/resonance/render/ui"
)

// builtIn holds the lessons that come with the playground, in the order of lessonKey.Choices.
var builtIn = sync.OnceValue(func() (all []*lesson.Lesson) {
	for _, file := range lessons.All() {
		l, err := lesson.Parse(file.Text)
		if err != nil {
			panic("the lesson " + file.Name + ": " + err.Error())
		}
		all = append(all, l)
	}
	return all
})

// The keys of a link that open a lesson.
var (
	lessonKey = func() param.Setting {
		key := param.Setting{Name: "lesson", Kind: param.Choice}
		for _, file := range lessons.All() {
			key.Choices = append(key.Choices, file.Name)
		}
		return key
	}()
	pageKey = param.Setting{Name: "page", Kind: param.Whole, Default: "1", Min: 1, Max: 1000}
)

// phase is how far a lesson's step has come.
type phase int

const (
	settingUp phase = iota
	asking
	showing
	answered
)

// tutor plays a lesson.
type tutor struct {
	*lesson.Lesson        // nil when none is open
	name           string // of a built-in lesson
	page           int
	phase          phase
	queue          []lesson.Action
	watching       int    // the round at which to stop playing, or 0
	pointing       string // the ID of the control that is ringed, or ""
	prediction     int
	predicted      bool
	setUp          string // the link of the screen, as the set-up left it
	figures        lesson.Figures
}

func (t *tutor) step() *lesson.Step { return &t.Steps[t.page] }

func (t *tutor) keys() string {
	if t.name == "" {
		return ""
	}
	return "&" + lessonKey.Name + "=" + t.name + "&" + pageKey.Name + "=" + strconv.Itoa(t.page+1)
}

func (a *App) lessonCommands() (commands []command) {
	for i, l := range builtIn() {
		name := lessonKey.Choices[i]
		item := ui.Item{Label: strconv.Itoa(i+1) + ". " + l.Title, Hint: l.About, Checked: name == a.tutor.name}
		commands = append(commands, command{item, func() { a.resumeLesson(name, 0, true) }})
	}
	return append(commands, command{ui.Item{Label: "Open a lesson from a file…", Hint: "One that you or your teacher wrote."}, func() { a.Pick(a.openLesson) }})
}

// offerLessonAfter offers the built-in lesson that follows the named one, if there is one.
func (a *App) offerLessonAfter(name string) {
	if next := slices.Index(lessonKey.Choices, name) + 1; next > 0 && next < len(builtIn()) {
		a.Offer("The next lesson is “"+builtIn()[next].Title+"”.", "Open it", func() { a.resumeLesson(lessonKey.Choices[next], 0, true) })
	}
}

func (a *App) openLesson(name, text string) error {
	l, err := lesson.Parse(text)
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	a.tutor = tutor{Lesson: l}
	a.turnTo(0)
	return nil
}

// resumeLesson opens a built-in lesson at a page. Unless it is to be set up, the run stays as it is.
func (a *App) resumeLesson(name string, page int, setUp bool) {
	a.tutor = tutor{Lesson: builtIn()[slices.Index(lessonKey.Choices, name)], name: name}
	if a.turnTo(min(page, len(a.tutor.Steps)-1)); !setUp {
		a.tutor.queue, a.tutor.setUp = nil, "unknown"
	}
}

func (a *App) turnTo(page int) {
	t := &a.tutor
	*t = tutor{Lesson: t.Lesson, name: t.name, page: page, queue: t.LeadUp(page)}
	a.Frame.ScrollTo("lesson", 0)
	a.Frame.Again()
}

// predict takes the student's prediction. If the student has changed things meanwhile, the step is
// first set up again, so that its answer holds.
func (a *App) predict(option int) {
	t := &a.tutor
	if t.setUp != a.Link() {
		a.turnTo(t.page)
	} else {
		t.show()
	}
	t.prediction, t.predicted = option, true
}

// show goes on to the answer. The ring goes, unless there is nothing to do but look.
func (t *tutor) show() {
	if t.phase, t.queue = showing, t.step().Then; len(t.queue) > 0 {
		t.pointing = ""
	}
}

// Teaching reports whether a lesson is busy with the playground.
func (a *App) Teaching() bool {
	return a.tutor.Lesson != nil && (a.tutor.phase == settingUp || a.tutor.phase == showing)
}

// teach does the lesson's next action once the last is over. One a frame lets the screen keep up.
func (a *App) teach() {
	t, s := &a.tutor, a.Stage()
	if !a.Teaching() || s.Busy() && t.watching == 0 && (len(t.queue) == 0 || t.queue[0].Verb != lesson.Open) {
		return
	}
	a.Frame.Again()
	switch {
	case t.watching > 0:
		if !s.Playing || s.Model().Rounds() >= t.watching { // a student who pauses is taken to the end
			s.GoTo(lab.Goal{Rounds: t.watching}, false, nil)
			t.watching = 0
		}
	case len(t.queue) > 0:
		action := t.queue[0]
		t.queue = t.queue[1:]
		if err := a.act(action); err != nil {
			a.Fail(fmt.Errorf("line %d of the lesson: %w", action.Line, err))
		}
	case t.phase == showing:
		a.measure("")
		t.phase = answered
		a.Fail(a.verify())
		a.Frame.Focus("lesson-next")
		a.Frame.Reveal("lesson-answer")
	default:
		a.ask()
	}
}

func (a *App) ask() {
	t := &a.tutor
	t.figures, t.phase = lesson.Figures{}, asking
	a.measure("before.")
	a.measure("")
	if t.setUp == "" {
		t.setUp = a.Link()
	}
	a.Frame.Focus("lesson-option/0")
	if t.step().Point != "" {
		if err := a.point(t.step().Point); t.setUp == a.Link() { // a run that the student has changed may lack it
			a.Fail(err)
		}
	}
	if step := t.step(); t.predicted || len(step.Options) == 0 && len(step.Then) == 0 {
		t.show()
	}
}

// point rings a control, and scrolls to it.
func (a *App) point(id string) error {
	a.tutor.pointing = id
	a.Frame.Reveal(id)
	return a.find(id)
}

// find returns an error if a control is not on the screen. It lists those that are, for the lesson's writer.
func (a *App) find(id string) error {
	var ids []string
	for _, c := range a.Frame.Controls {
		if c.ID == id {
			return nil
		} else if !strings.HasPrefix(c.ID, "lesson") && !strings.HasPrefix(c.ID, "notice") {
			ids = append(ids, c.ID)
		}
	}
	return fmt.Errorf("there is no control %.40q among %s", id, strings.Join(ids, ", "))
}

func (a *App) act(action lesson.Action) error {
	s := a.Stage()
	switch action.Verb {
	case lesson.Open:
		link, err := a.catalog.ReadLink(action.Value)
		a.notice = notice{}
		return errors.Join(err, a.start(link, false, nil))
	case lesson.Set:
		return a.Set(action.Name, action.Value)
	case lesson.Edit:
		return s.Edit(action.Name, action.Value)
	case lesson.Press:
		if err := a.find(action.Name); err != nil {
			return err
		}
		a.Frame.Handle([]ui.Event{{Kind: ui.Activate, ID: action.Name}}, a.build)
	case lesson.Point:
		return a.point(action.Name)
	case lesson.Run:
		s.GoTo(lab.Goal{Rounds: s.Model().Rounds() + action.Count}, false, nil)
	case lesson.Steps:
		s.GoTo(lab.Goal{Steps: s.Steps() + action.Count}, false, nil)
	case lesson.Watch:
		a.tutor.watching = s.Model().Rounds() + action.Count
		s.PlayUntil(a.tutor.watching)
	case lesson.Finish:
		s.Finish()
	}
	return nil
}

func (a *App) measure(prefix string) {
	figures := a.Result().Figures()
	if screen, ok := a.Stage().Screen.(stage.Measurer); ok {
		figures = append(figures, screen.Figures()...)
	}
	for _, figure := range figures {
		a.tutor.figures[prefix+figure.Name] = figure.Value
	}
}

// verify holds the step to its claims, so that a teacher who writes a false one is told.
func (a *App) verify() error {
	var screen strings.Builder
	for _, c := range a.Frame.Controls {
		if !strings.HasPrefix(c.ID, "lesson") {
			screen.WriteString(c.Label + " " + c.Value + "\n")
		}
	}
	var faults []error
	for _, check := range a.tutor.step().Checks {
		faults = append(faults, check.Verify(a.tutor.figures, screen.String()))
	}
	return errors.Join(faults...)
}
