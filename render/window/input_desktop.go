//go:build !js

package window

import (
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"github.com/resonance/resonance/render/shell"
	"github.com/resonance/resonance/render/ui"
)

// input turns the state that Ebitengine polls into events.
type input struct {
	at       ui.Point
	repeated ebiten.Key
	repeatAt time.Time
}

var keyNames = map[ebiten.Key]string{
	ebiten.KeyArrowLeft: "ArrowLeft", ebiten.KeyArrowRight: "ArrowRight", ebiten.KeyArrowUp: "ArrowUp", ebiten.KeyArrowDown: "ArrowDown",
	ebiten.KeyEnter: "Enter", ebiten.KeyNumpadEnter: "Enter", ebiten.KeyTab: "Tab", ebiten.KeyEscape: "Escape",
	ebiten.KeyBackspace: "Backspace", ebiten.KeyDelete: "Delete",
	ebiten.KeyHome: "Home", ebiten.KeyEnd: "End", ebiten.KeyPageUp: "PageUp", ebiten.KeyPageDown: "PageDown",
}

var shortcutNames = map[ebiten.Key]string{ebiten.KeyA: "Ctrl+a", ebiten.KeyC: "Ctrl+c", ebiten.KeyX: "Ctrl+x"}

func (d *desktop) Poll(window *shell.Window) []ui.Event {
	d.takeFiles()
	return append(d.pointerEvents(window.Scale), d.keyEvents()...)
}

func (d *desktop) pointerEvents(scale float64) (events []ui.Event) {
	const notch = 48
	x, y := ebiten.CursorPosition()
	at := ui.Point{X: float64(x), Y: float64(y)}.Times(1 / scale)
	_, wheel := ebiten.Wheel()
	add := func(happened bool, kind ui.EventKind) {
		if happened {
			events = append(events, ui.Event{Kind: kind, At: at, Scroll: -notch * wheel})
		}
	}
	add(at != d.at, ui.Move)
	add(inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonLeft), ui.Press)
	add(inpututil.IsMouseButtonJustReleased(ebiten.MouseButtonLeft), ui.Release)
	add(wheel != 0, ui.Wheel)
	d.at = at
	return events
}

func (d *desktop) keyEvents() (events []ui.Event) {
	const delay, interval = 400 * time.Millisecond, 40 * time.Millisecond
	shift := ebiten.IsKeyPressed(ebiten.KeyShift)
	shortcut := (ebiten.IsKeyPressed(ebiten.KeyControl) || ebiten.IsKeyPressed(ebiten.KeyMeta)) && !ebiten.IsKeyPressed(ebiten.KeyAlt)
	press := func(name string) { events = append(events, ui.Event{Kind: ui.Key, Key: name, Shift: shift}) }
	for _, char := range ebiten.AppendInputChars(nil) {
		if d.app.Frame.Typing() {
			events = append(events, ui.Event{Kind: ui.Type, Text: string(char)})
		} else {
			press(string(char))
		}
	}
	for _, key := range inpututil.AppendJustPressedKeys(nil) {
		switch {
		case shortcut && key == ebiten.KeyV:
			events = append(events, d.paste()...)
		case shortcut && shortcutNames[key] != "":
			press(shortcutNames[key])
		case key == ebiten.KeyF11:
			ebiten.SetFullscreen(!ebiten.IsFullscreen())
		case keyNames[key] != "":
			press(keyNames[key])
			d.repeated, d.repeatAt = key, time.Now().Add(delay)
		}
	}
	if name := keyNames[d.repeated]; name != "" && ebiten.IsKeyPressed(d.repeated) && time.Now().After(d.repeatAt) {
		press(name)
		d.repeatAt = time.Now().Add(interval)
	}
	return events
}

func (d *desktop) Updated(bool) {
	shapes := map[string]ebiten.CursorShapeType{"pointer": ebiten.CursorShapePointer, "text": ebiten.CursorShapeText}
	ebiten.SetCursorShape(shapes[d.app.Frame.Cursor()])
}

func (d *desktop) Drawn(time.Duration) {}
