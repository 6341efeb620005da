//go:build !js

package e2e

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
)

// rest waits until the page has stopped drawing.
func (p *tab) rest() {
	p.Helper()
	eventually(p, "the page comes to rest", func() bool {
		return eval[int](p, "resonance.frames(), await new Promise((done) => setTimeout(done, 600)), resonance.frames().length") == 0
	})
}

// politeRenderer has Chromium's software renderer wait for a free core. A graphics card would take
// none, and without this the time that the page spends waiting for one would count as Go's.
func politeRenderer(t testing.TB) chromedp.ExecAllocatorOption {
	return chromedp.Flag("gpu-launcher", program(t, "chrt")+" --idle 0")
}

// BenchmarkFrames measures the Go side of each frame, Update and Draw together, at watching speed.
func BenchmarkFrames(b *testing.B) {
	const full = "lab=minefield&rho-state=1&trials=900" // the network is at its 9,999 nodes
	address, p := serve(b, nil), newTab(b, politeRenderer(b))
	p.do(chromedp.EmulateViewport(1440, 900))
	for _, c := range []struct {
		name, link string
		rounds     int
	}{
		{"minefield", "lab=minefield&trials=1000", 0}, {"minefield-9999-nodes", full, 0}, {"minefield-9999-nodes-listed", full + "&panel=nodes", 0},
		{"minefield-overlay-and-race", "trials=1000&overlay=1&panel=race&race=tuned", 0},
		{"cluster-20000-points", "lab=cluster&data=circle&size=20000", 19000}, {"classify-20000-points", "lab=classify&size=20000", 19000},
		{"agents-20", "lab=agents&agents=20", 500}, {"games", "lab=games", 3000}, {"words", "lab=words", 20},
	} {
		b.Run(c.name, func(b *testing.B) {
			p.open(address + "#paused=1&speed=8&" + c.link)
			p.run(fmt.Sprintf("await resonance.run(%d)", c.rounds))
			p.rest()
			p.click("play")
			time.Sleep(3 * time.Second) // the browser compiles what is hot
			p.run("resonance.frames()")
			time.Sleep(15 * time.Second)
			frames := eval[[]float64](p, "resonance.frames()")
			if slices.Sort(frames); len(frames) == 0 {
				b.Fatal("nothing was drawn")
			}
			show(b, map[string]float64{"frames": float64(len(frames)), "median-ms": frames[len(frames)/2], "p99-ms": frames[len(frames)*99/100]})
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
	address, p := serve(b, nil), newTab(b)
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
