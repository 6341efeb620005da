package boxes

import (
	"slices"
	"strings"

	"github.com/resonance/resonance/core/lab/dataset"
	"github.com/resonance/resonance/core/param"
	"github.com/resonance/resonance/render/ui"
)

// readingSettings say how a file is cut into cells.
var readingSettings = []param.Setting{dataset.Header, dataset.Separator, dataset.Decimal, dataset.Units}

// tableSettings lists the settings that the table's panel has controls for.
var tableSettings = append([]param.Setting{
	dataset.TableFile, dataset.TestFile, dataset.LabelColumn, dataset.Columns, dataset.Ignore, dataset.Bounds, dataset.Outputs,
}, readingSettings...)

// tablePanel opens a user's table, and shows how it was understood.
type tablePanel struct {
	bench   *Bench
	opener  *Opener
	columns columns
	pasting bool
	pasted  string
}

func (t *tablePanel) build(f *ui.Frame) ui.Element {
	top := ui.Rows(ui.Header("Your table"), t.buttons(), ui.If(t.pasting, t.pasteBox()))
	if t.opener.refused() {
		return ui.Rows(top, t.refusal(f))
	}
	set := t.bench.Data()
	var note, options ui.Element
	if set.Name == dataset.TableFile.Name {
		options = draftOptions(t.bench.Settings(), t.readAgain, readingSettings...)
	} else {
		note = ui.Caption("table-note", "Drop, open or paste a table with a row for each thing and a column for each measurement. "+
			"It never leaves this machine. For now, this is what is being learned:")
	}
	understood := ui.Note("understood", "• "+strings.Join(set.Notes, "\n• "), ui.Body)
	return ui.Rows(top, note, understood, options, t.columns.build(f))
}

func (t *tablePanel) buttons() ui.Element {
	o := t.opener
	open := ui.Control{ID: "table", Label: "Open a table…", Hint: "Choose a CSV file or the like. You can also drop it on the window."}
	paste := ui.Control{ID: "paste", Label: "Paste", Hint: "Show a box to paste rows into, from a spreadsheet or anywhere."}
	more := ui.Control{ID: "learn-more", Label: "Learn more rows…", Hint: "Choose further rows, which the network learns on top of what it knows."}
	return ui.Wrap(
		ui.Button(open, func() { o.pick(o.openTable) }),
		ui.Toggle(paste, t.pasting, func() { t.pasting = !t.pasting }),
		t.testButton(),
		ui.If(o.canLearnMore(), ui.Button(more, func() { o.pick(o.openMore) })),
	)
}

func (t *tablePanel) testButton() ui.Element {
	if t.bench.Settings().Text(dataset.TestFile) != "" {
		c := ui.Control{ID: "test", Label: "Put the test table away", Hint: "Go on without the test table."}
		return ui.Button(c, func() { t.bench.Change(dataset.TestFile, "") })
	}
	c := ui.Control{ID: "test", Label: "Open test rows…", Hint: "Choose rows for the trained network to answer. It never learns them."}
	return ui.Button(c, func() { t.opener.pick(t.opener.openTest) })
}

func (t *tablePanel) pasteBox() ui.Element {
	box := ui.Control{ID: "pasted", Label: "Rows to read", Hint: "Paste or type a table here."}
	use := ui.Control{ID: "use-pasted", Label: "Learn these rows", Hint: "Read the box as a table.", Disabled: t.pasted == ""}
	editor := ui.Editor(box, t.pasted, func(text string) {
		t.pasted = text
		if !ui.FitsABox(text) {
			t.usePasted()
			t.pasted = ""
		}
	})
	return ui.Rows(editor.Taller(0), ui.Primary(use, t.usePasted).Align(0))
}

// usePasted leaves the text in its box, so that one which is refused can be mended there.
func (t *tablePanel) usePasted() {
	t.bench.Fail(t.opener.openTable(file{"the pasted text", t.pasted}))
	t.pasting = false
}

// readAgain reads the table another way. Its columns may come out otherwise, so what was said of them goes.
func (t *tablePanel) readAgain(settings param.Values) {
	t.opener.request = &request{name: "the table", settings: Without(settings, aboutTheColumns...)}
}

// refusal says why a table was refused, and offers the settings that could put that right.
func (t *tablePanel) refusal(f *ui.Frame) ui.Element {
	r := t.opener.request
	retry := func(settings param.Values) {
		r.settings = settings
		r.err = nil
	}
	offered := append(slices.Clone(readingSettings), dataset.LabelColumn, dataset.Ignore, dataset.Outputs)
	giveUp := ui.Control{ID: "refusal-close", Label: "Never mind", Hint: "Keep the data that is here."}
	return ui.Rows(
		ui.Note("refusal", "✗ "+r.name+": "+r.err.Error(), ui.Body.In(f.Theme.Bad)),
		ui.If(!r.onlyTest, ui.Caption("refusal-note", "Mend the file and open it again, or change how it is read:")),
		ui.If(!r.onlyTest, draftOptions(r.settings, retry, offered...)),
		ui.Button(giveUp, func() { t.opener.request = nil }).Align(0),
	)
}

// draftOptions is a row of controls for settings that reach the stage only once a table has been read with them.
func draftOptions(v param.Values, change func(param.Values), settings ...param.Setting) ui.Element {
	var options []ui.Element
	for _, setting := range settings {
		value, known := v.Lookup(setting.Name)
		set := func(text string) { change(With(v, setting, text)) }
		control := ui.Field(ControlFor(setting), value, set)
		if setting.Kind == param.Choice {
			choose := func(i int) { set(setting.Choices[i]) }
			control = ui.Select(ControlFor(setting), titles(setting), slices.Index(setting.Choices, value), choose)
		}
		options = append(options, ui.If(known, ui.Columns(ui.Line(ui.Body.Quiet(), setting.Label), control)))
	}
	return ui.Wrap(options...)
}
