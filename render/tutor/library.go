package tutor

import (
	"fmt"
	"slices"
	"strconv"
	"sync"

	"github.com/resonance/resonance/assets/lessons"
	"github.com/resonance/resonance/core/lab/challenge"
	"github.com/resonance/resonance/core/lab/lesson"
	"github.com/resonance/resonance/core/turns"
	"github.com/resonance/resonance/render/ui"
)

type builtIn struct {
	*lesson.Lesson
	name string
}

var (
	course     = sync.OnceValue(func() []builtIn { return parseAll(lessons.All()) })
	challenges = sync.OnceValue(func() []builtIn { return parseAll(lessons.Challenges()) })
)

func parseAll(files []lessons.File) (all []builtIn) {
	for _, file := range files {
		l, err := lesson.Parse(file.Text)
		if err != nil {
			panic("the lesson " + file.Name + ": " + err.Error())
		}
		all = append(all, builtIn{Lesson: l, name: file.Name})
	}
	return all
}

// library is the ways into a lesson, and out of it.
type library struct{ *Tutor }

func command(label, hint string, do func()) ui.Command {
	return ui.Command{Item: ui.Item{Label: label, Hint: hint}, Do: do}
}

// Commands lists the course with the student's progress, for a menu.
func (t *Tutor) Commands() []ui.Command {
	var commands []ui.Command
	reached := t.progress.read()
	for i, l := range course() {
		label := strconv.Itoa(i+1) + ". " + l.Title
		page := reached.Pages[l.name]
		if page > 0 {
			label += fmt.Sprintf(" · at %d of %d", page+1, len(l.Steps))
		}
		commands = append(commands, ui.Command{
			Item: ui.Item{Label: label, Hint: l.About, Checked: reached.Done[l.name]},
			Do:   func() { library{t}.begin(Place{Name: l.name, Page: page}) },
		})
	}
	return append(commands,
		command("Challenges…", "Goals to beat, each with a par.", func() { t.browsing = true }),
		command("Open a lesson from a file…", "A lesson or a challenge that you or your teacher wrote.", func() { t.playground.Pick(t.OpenFile) }),
		command("Set or mark homework…", "For teachers: personal links from a roster, and marks from a form.", t.Office.Open),
	)
}

// OpenFile begins a lesson that the user has brought.
func (t *Tutor) OpenFile(name, text string) error {
	if !lesson.IsLesson(text) {
		return fmt.Errorf(`%s: a lesson must begin with "lesson:" and its title`, name)
	}
	place := &Place{Text: text}
	return t.whenDealt(place, func() error {
		if err := t.Resume(place); err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		return nil
	})
}

func (l library) begin(place Place) {
	l.browsing = false
	l.playground.Fail(l.Resume(&place))
}

func (l library) leave() {
	l.lesson = nil
	l.frame.Focus("lessons")
	l.playground.LessonLeft()
}

// finish leaves the lesson, and offers the built-in one that follows it.
func (l library) finish() {
	l.progress.finish(l.place.Name)
	l.leave()
	i := slices.IndexFunc(course(), func(b builtIn) bool { return b.name == l.place.Name })
	if i >= 0 && i+1 < len(course()) {
		next := course()[i+1]
		l.playground.Offer("The next lesson is “"+next.Title+"”.", "Open it", func() { l.begin(Place{Name: next.name}) })
	}
}

func (l library) drawChallenges() {
	f := l.frame
	f.Dialog(&l.browsing, "Challenges", ui.DialogWidth, func(area *ui.Rect) {
		bests := l.progress.read().Bests
		var rows []ui.Element
		for _, c := range challenges() {
			rows = append(rows, l.challengeRow(c, bests[bestKey(&Place{Name: c.name, Ticket: challenge.Everyone})]))
		}
		f.Put(area, ui.SpacedRows(ui.Gutter, rows...).Pad(0, ui.Tight))
	})
}

func (l library) challengeRow(c builtIn, b best) ui.Element {
	play := ui.Control{ID: "challenge/" + c.name, Label: "Play", Hint: "Play “" + c.Title + "”."}
	won := ui.Note("challenge-best/"+c.name, "✓ Your best: "+c.Challenge().Rules.Score+" "+ui.Number(b.Score), ui.Aside.In(l.frame.Theme.Good))
	about := ui.SpacedRows(0,
		ui.Note("challenge-title/"+c.name, c.Title, ui.Body.Strong()),
		ui.Caption("challenge-about/"+c.name, c.About),
		ui.If(b.Link != "", won),
	)
	return ui.Columns(about.Wider(1), ui.Primary(play, func() { l.play(c) }))
}

// play deals a challenge between frames, and then begins it.
func (l library) play(c builtIn) {
	l.playground.Fail(l.playground.Attempt("Dealing "+c.Title, func(pause turns.Pause) func() error {
		puzzle, err := l.deal(c.Lesson, challenge.Everyone, pause)
		return func() error {
			if err == nil {
				l.begin(Place{Name: c.name, dealt: puzzle})
			}
			return err
		}
	}))
}
