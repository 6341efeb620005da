package shell

import (
	"slices"

	"github.com/resonance/resonance/render/desk"
	"github.com/resonance/resonance/render/ui"
)

const barHeight = 48

// menu is one of the bar's buttons: it either does something, or drops a list of commands.
type menu struct {
	ui.Control
	do       func()
	commands func() []ui.Command
}

func (a *App) menus() []menu {
	return []menu{
		{
			Control:  ui.Control{ID: "lessons", Label: "Lessons", Hint: "Short guided lessons."},
			commands: a.tutor.Commands,
		},
		{
			Control: ui.Control{ID: "share", Label: "Share", Hint: "Get a link that replays what is on screen."},
			do:      a.sharing.share,
		},
		{
			Control:  ui.Control{ID: "files", Label: "Files", Hint: "Save or open a run, and export pictures and numbers."},
			commands: func() []ui.Command { return slices.Insert(a.saveCommands(), 0, a.openCommand()) },
		},
		{
			Control:  ui.Control{ID: "view", Label: "View", Hint: "Presenter mode, the dark theme and the list of keys."},
			commands: func() []ui.Command { return append(a.look.commands(), a.keys.listCommand()) },
		},
	}
}

// bar is the strip at the top: the labs, Undo and Redo, and the menus.
type bar struct {
	frame  *ui.Frame
	desk   *desk.Desk
	notice *notice
	menus  []menu
}

func (b *bar) draw(r ui.Rect) {
	f := b.frame
	f.Fill(r, 0, f.Theme.Bar)
	r = r.Pad(ui.Gap, 0)
	f.Place(r, b.fitting(r.W))
}

// fitting returns the fullest form of the bar that there is room for.
func (b *bar) fitting(width float64) ui.Element {
	f := b.frame
	row := func(elements ...ui.Element) ui.Element { return ui.SpacedColumns(0, elements...) }
	if f.Layout != ui.Phone {
		brand := ui.Line(ui.Heading.Sized(19).In(f.Theme.BarInk), "Resonance").Pad(ui.Gap, 0)
		tabs := b.tabs()
		commands := row(b.history(), b.allMenus())
		wide := []ui.Element{
			row(brand, tabs.Pad(ui.Gap, 0), ui.Spring(), commands),
			row(tabs, ui.Spring(), commands),
			row(b.labMenu(), ui.Spring(), commands),
		}
		for _, form := range wide {
			if form.Width(f) <= width {
				return form
			}
		}
	}
	return ui.FirstFit(
		row(b.labMenu(), ui.Spring(), b.history(), b.menuButton(b.menus[0]), b.oneMenu()),
		row(b.labMenu(), ui.Spring(), b.menuButton(b.menus[0]), b.oneMenu()),
	)
}

func (b *bar) show(t *desk.Tab) { b.notice.Fail(b.desk.Switch(t)) }

func (b *bar) tabs() ui.Element {
	var tabs []ui.Element
	for _, t := range b.desk.Tabs {
		l := t.Entry.Lab
		c := ui.Control{ID: "lab-" + l.Name, Label: l.Title, Hint: l.About}
		tabs = append(tabs, ui.Button(c, nil).DrawnBy(func(f *ui.Frame, r ui.Rect) {
			if f.Tab(r, c, t == b.desk.Front, f.Theme.BarInk, f.Theme.Highlight) {
				f.Later(func() { b.show(t) })
			}
		}))
	}
	return ui.SpacedColumns(ui.Tight, tabs...)
}

func (b *bar) labMenu() ui.Element {
	c := ui.Control{ID: "lab", Label: b.desk.Front.Entry.Lab.Title + " ▾", Hint: "Choose a lab."}
	return ui.Menu(barLink, c, func() (commands []ui.Command) {
		for _, t := range b.desk.Tabs {
			item := ui.Item{Label: t.Entry.Lab.Title, Hint: t.Entry.Lab.About, Checked: t == b.desk.Front}
			commands = append(commands, ui.Command{Item: item, Do: func() { b.show(t) }})
		}
		return commands
	})
}

func (b *bar) history() ui.Element {
	var links []ui.Element
	for _, act := range historyActions(b.desk) {
		links = append(links, barLink(act.Control, act.do))
	}
	return ui.SpacedColumns(0, links...)
}

func (b *bar) allMenus() ui.Element {
	var buttons []ui.Element
	for _, m := range b.menus {
		buttons = append(buttons, b.menuButton(m))
	}
	return ui.SpacedColumns(0, buttons...)
}

func (b *bar) menuButton(m menu) ui.Element {
	if m.commands == nil {
		return barLink(m.Control, m.do)
	}
	return ui.Menu(barLink, m.Control, m.commands)
}

// oneMenu joins all the menus but the first, for a phone.
func (b *bar) oneMenu() ui.Element {
	c := ui.Control{ID: "menu", Label: "Menu", Hint: "Share, files and the view."}
	return ui.Menu(barLink, c, func() (commands []ui.Command) {
		for _, m := range b.menus[1:] {
			if m.commands == nil {
				commands = append(commands, command(m.Label, m.Hint, m.do))
			} else {
				commands = append(commands, m.commands()...)
			}
		}
		return commands
	})
}

// barLink is ui.Link in the bar's colours, with all of the bar's height as its target.
func barLink(c ui.Control, do func()) ui.Element {
	width := func(f *ui.Frame) float64 { return max(ui.Target, f.Width(c.Label, ui.Body)+ui.Margin) }
	height := func(*ui.Frame, float64) float64 { return ui.Target }
	return ui.NewElement(width, height, func(f *ui.Frame, r ui.Rect) {
		c.Role = ui.ButtonRole
		response := f.Interact(r, c)
		ink := f.Theme.BarInk
		if c.Disabled {
			ink = ink.Faded(0.4)
		} else if response.Hovered {
			f.Fill(r.Pad(0, ui.Gap), ui.Rounded, ink.Faded(0.12))
		}
		f.Text(r, c.Label, ui.Body.In(ink).Centered())
		if response.Clicked {
			f.Later(do)
		}
	})
}
