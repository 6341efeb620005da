package shell

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/resonance/resonance/core/report"
	"github.com/resonance/resonance/render/chart"
	"github.com/resonance/resonance/render/ui"
)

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
	data, err := sheet.CSV()
	a.download(what, "csv", data, err)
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
