package shell

import (
	"bytes"
	"errors"
	"fmt"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/resonance/resonance/core/lab"
	"github.com/resonance/resonance/core/lesson"
	"github.com/resonance/resonance/core/param"
	"github.com/resonance/resonance/core/report"
	"github.com/resonance/resonance/render/chart"
	"github.com/resonance/resonance/render/stage"
	"github.com/resonance/resonance/render/ui"
)

// LargestFile is the most bytes that a host should read. Each lab has tighter limits of its own.
const LargestFile = 256 << 20

// ErrTooLarge is the error for a file past LargestFile.
var ErrTooLarge = fmt.Errorf("the file is larger than the limit of %d MB", LargestFile>>20)

// files is the state of choosing a file.
type files struct {
	take       func(name, text string) error // who has asked for it
	askingPath bool
	path       string
}

func (a *App) fileCommands() []command {
	s := a.Stage()
	item := func(label, hint string, do func()) command { return command{ui.Item{Label: label, Hint: hint}, do} }
	commands := []command{
		item("Open a file…", "Open a saved run, a lesson, or data for this lab. You can also drop it on the window.", func() { a.Pick(a.takeAny) }),
		item("Save the run", "One file with the run and what it has learned.", a.saveRun),
		item("Results as CSV", "The table that the command line prints.", func() { a.downloadSheet("results", a.Result().Sheet()) }),
	}
	for _, export := range s.Lab().Exports {
		commands = append(commands, item(export.Label, "Save as a ."+strings.TrimPrefix(export.Extension, ".")+" file.", func() {
			data, err := export.Write(s.Model())
			a.download(export.Name, export.Extension, data, err)
		}))
	}
	for _, p := range s.Plots {
		commands = append(commands,
			item("PNG: "+p.Title, "This plot as a picture.", func() { a.downloadPlot(p) }),
			item("CSV: "+p.Title, "This plot's numbers.", func() { a.downloadSheet(p.Title, p.Sheet()) }),
		)
	}
	return commands
}

// Result returns what the command line would report of the run on screen.
func (a *App) Result() report.Report {
	s := a.Stage()
	return s.Lab().Summarize([]report.Report{s.Model().Report()})
}

func (a *App) saveRun() {
	data, err := a.Stage().Save()
	a.download("run", "json", data, err)
}

func (a *App) downloadSheet(what string, sheet report.Sheet) {
	var csv bytes.Buffer
	err := sheet.WriteCSV(&csv)
	a.download(what, "csv", csv.Bytes(), err)
}

func (a *App) downloadPlot(p report.Plot) {
	f := ui.NewFrame()
	f.Size, f.Scale, f.ForeignWidth = ui.Point{X: 900, Y: 540}, 2, a.Frame.ForeignWidth
	f.Again()
	f.Settle(func() {
		f.Fill(f.Bounds(), 0, f.Theme.Card)
		r := f.Bounds().Inset(24)
		f.Title(&r, p.Title)
		chart.Draw(f, r, "plot", p)
	})
	data, err := a.host.PNG(&f.Drawing)
	a.download(p.Title, "png", data, err)
}

var notInFileName = regexp.MustCompile(`[^a-z0-9]+`)

func (a *App) download(what, extension string, data []byte, err error) {
	if err != nil {
		a.Fail(err)
		return
	}
	name := strings.Trim(notInFileName.ReplaceAllString(strings.ToLower(a.Stage().Lab().Name+"-"+what), "-"), "-")
	a.Download(name+"."+strings.TrimPrefix(extension, "."), data)
}

// Download hands the user a file.
func (a *App) Download(name string, data []byte) {
	if where, err := a.host.Save(name, data); err != nil {
		a.Fail(fmt.Errorf("%s was not saved: %w", name, err))
	} else if where != "" {
		a.Notify("Saved as " + where)
	}
}

// Pick asks the user for a text file.
func (a *App) Pick(take func(name, text string) error) {
	a.take, a.askingPath = take, !a.host.Pick()
}

// Receive takes a file that the user has picked or dropped, or the error from reading it.
func (a *App) Receive(name string, data []byte, picked bool, err error) {
	a.Frame.Again()
	text, take := "", a.takeAny
	if picked && a.take != nil {
		take = a.take
	}
	if err == nil {
		text, err = param.Decode(data)
	}
	if err != nil {
		a.Fail(fmt.Errorf("%s: %w", name, err))
		return
	}
	a.guard(func() { a.Fail(take(name, text)) })
}

// Paste takes text that was pasted outside any text box.
func (a *App) Paste(text string) { a.Receive("the pasted text", []byte(text), false, nil) }

var looksLikeLink = regexp.MustCompile(`^\s*\S*#(v|lab)=\S*\s*$`)

// takeAny finds a use for a file that nobody asked for.
func (a *App) takeAny(name, text string) error {
	dropper, takes := a.Stage().Screen.(stage.Dropper)
	switch {
	case lab.IsSaved([]byte(text[:min(len(text), 1000)])):
		return a.openSaved(name, text)
	case len(text) <= 2*LongestLink && looksLikeLink.MatchString(text):
		a.Open(text)
		return nil
	case lesson.IsLesson(text):
		return a.openLesson(name, text)
	case takes:
		return dropper.Drop(name, text)
	}
	return errors.New(name + " is not a saved run, a lesson or a link, and this lab takes no other file")
}

func (a *App) openSaved(name, text string) error {
	saved, err := a.catalog.ReadSaved([]byte(text))
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	return a.start(lab.Link{Run: saved.Run}, false, func() {
		if s := a.Stage(); s.Lab() == saved.Lab && s.Steps() == saved.Steps {
			a.Notify("Opened " + name + ".")
			a.Fail(saved.Check(s.Session))
		}
	})
}

func (a *App) drawPathBox() {
	f := a.Frame
	f.Dialog(&a.askingPath, "Open a file", 560, func(area *ui.Rect) {
		f.Note(area, "path-note", "Type or paste the file's path, or close this box and drop the file on the window.", ui.Body)
		area.CutTop(ui.Gap)
		row := area.CutTop(ui.Row)
		button, entering := row.CutRight(72), f.Key() == "Enter" && f.Focused() == "path"
		row.CutRight(ui.Gap)
		a.path, _ = f.Field(row, ui.Control{ID: "path", Label: "Path", Hint: "Where the file is."}, a.path)
		if f.Primary(button, ui.Control{ID: "path-open", Label: "Open", Hint: "Read the file."}) || entering {
			path := strings.Trim(a.path, ` "'`)
			data, err := a.host.Read(path)
			a.askingPath = false
			a.Receive(filepath.Base(path), data, true, err)
		}
		area.CutTop(ui.Gap)
	})
}
