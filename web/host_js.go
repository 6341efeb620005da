package web

import (
	"encoding/json"
	"errors"
	"runtime/debug"
	"syscall/js"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/resonance/resonance/render/paint"
	"github.com/resonance/resonance/render/shell"
	"github.com/resonance/resonance/render/stage"
	"github.com/resonance/resonance/render/ui"
	"github.com/resonance/resonance/render/window"
)

// page is the shell.Host and the window.Platform of the browser. Its script is the global "host".
type page struct {
	*paint.Painter
	app    *shell.App
	script js.Value
	wishes shell.Window
	mirror
}

// Run shows the playground in the page. It returns only on an error.
func Run(entries []stage.Entry) error {
	// A collection stalls a frame, so the page collects less often for as long as memory is cheap.
	debug.SetGCPercent(400)
	debug.SetMemoryLimit(256 << 20)
	p := &page{Painter: paint.New(), script: js.Global().Get("host")}
	p.app = shell.New(p, entries)
	var kept []string
	if json.Unmarshal([]byte(p.script.Call("kept").String()), &kept) == nil {
		p.app.Restore(kept)
	}
	p.app.Open(js.Global().Get("location").Get("hash").String())
	p.export()
	return window.Run(p.app, p, p.Painter, &ebiten.RunGameOptions{InitUnfocused: true})
}

func (p *page) Poll(w *shell.Window) (events []ui.Event) {
	if queued := p.script.Call("poll"); !queued.IsNull() {
		p.app.Fail(json.Unmarshal([]byte(queued.String()), &events))
	}
	w.Dark, w.Still = p.wishes.Dark, p.wishes.Still
	return events
}

func (p *page) Drawn(spent time.Duration) { p.script.Call("drawn", spent.Seconds()*1000) }

func (p *page) SetAddress(fragment string, newEntry bool) {
	p.script.Call("setAddress", fragment, newEntry)
}

func (p *page) Address(fragment string) string { return p.script.Call("address", fragment).String() }

func (p *page) Copy(text string) { p.script.Call("copy", text) }

func (p *page) Save(name string, data []byte) (string, error) {
	bytes := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(bytes, data)
	p.script.Call("save", name, bytes)
	return "", nil
}

func (p *page) Pick() bool {
	p.script.Call("pick")
	return true
}

func (p *page) Read(string) ([]byte, error) { return nil, errors.ErrUnsupported }
