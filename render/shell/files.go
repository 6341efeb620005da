package shell

import (
	"errors"
	"fmt"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/resonance/resonance/core/lab"
	"github.com/resonance/resonance/core/lab/lesson"
	"github.com/resonance/resonance/core/lab/trained"
	"github.com/resonance/resonance/core/param"
	"github.com/resonance/resonance/core/turns"
	"github.com/resonance/resonance/render/stage"
	"github.com/resonance/resonance/render/ui"
)

// ErrTooLarge is the error for a file past lab.MostFileBytes. Each lab has tighter limits of its own.
var ErrTooLarge = fmt.Errorf("the file is larger than the limit of %d MB", lab.MostFileBytes>>20)

// files takes the files that the user brings.
type files struct {
	host    Host
	links   *links
	backlog *backlog

	asker      func(name, text string) error // who is waiting for the file being picked, if anyone
	askingPath bool
	path       string
}

// Pick asks the user for a text file.
func (f *files) Pick(take func(name, text string) error) {
	f.asker = take
	f.askingPath = !f.host.Pick()
}

func (f *files) openCommand() ui.Command {
	item := ui.Item{Label: "Open a file…", Hint: "Open a saved run, a model, a lesson, or data for this lab. You can also drop it on the window."}
	return ui.Command{Item: item, Do: func() { f.Pick(nil) }}
}

// Source gives the bytes of a file.
type Source func(turns.Pause) ([]byte, error)

func sourceOf(data []byte, err error) Source {
	return func(turns.Pause) ([]byte, error) { return data, err }
}

func (f *files) takeFile(name string, read Source, picked bool) {
	var asker func(name, text string) error
	if picked {
		asker = f.asker
	}
	f.backlog.add("Opening "+name, func(pause turns.Pause) func() error {
		data, err := read(pause)
		if err != nil {
			return refusal(name, err)
		}
		text, err := param.DecodeInTurns(data, pause)
		pause.Here()
		opening := text[:min(len(text), 1000)]
		switch {
		case err != nil:
			return refusal(name, err)
		case asker != nil:
			return func() error { return asker(name, text) }
		case lab.IsSaved([]byte(opening)) && !trained.Is(opening):
			return f.readSaved(name, text, pause)
		case trained.Is(text):
			return f.readModel(name, text, pause)
		}
		forOffice := f.links.tutor.Office.Wants(text)
		pause.Here()
		return func() error { return f.findUse(name, text, forOffice) }
	})
}

func refusal(name string, cause error) func() error {
	return func() error { return stage.Blame(name, cause) }
}

var looksLikeLink = regexp.MustCompile(`^\s*\S*#(v|lab|lesson|script)=\S*\s*$`)

// findUse takes a file that nobody asked for, and that holds no run or model.
func (f *files) findUse(name, text string, forOffice bool) error {
	dropper, takesData := f.links.desk.Front.Stage.Screen.(stage.Dropper)
	switch {
	case len(text) <= 2*LongestLink && looksLikeLink.MatchString(text):
		return f.links.open(text)
	case forOffice:
		return f.links.tutor.Office.Take(name, text)
	case lesson.IsLesson(text):
		return f.links.tutor.OpenFile(name, text)
	case takesData:
		return dropper.Drop(name, text)
	}
	return errors.New(name + " is not a saved run, a model, a lesson or a link, and this lab takes no other file")
}

func (f *files) readModel(name, text string, pause turns.Pause) (open func() error) {
	run, err := trained.OpenInTurns(f.links.desk.Catalog, text, pause)
	if err != nil {
		return refusal(name, err)
	}
	run.Prepare(pause)
	return func() error { return f.openRun(name, run, func(*stage.Stage) error { return nil }) }
}

func (f *files) readSaved(name, text string, pause turns.Pause) (open func() error) {
	saved, err := f.links.desk.Catalog.ReadSavedInTurns(pause.Bytes(text), pause)
	if err != nil {
		return refusal(name, err)
	}
	saved.Prepare(pause)
	return func() error {
		return f.openRun(name, saved.Run, func(s *stage.Stage) error { return saved.Check(s.Session) })
	}
}

// openRun replays a run, and checks it unless the user has cut the replay short.
func (f *files) openRun(name string, run lab.Run, check func(*stage.Stage) error) error {
	var state stage.State
	state.Run = run
	tab := f.links.desk.TabOf(run.Lab)
	return f.links.desk.Open(state, "opening "+name, func() {
		if s := tab.Stage; s.Steps() == run.Steps && len(s.Marks()) <= len(run.Changes) {
			s.Notify("Opened " + name + ".")
			s.Fail(check(s))
		}
	})
}

func (f *files) draw(frame *ui.Frame) {
	dialog(frame, &f.askingPath, "Open a file", func() ui.Element {
		field := ui.Control{ID: "path", Label: "Path", Hint: "Where the file is."}
		if frame.Key() == "Enter" && frame.Focused() == field.ID {
			frame.Later(func() { frame.Later(f.readPath) }) // after the box has given up its text
		}
		return ui.Rows(
			ui.Note("path-note", "Type or paste the file's path, or close this box and drop the file on the window.", ui.Body),
			ui.Columns(
				ui.Field(field, f.path, func(path string) { f.path = path }),
				ui.Primary(ui.Control{ID: "path-open", Label: "Open", Hint: "Read the file."}, f.readPath),
			),
		)
	})
}

func (f *files) readPath() {
	path := strings.Trim(f.path, ` "'`)
	data, err := f.host.Read(path)
	f.askingPath = false
	f.takeFile(filepath.Base(path), sourceOf(data, err), true)
}
