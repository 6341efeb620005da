package mines

import (
	"errors"
	"strings"

	samples "github.com/resonance/resonance/assets/rules"
	"github.com/resonance/resonance/core/lab/mines"
	"github.com/resonance/resonance/core/report"
	"github.com/resonance/resonance/core/rules"
	"github.com/resonance/resonance/core/tdfalcon"
	"github.com/resonance/resonance/core/turns"
	"github.com/resonance/resonance/render/form"
	"github.com/resonance/resonance/render/ui"
)

// ruleDesk is the panel in which the user writes rules, and gives them to the learner.
type ruleDesk struct {
	run
	builder ruleBuilder
	pages   ui.Pages

	parsed   string // the draft, when it was last read
	restarts int
	count    int
	mistakes rules.Mistakes
}

// drop takes a file of rules.
func (d *ruleDesk) drop(name, text string) error {
	language := d.model().Language()
	return d.Attempt("Opening "+name, func(pause turns.Pause) func() error {
		read, mistakes := language.ParseInTurns(text, pause)
		return func() error {
			if read == nil {
				return errors.Join(errors.New(name+" holds no rule for the minefield. A table belongs in Clusters or Classes."), mistakes.Err())
			}
			d.setView(mines.Panel, "rules")
			d.add(text)
			return nil
		}
	})
}

// add appends rules to the draft.
func (d *ruleDesk) add(text string) {
	if old := strings.TrimRight(d.View.Text(mines.Draft), "\n"); old != "" {
		text = old + "\n" + text
	}
	d.setView(mines.Draft, strings.ReplaceAll(text, "\r\n", "\n"))
}

func (d *ruleDesk) build(f *ui.Frame) ui.Element {
	text := d.View.Text(mines.Draft)
	if text != d.parsed || d.restarts != d.Restarts() {
		d.check(text)
	}
	editor := ui.Control{ID: mines.Draft.Name, Label: mines.Draft.Label, Hint: mines.Draft.Help}
	draft := ui.Rows(
		d.buttons(),
		d.pages.Editor(f, editor, text, func(typed string) { d.setView(mines.Draft, typed) }),
		d.report(f),
		d.export(),
	).Wide(ui.ColumnWidth)
	builder := d.builder.build(d.add)
	return ui.Rows(
		ui.Header("Teach it rules"),
		ui.FirstFit(ui.SpacedColumns(ui.Margin, draft.Wider(1), builder.Wider(0)), ui.Rows(draft, builder)),
	)
}

// check counts the draft's rules and mistakes. Those of a long one follow some frames later.
func (d *ruleDesk) check(draft string) {
	d.parsed = draft
	d.restarts = d.Restarts()
	language := d.model().Language()
	d.Fail(d.Attempt("Reading the rules", func(pause turns.Pause) func() error {
		read, mistakes := language.ParseInTurns(draft, pause)
		return func() error {
			d.count = len(read)
			d.mistakes = mistakes
			return nil
		}
	}))
}

func (d *ruleDesk) buttons() ui.Element {
	insert := ui.Control{ID: "insert-rules", Label: "Insert " + ui.Counted(d.count, "rule"), Hint: "Give the learner these rules now, at vigilance 1.", Disabled: d.count == 0}
	menu := ui.Control{ID: "sample-rules", Label: "Samples ▾", Hint: "Add some ready-made rules to the box."}
	open := ui.Control{ID: "open-rules", Label: "Open…", Hint: "Add the rules in a file to the box. You can also drop it on the window."}
	empty := ui.Control{ID: "clear-rules", Label: "Clear", Hint: "Empty the box. Inserted rules stay in the network.", Disabled: d.parsed == ""}
	return ui.Wrap(
		ui.Primary(insert, d.insert),
		ui.Menu(ui.Button, menu, func() (commands []ui.Command) {
			for _, sample := range samples.Samples {
				commands = append(commands, ui.Command{Item: ui.Item{Label: sample.Label}, Do: func() { d.add(sample.Text) }})
			}
			return commands
		}),
		ui.Button(open, func() { d.Pick(d.drop) }),
		ui.Button(empty, func() { d.setView(mines.Draft, "") }),
	)
}

// insert gives the learner the draft. A long one goes in between frames, and the run waits for it.
func (d *ruleDesk) insert() {
	text := d.parsed
	edit := func() error {
		err := d.Edit(mines.InsertRules(text))
		if err == nil {
			d.Notify(d.model().Inserted().Notice())
		}
		return err
	}
	rehearsal := d.model().Rehearse(mines.InsertRules(text))
	if rehearsal == nil {
		d.Fail(edit())
		return
	}
	wasPlaying := d.Playing
	d.Play(false)
	revision := d.Revision()
	d.Fail(d.Attempt("Inserting the rules", func(pause turns.Pause) func() error {
		rehearsal.Run(pause)
		return func() error {
			if d.Revision() != revision {
				return edit()
			}
			d.Play(wasPlaying || d.Playing)
			return rehearsal.Perform(edit)
		}
	}))
}

// report names the draft's first mistakes, or says how a rule is written.
func (d *ruleDesk) report(f *ui.Frame) ui.Element {
	const mostNamed = 2
	if d.mistakes == nil {
		return ui.Caption("rule-mistakes", mines.Draft.Help)
	}
	var lines []string
	for _, mistake := range d.mistakes[:min(len(d.mistakes), mostNamed)] {
		lines = append(lines, "✗ "+mistake.Error())
	}
	if more := len(d.mistakes) - mostNamed; more > 0 {
		lines = append(lines, "… and "+ui.Counted(more, "more line")+" with a mistake.")
	}
	return ui.Note("rule-mistakes", strings.Join(lines, "\n"), ui.Aside.In(f.Theme.Bad))
}

func (d *ruleDesk) export() ui.Element {
	c := ui.Control{ID: "export-rules", Label: "Export the network as rules", Hint: "Save a file with a rule for each node.", Disabled: d.model().Network() == nil}
	return ui.Wrap(
		ui.Button(c, func() { d.Export("rules") }),
		form.Inline(d.Stage, mines.MostUsed),
	)
}

// figures gives a lesson the present value of the first inserted rule, if there is one.
func (d *ruleDesk) figures() []report.Figure {
	net := d.model().Network()
	for j := 0; net != nil && j < net.Len(); j++ {
		if net.IsRule(j) {
			return []report.Figure{{Name: "rule.q", Value: net.Weight(j, tdfalcon.Reward, 0)}}
		}
	}
	return nil
}
