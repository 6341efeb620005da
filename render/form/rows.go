package form

import (
	"slices"
	"strconv"
	"strings"

	"github.com/resonance/resonance/core/param"
	"github.com/resonance/resonance/render/stage"
	"github.com/resonance/resonance/render/ui"
)

// Inline is a setting's control with its label before it, for a row of controls.
func Inline(s *stage.Stage, setting param.Setting) ui.Element {
	label := ui.Text(stage.Name(setting), ui.Body.Quiet()).Middle()
	return ui.Columns(ui.If(setting.Kind != param.Switch, label), Control(s, setting)).Wider(0)
}

// Rows is a table with a labelled row for each setting.
func Rows(s *stage.Stage, settings ...param.Setting) ui.Element {
	rows := make([][]ui.Element, len(settings))
	for i, setting := range settings {
		b := bind(s, setting)
		if setting.Kind == param.Switch {
			rows[i] = []ui.Element{b.element()}
		} else {
			rows[i] = []ui.Element{label(b), b.element().Wider(1)}
		}
	}
	return ui.Table(rows...)
}

// label names a setting, with the paper's letter large. What follows a comma goes if there is no room.
func label(b *binding) ui.Element {
	style := ui.Body
	if b.idle() != "" {
		style = style.Quiet()
	}
	if b.Symbol == "" || strings.Contains(b.Label, b.Symbol) {
		return ui.Text(b.Label, style).Middle()
	}
	brief, _, _ := strings.Cut(b.Label, ",")
	return ui.SpacedColumns(ui.Tight,
		ui.Line(ui.Symbol, b.Symbol).MinWidth(ui.Margin),
		ui.Line(style, b.Label, brief, ""),
	)
}

// Groups lays settings out under their headings, in as many columns as fit.
func Groups(s *stage.Stage, settings param.Table) ui.Element {
	var groups []ui.Element
	for _, group := range settings.Groups() {
		groups = append(groups, ui.SpacedRows(ui.Tight,
			ui.Line(ui.Body.Strong(), group.Heading()),
			Rows(s, group...),
		))
	}
	return ui.Tiles(ui.ColumnWidth, groups...)
}

// Except returns the lab's settings without the given ones.
func Except(s *stage.Stage, omitted ...param.Setting) param.Table {
	return slices.DeleteFunc(slices.Clone(s.Settings().Table()), func(setting param.Setting) bool {
		_, found := param.Table(omitted).Find(setting.Name)
		return found
	})
}

// Switches is a link that drops a menu of settings that are on or off.
func Switches(s *stage.Stage, c ui.Control, settings ...param.Setting) ui.Element {
	return ui.Menu(ui.Link, c, func() (commands []ui.Command) {
		for _, setting := range settings {
			b := bind(s, setting)
			on := b.values.On(setting)
			commands = append(commands, ui.Command{
				Item: ui.Item{Label: b.Label, Hint: b.Help, Checked: on},
				Do:   func() { b.set(strconv.FormatBool(!on)) },
			})
		}
		return commands
	})
}
