// Package office sets and marks homework in the playground, for a teacher who drops a CSV on it.
// It does what the commands assign and mark do, and nothing leaves the device.
package office

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/resonance/resonance/assets/lessons"
	"github.com/resonance/resonance/core/lab"
	"github.com/resonance/resonance/core/lab/homework"
	"github.com/resonance/resonance/core/lab/lesson"
	"github.com/resonance/resonance/core/turns"
	"github.com/resonance/resonance/render/stage"
	"github.com/resonance/resonance/render/ui"
)

// Playground is what the office can ask of the program around it.
type Playground interface {
	stage.Shell
	Catalog() lab.Catalog
	Address(fragment string) string
}

type file struct{ name, text string }

// job is an assignment or a marking.
type job interface {
	Len() int
	Do(row int)
	Summary() string
}

// Office is the box in which homework is set and marked.
type Office struct {
	frame      *ui.Frame
	playground Playground
	open       bool

	chosen string // the name of a built-in challenge, or "" for the teacher's own
	own    file
	class  file

	task  *turns.Task // nil unless there is work in hand
	job   job         // nil until there is a table that can be used
	done  int
	fault error

	summary string
	marks   []homework.Mark
}

// New returns an office that is closed.
func New(f *ui.Frame, playground Playground) *Office {
	return &Office{frame: f, playground: playground, chosen: lessons.Challenges()[0].Name}
}

// Open shows the box.
func (o *Office) Open() { o.open = true }

// Wants reports whether a dropped file is for the office: any while it is open, and else a form
// full of links to a challenge.
func (o *Office) Wants(text string) bool {
	if o.open {
		return true
	}
	if len(text) > homework.MostBytes || lesson.IsLesson(text) {
		return false
	}
	namesLessons := strings.Contains(text, "&"+lab.Lesson.Name+"=") // one pass over a large text, not one for each challenge
	return (namesLessons && homework.NamedIn(text) != "" || hasScripts(text)) && homework.HasLinks(text)
}

func hasScripts(text string) bool { return strings.Contains(text, "&"+lab.Script.Name+"=") }

// Take takes a roster, a form's export or a challenge. A fault in it shows in the box.
func (o *Office) Take(name, text string) error {
	o.open = true
	named := homework.NamedIn(text)
	switch {
	case lesson.IsLesson(text):
		o.own = file{name: name, text: text}
		o.chosen = ""
	case named != "" || hasScripts(text):
		o.class = file{name: name, text: text}
		o.chosen = named
	default:
		o.class = file{name: name, text: text}
	}
	o.begin()
	return nil
}

func (o *Office) begin() {
	o.frame.Again()
	o.done = 0
	o.marks = nil
	o.job = nil
	o.fault = nil
	if o.task != nil {
		o.task.Stop()
	}
	o.task = turns.New(o.doAll)
}

func (o *Office) doAll(pause turns.Pause) {
	job, err := o.newJob(pause)
	o.fault = err
	if job == nil {
		return
	}
	for o.job = job; o.done < job.Len(); o.done++ {
		pause.Here()
		job.Do(o.done)
	}
	o.summary = job.Summary()
	switch finished := job.(type) {
	case *homework.Assignment:
		o.fault = finished.Err()
	case *homework.Marking:
		o.marks = finished.Marks()
	}
}

func (o *Office) newJob(pause turns.Pause) (j job, err error) {
	h, err := o.homework(pause)
	switch {
	case err != nil || o.class.name == "":
		return nil, err
	case homework.HasLinks(o.class.text):
		j, err = h.Mark(o.class.text)
	default:
		j, err = h.Assign(o.class.text, o.playground.Address("#"))
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", o.class.name, err)
	}
	return j, nil
}

func (o *Office) homework(pause turns.Pause) (*homework.Homework, error) {
	switch {
	case o.chosen != "":
		return homework.BuiltIn(o.playground.Catalog(), o.chosen, pause)
	case o.own.name == "":
		// A student could have made the goal easier in the copy that a link carries.
		return nil, errors.New("drop your challenge's own file here too")
	}
	h, err := homework.Own(o.playground.Catalog(), o.own.text, pause)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", o.own.name, err)
	}
	return h, nil
}

// Work does as much as fits in a frame.
func (o *Office) Work() {
	const budget = 25 * time.Millisecond
	if !o.open || o.task == nil {
		return
	}
	o.frame.Again()
	for start := time.Now(); o.task != nil && time.Since(start) < budget; {
		if !o.task.Step() {
			o.task = nil
		}
	}
}
