package office

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/resonance/resonance/assets/lessons"
	"github.com/resonance/resonance/core/lab/homework"
	"github.com/resonance/resonance/core/report"
	"github.com/resonance/resonance/render/ui"
)

// Draw shows the box, while it is open.
func (o *Office) Draw() {
	f := o.frame
	f.Dialog(&o.open, "Homework", ui.DialogWidth+ui.NarrowWidth, func(area *ui.Rect) {
		pick := ui.Control{ID: "homework-file", Label: "Choose a file…", Hint: "A roster, a form's export, or a challenge of your own."}
		f.Put(area, ui.SpacedRows(ui.Gutter,
			ui.Wrap(ui.Line(ui.Body, "Challenge"), o.chooser(), ui.Button(pick, func() { o.playground.Pick(o.Take) })),
			ui.Note("homework-note", "To set it, drop a roster here: a CSV with a header, whose first column names the students.\n"+
				"To mark it, drop your form's CSV, with that column and the links.\nNothing leaves this device.", ui.Body),
			o.result(),
		).Pad(0, ui.Tight))
	})
}

func (o *Office) chooser() ui.Element {
	var names []string
	for _, file := range lessons.Challenges() {
		names = append(names, file.Name)
	}
	labels := append(slices.Clone(names), cmp.Or(o.own.name, "your own…"))
	names = append(names, "")
	c := ui.Control{ID: "homework", Label: "Challenge", Hint: "Which challenge is set or marked."}
	return ui.Select(c, labels, slices.Index(names, o.chosen), func(i int) {
		o.chosen = names[i]
		o.begin()
	})
}

func (o *Office) result() ui.Element {
	switch {
	case o.fault != nil:
		return ui.Note("homework-result", "✗ "+o.fault.Error(), ui.Body.In(o.frame.Theme.Bad))
	case o.job == nil && o.task != nil && o.class.name != "":
		return ui.Note("homework-progress", "Reading "+o.class.name+"…", ui.Body)
	case o.job == nil:
		return ui.Element{}
	case o.task != nil:
		return ui.Columns(
			ui.Note("homework-progress", ui.Count(o.done)+" of "+ui.Count(o.job.Len()), ui.Body).Wide(ui.TrackWidth),
			ui.Progress(float64(o.done)/float64(o.job.Len())),
		)
	}
	summary := ui.Note("homework-result", o.class.name+". "+o.summary, ui.Body.Strong())
	if assignment, ok := o.job.(*homework.Assignment); ok {
		return ui.Rows(summary, o.warning(assignment.Warning()), ui.Wrap(
			o.save(ui.Primary, "links", "The roster, with each student's own link.", assignment.Links),
			o.save(ui.Button, "key", "Each student's par, an answer, and a link that wins.", assignment.Key),
		))
	}
	marking := o.job.(*homework.Marking)
	save := o.save(ui.Primary, "marks", "The form, with each student's verdict and its reason.", marking.Table)
	return ui.Rows(summary, o.warning(marking.Warning()), save.Align(0), o.list())
}

func (o *Office) warning(text string) ui.Element {
	return ui.If(text != "", ui.Note("homework-warning", "Warning: "+text, ui.Body.In(o.frame.Theme.Bad)))
}

func (o *Office) save(look func(ui.Control, func()) ui.Element, what, hint string, table func() homework.Table) ui.Element {
	return look(ui.Control{ID: "homework-" + what, Label: "Save the " + what, Hint: hint}, func() {
		data, err := table().Sheet().CSV()
		o.playground.Fail(err)
		if err == nil {
			o.playground.Download(cmp.Or(o.chosen, "homework")+"-"+what+".csv", report.ForExcel(data))
		}
	})
}

// list shows the rows that need the teacher's eye. The file has them all.
func (o *Office) list() ui.Element {
	const most = 50
	var rows []ui.Element
	for i, mark := range o.marks {
		if mark.Verdict == homework.Pass && mark.SameAs == "" {
			continue
		}
		if len(rows) == most {
			return ui.SpacedRows(ui.Tight, append(rows, ui.Caption("homework-more", "The saved marks have the rest."))...)
		}
		text := mark.Verdict + ". " + mark.Reason
		if mark.SameAs != "" {
			text += " It is the same work as that of " + mark.SameAs + "."
		}
		student := cmp.Or(report.Text(mark.Student).String(), "No name")
		rows = append(rows, ui.Note("homework-mark/"+strconv.Itoa(i), student+": "+text, ui.Body))
	}
	return ui.SpacedRows(ui.Tight, rows...)
}
