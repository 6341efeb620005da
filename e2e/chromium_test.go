//go:build !js

package e2e

import (
	"context"
	"fmt"
	"os"
	"slices"
	"sync"
	"testing"

	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"
)

// tab is Chromium with a fresh profile. When its test ends, its console must be clean.
type tab struct {
	testing.TB
	ctx      context.Context
	mutex    sync.Mutex
	console  []string
	requests []string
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
	p := &tab{TB: t, ctx: ctx}
	t.Cleanup(func() {
		p.mutex.Lock()
		if p.console != nil {
			t.Errorf("the console is not clean: %q", p.console)
		}
		p.mutex.Unlock()
		cancel()
		stop()
	})
	check(t, chromedp.Do(ctx, chromedp.EmulateViewport(1366, 768)))
	messages, requests := chromedp.Console(ctx), chromedp.Events(ctx, network.RequestWillBeSent)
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

// open loads an address afresh, and waits for the first frame.
func (p *tab) open(address string) {
	p.Helper()
	p.do(chromedp.Navigate("about:blank"), chromedp.Navigate(address))
	p.await("window.resonance")
	p.run("await resonance.ready")
}

// eval returns the value of an expression, which may await.
func eval[T bool | int | float64 | string | []float64 | []string](p *tab, expression string) T {
	p.Helper()
	ctx, cancel := context.WithTimeout(p.ctx, patience)
	defer cancel()
	value, err := chromedp.Run(ctx, chromedp.Evaluate[T]("(async () => ("+expression+"))()", chromedp.EvalAwaitPromise))
	if err != nil {
		p.Fatalf("%.200s: %v", expression, err)
	}
	return value
}

func (p *tab) run(expression string) {
	p.Helper()
	eval[bool](p, expression+", true")
}

func (p *tab) await(expression string) {
	p.Helper()
	eventually(p, expression, func() bool { return eval[bool](p, "Boolean("+expression+")") })
}

// twin returns an expression for the HTML counterpart of a control.
func twin(id string) string { return fmt.Sprintf(`document.querySelector('[data-id="%s"]')`, id) }

// at returns the point that lies a share of the way across a control, halfway down it.
func (p *tab) at(id string, share float64) (x, y float64) {
	p.Helper()
	p.await(twin(id))
	box := eval[[]float64](p, "((r) => [r.x, r.y, r.width, r.height])("+twin(id)+".getBoundingClientRect())")
	return box[0] + share*box[2], box[1] + box[3]/2
}

func (p *tab) click(id string) {
	p.Helper()
	p.do(chromedp.MouseClickXY(p.at(id, 0.5)))
}

// drag takes a slider from one share of its length to another with the mouse.
func (p *tab) drag(id string, from, to float64) {
	p.Helper()
	x0, y := p.at(id, from)
	x1, _ := p.at(id, to)
	p.do(chromedp.DragAndDropXY(x0, y, x1, y, 4))
}

// settle waits for the frames that take up what has just been done.
func (p *tab) settle() {
	p.Helper()
	for range 3 {
		p.run("await new Promise(requestAnimationFrame)")
	}
}
