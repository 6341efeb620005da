package ui

import (
	"slices"
	"strconv"
	"strings"
)

// Item is one line of a menu.
type Item struct {
	Label, Hint string
	Checked     bool
}

// drawSelect shows which of several options is chosen, and returns the new choice when there is one.
func drawSelect(f *Frame, r Rect, c Control, options []string, chosen int) (int, bool) {
	c.Role = SelectRole
	c.Options = strings.Join(options, "\n")
	c.Number = float64(chosen)
	if chosen >= 0 && chosen < len(options) {
		c.Value = options[chosen]
	}
	response := f.Interact(r, c)
	f.Text(f.dropdown(drawSurface(f, r, c, response), controlInk(f, c)), c.Value, Body.In(controlInk(f, c)))
	choice, picked := dropMenu(f, r, c.ID, response.Clicked, func() []Item {
		items := make([]Item, len(options))
		for i, option := range options {
			items[i] = Item{Label: option, Checked: i == chosen}
		}
		return items
	})
	if step := arrowStep(response.Key); step != 0 {
		f.TakeKey()
		choice = chosen + step
		picked = true
	}
	if i, err := strconv.Atoi(response.Text); response.Changed && err == nil {
		choice = i
		picked = true
	}
	if !picked || choice == chosen || choice < 0 || choice >= len(options) {
		return chosen, false
	}
	return choice, true
}

// SelectWidth returns the width at which a Select shows any of its options whole.
func (t *Typesetter) SelectWidth(options []string) float64 { return t.widest(options) + 40 }

// widest returns the width of the widest label. Of a very long list it measures only the first
// labels, and each later one that is longer than all before it.
func (t *Typesetter) widest(labels []string) (width float64) {
	const alwaysMeasured = 100
	longest := 0
	for i, label := range labels {
		if i < alwaysMeasured || len(label) > longest {
			width = max(width, t.Width(label, Body))
			longest = max(longest, len(label))
		}
	}
	return width
}

// dropdown draws the sign of a menu, and returns the room that is left for a label.
func (pen *Pen) dropdown(r Rect, c Color) Rect {
	tip := r.CutRight(26).Center().Add(Point{0, 3})
	pen.Polygon(c, tip, tip.Add(Point{-4, -5}), tip.Add(Point{4, -5}))
	r.CutLeft(12)
	return r
}

func arrowStep(key string) int {
	switch key {
	case "ArrowDown":
		return 1
	case "ArrowUp":
		return -1
	}
	return 0
}

// dropMenu drops a list from the control with the given ID when open is true, and keeps it there until
// the user is done. It returns the item that was picked, if one was.
func dropMenu(f *Frame, anchor Rect, id string, open bool, items func() []Item) (int, bool) {
	if open {
		f.OpenMenu(id)
	}
	if f.menu == id {
		opening := f.menuOpening
		f.menuOpening = false
		f.pending = append(f.pending, func() { drawMenu(f, anchor, id, items(), opening) })
	}
	if f.picked != id {
		return 0, false
	}
	f.picked = ""
	f.again = true
	return f.pickedItem, true
}

// OpenMenu drops the Menu with the given ID.
func (l *layers) OpenMenu(id string) {
	l.menu = id
	l.menuOpening = true
}

func drawMenu(f *Frame, anchor Rect, id string, items []Item, opening bool) {
	const rowsInReach = 50 // rows further than this from the view are left out, as the page mirrors every control
	itemID := func(i int) string { return id + "/" + strconv.Itoa(i) }
	labels := make([]string, len(items))
	for i, item := range items {
		labels[i] = item.Label
	}
	width := max(anchor.W, f.widest(labels)+56)
	if opening {
		f.Focus(itemID(max(0, slices.IndexFunc(items, func(item Item) bool { return item.Checked }))))
	}
	box := f.beside(anchor, width, float64(len(items))*f.ControlHeight()+Gap)
	f.Fill(box.Inset(-2).Moved(Point{0, 2}), Rounded+2, RGB(0).Faded(0.12))
	f.Card(box)
	f.Scroll(id+"/menu", box.Inset(4), func(area Rect) float64 {
		for i, item := range items {
			row := area.CutTop(f.ControlHeight())
			if !f.Visible(row.Pad(0, -rowsInReach*row.H)) && f.focused != itemID(i) {
				continue
			}
			response := f.Interact(row, Control{ID: itemID(i), Role: ToggleRole, Label: item.Label, Hint: item.Hint, On: item.Checked})
			if response.Hovered {
				f.Fill(row, 6, f.Theme.Wash)
			}
			if tick := row.CutLeft(28); item.Checked {
				f.tick(tick.Center(), f.Theme.Accent)
			}
			f.Text(row, item.Label, Body)
			if step := arrowStep(response.Key); step != 0 {
				f.TakeKey()
				f.Focus(itemID((i + step + len(items)) % len(items)))
				f.focusShows = true
			}
			if response.Clicked {
				f.menu = ""
				f.picked = id
				f.pickedItem = i
				f.focused = id
			}
		}
		return float64(len(items)) * f.ControlHeight()
	})
	if f.dismissed(box) {
		f.menu = ""
		f.focused = id
	}
}
