package shell

import (
	"strconv"
	"strings"

	"github.com/resonance/resonance/render/stage"
	"github.com/resonance/resonance/render/ui"
)

// takeKeys acts on a key that no widget has taken.
func (a *App) takeKeys() {
	f := a.Frame
	key := f.Key()
	if key == "" || f.Covered() {
		return
	}
	f.Again()
	if n, err := strconv.Atoi(key); err == nil && n >= 1 && n <= len(a.entries) {
		a.show(n - 1)
	}
	switch key {
	case "?":
		a.showKeys = true
	case "Escape":
		a.notice = notice{}
	}
	if a.Crash() != "" {
		return
	}
	switch key {
	case "+", "=":
		a.changeSpeed(1)
	case "-":
		a.changeSpeed(-1)
	}
	for _, act := range a.actions() {
		if strings.ToLower(key) == act.key && !act.Disabled {
			act.do()
		}
	}
}

func (a *App) drawKeys() {
	f := a.Frame
	f.Dialog(&a.showKeys, "Keys", 560, func(area *ui.Rect) {
		var keys []stage.Key
		for _, act := range a.actions() {
			keys = append(keys, stage.Key{Press: strings.Replace(strings.ToUpper(act.key), " ", "Space", 1), Does: act.Hint})
		}
		keys = append(keys,
			stage.Key{Press: "+ and −", Does: "Faster and slower."},
			stage.Key{Press: "1 to " + strconv.Itoa(len(a.entries)), Does: "Go to a lab."},
			stage.Key{Press: "Tab", Does: "Go to the next control; with Shift, to the one before."},
			stage.Key{Press: "Enter", Does: "Push the button that has the focus."},
			stage.Key{Press: "Arrows", Does: "Move the slider, menu or list that has the focus."},
			stage.Key{Press: "Esc", Does: "Close a menu, a box or a message."},
		)
		for _, key := range append(keys, a.entries[a.current].Keys...) {
			text := *area
			f.Text(text.CutLeft(96).Tall(ui.Body.Leading()), key.Press, ui.Body.Strong())
			f.Figure(text.Tall(ui.Body.Leading()), "key-"+key.Press, key.Press+": "+key.Does)
			f.Paragraph(&text, key.Does, ui.Body)
			area.CutTop(text.Y - area.Y + 6)
		}
	})
}
