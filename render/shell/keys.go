package shell

import (
	"strconv"
	"strings"

	"github.com/resonance/resonance/render/desk"
	"github.com/resonance/resonance/render/stage"
	"github.com/resonance/resonance/render/ui"
)

// keys acts on the keys that belong to no control, and lists them.
type keys struct {
	frame     *ui.Frame
	desk      *desk.Desk
	transport *transport
	notice    *notice

	listing bool
}

// takeShortcut does Undo or Redo, whichever control has the focus, and reports whether it did.
func (k *keys) takeShortcut(e ui.Event) bool {
	if e.Kind != ui.Key || k.frame.Covered() {
		return false
	}
	key := e.Key
	if key == "Ctrl+z" && e.Shift {
		key = "Ctrl+y"
	}
	for _, act := range historyActions(k.desk) {
		if key == act.key {
			act.do()
			k.frame.Again()
			return true
		}
	}
	return false
}

// take acts on a key that no widget has taken.
func (k *keys) take() {
	if key := k.frame.Key(); key != "" && !k.frame.Covered() {
		k.frame.Later(func() { k.press(key) })
	}
}

func (k *keys) press(key string) {
	s := k.desk.Front.Stage
	n, _ := strconv.Atoi(key)
	switch {
	case n >= 1 && n <= len(k.desk.Tabs):
		k.notice.Fail(k.desk.Switch(k.desk.Tabs[n-1]))
	case key == "?":
		k.listing = true
	case key == "Escape":
		k.notice.dismissNotice()
	case k.desk.Front.Crash != "":
	case key == "+" || key == "=":
		setNotch(s, nearestNotch(s)+1)
	case key == "-":
		setNotch(s, nearestNotch(s)-1)
	default:
		for _, act := range k.transport.actions() {
			if strings.ToLower(key) == act.key && !act.Disabled {
				act.do()
			}
		}
	}
}

func (k *keys) listCommand() ui.Command {
	return command("Keys (?)", "List what the keyboard does.", func() { k.listing = true })
}

func (k *keys) all() (all []stage.Key) {
	for _, act := range k.transport.actions() {
		all = append(all, stage.Key{Press: strings.Replace(strings.ToUpper(act.key), " ", "Space", 1), Does: act.Hint})
	}
	all = append(all,
		stage.Key{Press: "+ and −", Does: "Faster and slower."},
		stage.Key{Press: "Ctrl+Z", Does: "Undo; with Shift, redo."},
		stage.Key{Press: "1 to " + strconv.Itoa(len(k.desk.Tabs)), Does: "Go to a lab."},
		stage.Key{Press: "Page Down", Does: "In a lesson: show the answer, and then go on. Page Up goes back."},
		stage.Key{Press: "Tab", Does: "Go to the next control; with Shift, to the one before."},
		stage.Key{Press: "Enter", Does: "Push the button that has the focus."},
		stage.Key{Press: "Arrows", Does: "Move the slider, menu or list that has the focus."},
		stage.Key{Press: "Esc", Does: "Close a menu, a box or a message."},
	)
	return append(all, k.desk.Front.Entry.Keys...)
}

func (k *keys) drawList() {
	dialog(k.frame, &k.listing, "Keys", func() ui.Element {
		var rows []ui.Element
		for i, key := range k.all() {
			row := ui.Columns(ui.Text(key.Press, ui.Body.Strong()).Wide(ui.TrackWidth), ui.Text(key.Does, ui.Body).Wider(1))
			rows = append(rows, row.On(func(f *ui.Frame, r ui.Rect) {
				f.Figure(r, "key/"+strconv.Itoa(i), key.Press+": "+key.Does)
			}))
		}
		return ui.SpacedRows(ui.Tight, rows...)
	})
}
