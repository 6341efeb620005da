package shell

import (
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/resonance/resonance/core/lab"
	"github.com/resonance/resonance/core/report"
	"github.com/resonance/resonance/core/turns"
	"github.com/resonance/resonance/render/desk"
	"github.com/resonance/resonance/render/stage"
	"github.com/resonance/resonance/render/ui"
)

// downloads makes the files that the user takes away.
type downloads struct {
	frame   *ui.Frame
	host    Host
	desk    *desk.Desk
	notice  *notice
	backlog *backlog

	preparing      *stage.Stage // whose results the user is waiting for
	showingFigures bool
	wantedPart     string // to be saved as a picture in the next pass
}

func (d *downloads) stage() *stage.Stage { return d.desk.Front.Stage }

func command(label, hint string, do func()) ui.Command {
	return ui.Command{Item: ui.Item{Label: label, Hint: hint}, Do: do}
}

func (d *downloads) saveCommands() []ui.Command {
	s := d.stage()
	commands := []ui.Command{command("Save the run", "One file with the run and what it has learned.", d.saveRun)}
	if sheet, onScreen := experimentOn(s); onScreen {
		commands = append(commands, command("Results as CSV", "The results of the experiment on screen.", func() {
			d.saveSheet("experiment", sheet)
		}))
	} else {
		commands = append(commands, command("Results as CSV", "The table that the command line prints.", d.askForResults))
	}
	for _, export := range s.Lab().Exports {
		commands = append(commands, command(export.Label, "Save as a ."+strings.TrimPrefix(export.Extension, ".")+" file.", func() {
			d.saveExport(export)
		}))
	}
	return append(commands, command("Pictures and plots…", "Save a part of the screen as PNG, or a plot as PNG, SVG or CSV.", func() {
		d.showingFigures = true
	}))
}

func experimentOn(s *stage.Stage) (results report.Sheet, onScreen bool) {
	if screen, ok := s.Screen.(stage.Experimenter); ok {
		return screen.Experiment()
	}
	return results, false
}

func (d *downloads) saveRun() {
	s := d.stage()
	_, holds := s.Run().Public()
	if sheet, onScreen := experimentOn(s); onScreen {
		d.saveSheet("experiment", sheet)
		holds = "The experiment's results are in a CSV file beside it. " + holds
	}
	d.produce(d.fileName("run", "json"), holds, s.SaveInTurns)
}

func (d *downloads) askForResults() {
	d.preparing = d.stage()
	d.saveResultsIfReady()
	if d.preparing != nil {
		d.notice.Notify("The results will be saved as soon as they are worked out.")
	}
}

// saveResultsIfReady is called on every frame, so that long work never holds the screen up.
func (d *downloads) saveResultsIfReady() {
	s := d.preparing
	if s == nil {
		return
	}
	if s != d.stage() {
		d.preparing = nil
		d.notice.Notify("The results were not saved, because their run has left the screen.")
		return
	}
	if screen, slow := s.Screen.(stage.Preparer); !slow || screen.PrepareResults() {
		d.preparing = nil
		d.saveResults(s.Lab(), s.Model().Clone())
	}
}

func (d *downloads) saveResults(l *lab.Lab, model lab.Model) {
	d.produce(d.fileName("results", "csv"), "", func(pause turns.Pause) ([]byte, error) {
		var run report.Report
		if long, ok := model.(lab.LongReporter); ok {
			run = long.ReportInTurns(pause)
		} else {
			run = model.Report()
		}
		pause.Here()
		summary := l.Summarize([]report.Report{run})
		if long, ok := summary.(report.Long); ok {
			return long.CSVInTurns(pause)
		}
		sheet := summary.Sheet()
		pause.Here()
		return sheet.CSVInTurns(pause)
	})
}

// Export hands the user one of the lab's Exports.
func (d *downloads) Export(name string) {
	exports := d.stage().Lab().Exports
	d.saveExport(exports[slices.IndexFunc(exports, func(e lab.Export) bool { return e.Name == name })])
}

func (d *downloads) saveExport(export lab.Export) {
	model := d.stage().Model().Clone()
	holds := ""
	if export.Holds != nil {
		holds = export.Holds(model)
	}
	d.produce(d.fileName(export.Name, export.Extension), holds, func(pause turns.Pause) ([]byte, error) {
		if export.InTurns == nil {
			return export.Write(model)
		}
		return export.InTurns(model, pause)
	})
}

func (d *downloads) saveSheet(what string, sheet report.Sheet) {
	d.produce(d.fileName(what, "csv"), "", sheet.CSVInTurns)
}

// produce writes a file between frames, and hands it over with a remark.
func (d *downloads) produce(name, remark string, write func(turns.Pause) ([]byte, error)) {
	d.backlog.add("Making "+name, func(pause turns.Pause) func() error {
		data, err := write(pause)
		if err != nil {
			return func() error { return err }
		}
		pause.Here()
		return d.handOver(name, data, remark, pause)
	})
}

func (d *downloads) save(what, extension string, data []byte, err error) {
	if err != nil {
		d.notice.Fail(err)
		return
	}
	d.Download(d.fileName(what, extension), data)
}

var notInFileName = regexp.MustCompile(`[^a-z0-9]+`)

func (d *downloads) fileName(what, extension string) string {
	name := notInFileName.ReplaceAllString(strings.ToLower(d.stage().Lab().Name+"-"+what), "-")
	return strings.Trim(name, "-") + "." + strings.TrimPrefix(extension, ".")
}

// Download hands the user a file.
func (d *downloads) Download(name string, data []byte) {
	tell := d.handOver(name, data, "", nil)
	d.notice.Fail(tell())
}

// handOver saves a file, and returns what tells the user.
func (d *downloads) handOver(name string, data []byte, remark string, pause turns.Pause) (tell func() error) {
	if filepath.Ext(name) == ".csv" {
		data = report.ForExcelInTurns(data, pause)
	}
	where, err := d.host.Save(name, data, pause)
	return func() error {
		switch {
		case err != nil:
			return fmt.Errorf("%s was not saved: %w", name, err)
		case where != "":
			d.notice.Notify(strings.TrimSpace("Saved as " + where + ". " + remark))
		case remark != "":
			d.notice.Notify("Saved as " + name + ". " + remark)
		}
		return nil
	}
}
