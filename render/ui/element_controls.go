package ui

// control returns an element of a control's height, half way down its place.
func control(width func(f *Frame) float64, draw func(f *Frame, r Rect)) Element {
	height := func(f *Frame, _ float64) float64 { return f.ControlHeight() }
	e := NewElement(width, height, draw).Middle()
	e.rigid = true
	return e
}

// pushable returns a control as wide as its label, which calls do if widget reports a push.
func pushable(label string, do func(), widget func(f *Frame, r Rect) bool) Element {
	width := func(f *Frame) float64 { return f.ButtonWidth(label) }
	return control(width, func(f *Frame, r Rect) {
		if widget(f, r) {
			f.Later(do)
		}
	})
}

// Button calls do when it is pushed.
func Button(c Control, do func()) Element {
	return pushable(c.Label, do, func(f *Frame, r Rect) bool { return drawButton(f, r, c) })
}

// Primary is the Button for the main thing to do.
func Primary(c Control, do func()) Element {
	return pushable(c.Label, do, func(f *Frame, r Rect) bool { return drawPrimary(f, r, c) })
}

// Link is a Button that is only text.
func Link(c Control, do func()) Element {
	link := pushable(c.Label, do, func(f *Frame, r Rect) bool { return f.Link(r, c, f.Theme.Accent) })
	link.width = func(f *Frame) float64 { return max(f.ControlHeight(), f.Width(c.Label, Body)+Gap) }
	// It has no outline, so its target may reach into the gaps above and below it.
	return link.DrawnBy(func(f *Frame, r Rect) {
		link.draw(f, r.Center().Around(r.W, f.ControlHeight()))
	}).Tall(Body.Leading())
}

// Toggle is a Button that stays down while on is true.
func Toggle(c Control, on bool, do func()) Element {
	return pushable(c.Label, do, func(f *Frame, r Rect) bool { return drawToggle(f, r, c, on) })
}

// Tab is one of a row of tabs, underlined while it is the chosen one.
func Tab(c Control, chosen bool, do func()) Element {
	return pushable(c.Label, do, func(f *Frame, r Rect) bool {
		return f.Tab(r, c, chosen, f.Theme.Ink, f.Theme.Accent)
	})
}

// Checkbox calls flip when it is pushed.
func Checkbox(c Control, on bool, flip func()) Element {
	box := pushable(c.Label, flip, func(f *Frame, r Rect) bool { return drawCheckbox(f, r, c, on) })
	box.width = func(f *Frame) float64 { return f.CheckboxWidth(c.Label) }
	return box
}

// Select shows which of several options is chosen, and calls choose with another.
func Select(c Control, options []string, chosen int, choose func(i int)) Element {
	width := func(f *Frame) float64 { return f.SelectWidth(options) }
	return control(width, func(f *Frame, r Rect) {
		if i, picked := drawSelect(f, r, c, options, chosen); picked {
			f.Later(func() { choose(i) })
		}
	})
}

// Command is a line of a Menu, with what it does.
type Command struct {
	Item
	Do func()
}

// Menu is a button that drops a list of commands. Its look is Button, Link or the like.
func Menu(look func(Control, func()) Element, c Control, commands func() []Command) Element {
	items := func() (items []Item) {
		for _, command := range commands() {
			items = append(items, command.Item)
		}
		return items
	}
	return look(c, nil).DrawnBy(func(f *Frame, r Rect) {
		look(c, func() { f.OpenMenu(c.ID) }).draw(f, r)
		i, picked := dropMenu(f, r, c.ID, false, items)
		if picked && i < len(commands()) {
			f.Later(commands()[i].Do)
		}
	})
}

// Slider calls move with its new value.
func Slider(c Control, span Range, value float64, move func(float64)) Element {
	width := func(*Frame) float64 { return TrackWidth }
	slider := control(width, func(f *Frame, r Rect) {
		if x, moved := f.Slider(r, c, span, value); moved {
			f.Later(func() { move(x) })
		}
	})
	return slider.MinWidth(TrackWidth).Wider(1)
}

// Field is a box for one line. It calls enter once the user presses Enter or moves on.
func Field(c Control, text string, enter func(string)) Element {
	width := func(f *Frame) float64 { return min(max(TrackWidth, f.Width(text, Body)+3*Gap), NarrowWidth) }
	field := control(width, func(f *Frame, r Rect) {
		if typed, entered := drawField(f, r, c, text); entered {
			f.Later(func() { enter(typed) })
		}
	})
	return field.Wider(1)
}

// NumberField is a Field with room for a number, and no more.
func NumberField(c Control, text string, enter func(string)) Element {
	field := Field(c, text, enter).Wider(0)
	field.width = func(f *Frame) float64 { return min(max(NumberWidth, f.Width(text, Body)+3*Gap), NarrowWidth) }
	return field
}

// Editor is a box for many lines. It calls change after every change.
func Editor(c Control, text string, change func(string)) Element {
	return Canvas(func(f *Frame, r Rect) {
		if edited, changed := drawEditor(f, r, c, text); changed {
			f.Later(func() { change(edited) })
		}
	})
}

// List shows any number of rows of one height, and builds only those in view. Selected is −1 for none.
func List(c Control, count int, rowHeight float64, selected int, row func(i int) Element, choose func(i int)) Element {
	return Canvas(func(f *Frame, r Rect) {
		draw := func(i int, place Rect) { row(i).drawIn(f, place) }
		if i, chosen := drawList(f, r, c, count, rowHeight, selected, draw); chosen {
			f.Later(func() { choose(i) })
		}
	})
}
