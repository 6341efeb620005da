package web

import (
	"encoding/json"
	"errors"
	"syscall/js"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/resonance/resonance/core/experiment"
	"github.com/resonance/resonance/core/turns"
	"github.com/resonance/resonance/render/desk"
	"github.com/resonance/resonance/render/paint"
	"github.com/resonance/resonance/render/shell"
	"github.com/resonance/resonance/render/stage"
	"github.com/resonance/resonance/render/ui"
	"github.com/resonance/resonance/render/window"
)

// Run shows the playground in the page. It returns only on an error.
func Run(entries []stage.Entry) error {
	tuneHeapAfterCollection()
	if js.Global().Get("WorkerGlobalScope").Truthy() {
		serveAsWorker(stage.Catalog(entries))
	}
	script := js.Global().Get("host")
	h := &host{Painter: paint.New(), script: script}
	app := shell.New(h, entries)
	p := &platform{mirror: mirror{app: app, script: script}}
	fragment := js.Global().Get("location").Get("hash").String()
	visit := script.Call("visit").String()
	if script.Call("reloaded").Truthy() && visit == "" {
		visit = shell.Reloaded
	}
	_ = app.Start(script.Call("kept").String(), fragment, visit) // it shows as a message
	program{app: app, host: h, wishes: &p.wishes}.attach()
	return window.Run(app, p, h.Painter, &ebiten.RunGameOptions{InitUnfocused: true})
}

// host is the shell.Host of the browser. Its script is the global "host".
type host struct {
	*paint.Painter
	script js.Value

	copying string
	copied  func()
}

func (h *host) SetAddress(fragment, visit string, newEntry bool) {
	h.script.Call("setAddress", fragment, visit, newEntry)
}

func (h *host) Address(fragment string) string { return h.script.Call("address", fragment).String() }

func (h *host) Copy(text string, copied func()) {
	h.copying = text
	h.copied = copied
	h.script.Call("copy", text)
}

func (h *host) confirmCopy(text string) {
	if text == h.copying {
		h.copied()
	}
}

func (h *host) Remember(key, text string) { h.script.Call("remember", key, text) }

func (h *host) Recall(key string) string { return h.script.Call("recall", key).String() }

func (h *host) Shelf() desk.Shelf { return shelf{h.script.Get("shelf")} }

func (h *host) Save(name string, data []byte, pause turns.Pause) (string, error) {
	h.script.Call("save", name, toBlob(data, pause))
	return "", nil
}

func (h *host) Crew() experiment.Crew { return crew{h.script.Get("crew")} }

func (h *host) Pick() bool {
	h.script.Call("pick")
	return true
}

func (h *host) Read(string) ([]byte, error) { return nil, errors.ErrUnsupported }

// platform is the window.Platform of the browser.
type platform struct {
	mirror
	wishes shell.Window
}

func (p *platform) Poll(w *shell.Window) (events []ui.Event, err error) {
	if queued := p.script.Call("poll"); !queued.IsNull() {
		p.app.Fail(json.Unmarshal([]byte(queued.Get("events").String()), &events))
		for i := range events {
			if events[i].Kind == ui.Input {
				events[i].Text = queued.Get("texts").Index(i).String()
			}
		}
	}
	w.Dark = p.wishes.Dark
	w.Still = p.wishes.Still
	return events, nil
}

func (p *platform) DeviceScale() float64 { return js.Global().Get("devicePixelRatio").Float() }

func (p *platform) Fit(width, height int) bool {
	p.script.Call("sizeCanvas", width, height)
	return true
}

func (p *platform) Drawn(spent time.Duration) { p.script.Call("drawn", spent.Seconds()*1000) }
