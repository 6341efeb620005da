//go:build !js

package e2e

import (
	"flag"
	"fmt"
	"slices"
	"testing"
	"time"

	cdppage "github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// rest waits until the page has stopped drawing.
func (p *tab) rest() {
	p.Helper()
	eventually(p, "the page comes to rest", func() bool {
		return eval[int](p, "resonance.frames(), await new Promise((done) => setTimeout(done, 600)), resonance.frames().length") == 0
	})
}

// ownCores keeps Chromium's software graphics off the page's core. A graphics card would take no
// core at all, and without this the time that the page spends waiting for one counts as Go's.
func ownCores(t testing.TB) []chromedp.ExecAllocatorOption {
	taskset := program(t, "taskset")
	return []chromedp.ExecAllocatorOption{chromedp.Flag("renderer-cmd-prefix", taskset+" -c 0"), chromedp.Flag("gpu-launcher", taskset+" -c 1")}
}

var watching = flag.Duration("watch", 30*time.Second, "how long BenchmarkFrames watches each screen")

func percentile(figures []float64, percent int) float64 {
	return slices.Sorted(slices.Values(figures))[len(figures)*percent/100]
}

// BenchmarkFrames measures the Go side of each frame, Update and Draw together, at watching speed:
// by the clock, and by the processor's time.
func BenchmarkFrames(b *testing.B) {
	const full = "lab=minefield&rho-state=1&trials=1100" // the network is at its 9,999 nodes
	address := serve(b, nil)
	p := newTab(b, ownCores(b)...)
	p.do(chromedp.EmulateViewport(1440, 900))
	for _, c := range []struct {
		name, link string
		rounds     int
	}{
		{"minefield", "lab=minefield&trials=1000", 0}, {"minefield-9999-nodes", full, 0}, {"minefield-9999-nodes-listed", full + "&panel=nodes", 0},
		{"minefield-overlay-and-race", "trials=1000&overlay=1&panel=race&race=tuned", 0},
		{"mountain-car", "v=2&lab=minefield&world=mountain-car&trials=60", 0}, {"letters", "lab=letters&epochs=20", 10},
		{"cluster-20000-points", "lab=cluster&data=circle&size=20000", 19000}, {"classify-20000-points", "lab=classify&size=20000", 19000},
		{"agents-20", "lab=agents&agents=20", 500}, {"games", "lab=games", 3000}, {"words", "lab=words", 20},
	} {
		b.Run(c.name, func(b *testing.B) {
			p.open(address + "#paused=1&speed=8&" + c.link)
			p.run(fmt.Sprintf("await resonance.run(%d)", c.rounds))
			p.rest()
			p.click("play")
			time.Sleep(3 * time.Second) // the browser compiles what is hot
			var frames []float64
			processor := p.processorTimes(func() {
				p.run("resonance.frames()")
				time.Sleep(*watching)
				frames = eval[[]float64](p, "resonance.frames()")
			})
			if len(frames) == 0 || len(processor) == 0 {
				b.Fatal("nothing was drawn")
			}
			show(b, map[string]float64{
				"frames":        float64(len(frames)),
				"median-ms":     percentile(frames, 50),
				"p99-ms":        percentile(frames, 99),
				"cpu-median-ms": percentile(processor, 50),
				"cpu-p99-ms":    percentile(processor, 99),
			})
		})
	}
}

// BenchmarkDrag measures the frames in which 2,000 points are learned again under a dragged ρ.
func BenchmarkDrag(b *testing.B) {
	address := serve(b, nil)
	p := newTab(b, ownCores(b)...)
	for _, lab := range []string{"cluster", "classify"} {
		b.Run(lab, func(b *testing.B) {
			p.open(address + "#paused=1&data=circle&size=2000&lab=" + lab)
			p.run("await resonance.run(1e6)")
			p.rest()
			x, y := p.at("rho", 0.5)
			p.do(chromedp.MouseEvent(chromedp.MousePressed, x, y, chromedp.ButtonLeft))
			var times []float64
			for i := range 40 {
				x, y = p.at("rho", 0.5+0.04*float64(i%11))
				p.run("resonance.frames()")
				p.do(chromedp.MouseEvent(chromedp.MouseMoved, x, y, chromedp.ButtonLeft))
				p.settle()
				times = append(times, eval[float64](p, "Math.max(0, ...resonance.frames())"))
			}
			worst(b, times[10:]) // by then the browser has compiled it
		})
	}
}

// answer returns the milliseconds from a press of the mouse until an element has changed.
func (p *tab) answer(x, y float64, watched string) float64 {
	p.Helper()
	p.run(`window.answered = new Promise((done) => {
		let pressed;
		addEventListener("pointerdown", (event) => (pressed = event.timeStamp), { once: true });
		new MutationObserver(() => pressed && ` + watched + ` && done(performance.now() - pressed))
			.observe(document.getElementById("controls"), { subtree: true, childList: true, attributes: true });
	})`)
	p.do(chromedp.MouseClickXY(x, y))
	return eval[float64](p, "await answered")
}

func worst(b *testing.B, times []float64) {
	slices.Sort(times)
	show(b, map[string]float64{"median-ms": times[len(times)/2], "worst-ms": times[len(times)-1]})
}

func BenchmarkAnswers(b *testing.B) {
	address := serve(b, nil)
	p := newTab(b)
	b.Run("pause-when-flat-out", func(b *testing.B) {
		p.open(address + "#speed=max")
		var times []float64
		for range 10 {
			time.Sleep(time.Second)
			x, y := p.at("play", 0.5)
			times = append(times, p.answer(x, y, twin("play")+".textContent === 'Play'"))
			p.click("play")
		}
		worst(b, times)
	})
	b.Run("rewind-in-10000-trials", func(b *testing.B) {
		p.open(address + "#paused=1")
		p.run("await resonance.run(10000)")
		var times []float64
		for _, share := range []float64{0.97, 0.11, 0.83, 0.52, 0.9, 0.3, 0.68, 0.95, 0.04, 0.77} {
			p.rest()
			x, y := p.at("rewind", share)
			before := eval[string](p, twin("rewind")+".value")
			times = append(times, p.answer(x, y, fmt.Sprintf("%s.value !== %q && %s.textContent === 'Play'", twin("rewind"), before, twin("play"))))
		}
		worst(b, times)
	})
	b.Run("first-frame", func(b *testing.B) {
		show(b, map[string]float64{"ms": median(func(int) float64 { return milliseconds(func() { p.open(address + "#paused=1") }) })})
	})
}

// BenchmarkFirstVisit times the first frame by the page's own clock, which starts when its address
// is asked for, in a browser that has nothing cached and no other page to put away. The frame is
// drawn once the graphics have all its commands, and over when the browser asks for the next.
func BenchmarkFirstVisit(b *testing.B) {
	const watch = `window.firstFrame = new Promise((done) => addEventListener("DOMContentLoaded", async () => {
		await window.resonance?.ready;
		const drawn = performance.now();
		requestAnimationFrame(() => done([drawn, performance.now()]));
	}))`
	address := serve(b, nil)
	var drawn, over []float64
	for range 5 {
		p := newTab(b)
		_, err := chromedp.Call(p.ctx, cdppage.AddScriptToEvaluateOnNewDocument, cdppage.AddScriptToEvaluateOnNewDocumentParams{Source: watch})
		check(b, err)
		time.Sleep(2 * time.Second) // the browser finishes its own start
		p.navigate(address + "#paused=1")
		times := eval[[]float64](p, "await firstFrame")
		drawn = append(drawn, times[0])
		over = append(over, times[1])
		p.navigate("data:,")
	}
	show(b, map[string]float64{"drawn-ms": percentile(drawn, 50), "over-ms": percentile(over, 50)})
}

// BenchmarkFigure2 times the paper's figure 2 while the field moves, with workers and without.
func BenchmarkFigure2(b *testing.B) {
	address := serve(b, nil)
	p := newTab(b)
	for name, worker := range map[string]string{"workers": countedWorker, "one-thread": forbiddenWorker} {
		b.Run(name, func(b *testing.B) {
			p.open(address + "#v=2&lab=minefield&panel=experiments&speed=8")
			p.run("window.answers = 0, window.Worker = " + worker)
			took := milliseconds(func() {
				p.click("run-figure-2")
				p.await(twin("cancel-experiment"))
				within(time.Hour, func() bool {
					return eval[bool](p, "await new Promise((done) => setTimeout(done, 300)), !"+twin("cancel-experiment"))
				})
			})
			show(b, map[string]float64{"s": took / 1000})
		})
	}
}

// BenchmarkMemory gives the program's memory after ten minutes of the minefield flat out.
func BenchmarkMemory(b *testing.B) {
	p := newTab(b)
	p.open(serve(b, nil) + "#speed=max")
	time.Sleep(10 * time.Minute)
	show(b, map[string]float64{
		"MB":     eval[float64](p, "host.memory.buffer.byteLength / 1e6"),
		"trials": eval[float64](p, "resonance.result().trials"),
	})
}
