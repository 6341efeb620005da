//go:build !js

package e2e

import (
	"context"
	"encoding/json"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"
)

// tab is Chromium with a fresh profile. When its test ends, its console must be clean.
type tab struct {
	page
	ctx      context.Context
	mutex    sync.Mutex
	console  []string
	requests []string

	// mayReport lets the console hold reports, though still no uncaught error. They may come at any time until the end.
	mayReport bool
}

func newTab(t testing.TB, options ...chromedp.ExecAllocatorOption) *tab {
	t.Helper()
	options = slices.Concat(chromedp.DefaultExecAllocatorOptions[:], []chromedp.ExecAllocatorOption{
		chromedp.ExecPath(program(t, "chromium", "chromium-browser", "google-chrome")),
		chromedp.Flag("use-angle", "swiftshader"), chromedp.Flag("enable-unsafe-swiftshader", true),
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), chromedp.WSURLReadTimeout(patience),
	}, options)
	allocator, stop := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, cancel := chromedp.NewContext(allocator)
	p := &tab{ctx: ctx}
	p.page = page{TB: t, browser: p}
	t.Cleanup(func() {
		p.mutex.Lock()
		if p.mayReport {
			p.console = slices.DeleteFunc(p.console, func(text string) bool { return !strings.HasPrefix(text, "Uncaught") })
		}
		if len(p.console) > 0 {
			t.Errorf("the console is not clean: %q", p.console)
		}
		p.mutex.Unlock()
		cancel()
		stop()
	})
	check(t, chromedp.Do(ctx, chromedp.EmulateViewport(1366, 768)))
	messages := chromedp.Console(ctx)
	requests := chromedp.Events(ctx, network.RequestWillBeSent)
	go func() {
		for m, err := range messages {
			p.note(&p.console, m.Text, err)
		}
	}()
	go func() {
		for r, err := range requests {
			if err == nil {
				p.note(&p.requests, r.Request.URL[:min(len(r.Request.URL), 200)], nil)
			}
		}
	}()
	return p
}

func (p *tab) note(list *[]string, text string, err error) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if err == nil {
		*list = append(*list, text)
	}
}

func (p *tab) asked() []string {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	return slices.Clone(p.requests)
}

func (p *tab) do(steps ...chromedp.Action[chromedp.Void]) {
	p.Helper()
	ctx, cancel := context.WithTimeout(p.ctx, patience)
	defer cancel()
	check(p, chromedp.Do(ctx, steps...))
}

func (p *tab) navigate(address string) { p.do(chromedp.Navigate(address)) }

func (p *tab) evaluate(expression string, value any) {
	p.Helper()
	ctx, cancel := context.WithTimeout(p.ctx, patience)
	defer cancel()
	text, err := chromedp.Run(ctx, chromedp.Evaluate[string]("(async () => JSON.stringify(("+expression+")))()", chromedp.EvalAwaitPromise))
	if err != nil {
		p.Fatalf("%.200s: %v", expression, err)
	}
	check(p, json.Unmarshal([]byte(text), value))
}

func (p *tab) dragMouse(x0, y0, x1, y1 float64) {
	if x0 == x1 && y0 == y1 {
		p.do(chromedp.MouseClickXY(x0, y0))
	} else {
		p.do(chromedp.DragAndDropXY(x0, y0, x1, y1, 4))
	}
}

func (p *tab) typeKeys(keys string) { p.do(chromedp.KeyEvent(keys)) }

// copy puts the value of an expression on the browser's clipboard.
func (p *tab) copy(expression string) {
	p.Helper()
	p.run(`window.copied = ` + expression + `, addEventListener("copy", (event) => {
		event.clipboardData.setData("text/plain", copied);
		event.preventDefault();
	}, { once: true })`)
	p.edit("copy")
}

func (p *tab) paste() { p.edit("paste") }

// edit gives a command of the browser's Edit menu.
func (p *tab) edit(command string) {
	p.Helper()
	_, err := chromedp.Call(p.ctx, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: "rawKeyDown", Commands: []string{command}})
	check(p, err)
	p.settle()
}
