//go:build !js

package e2e

import (
	"encoding/json"
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/resonance/resonance/internal/site"
)

const (
	digest = "resonance.result().digest"
	nodes  = "resonance.result().windows.at(-1).nodes"
)

// testDraggingVigilance is the page's main test.
func testDraggingVigilance(p page, address string) {
	p.open(address + "#paused=1")
	p.run("await resonance.run(200)")
	calm := eval[int](p, nodes)

	p.drag("rho-state", 0.2, 0.9)
	p.await(twin("rho-state") + ".value > 0.85")
	p.run("await resonance.run(200)")
	if got := eval[int](p, nodes); got < 6*calm {
		p.Errorf("nodes went from %d to %d, want a sixfold rise", calm, got)
	}
	p.await(`/change=\d+:rho-state:0\.[89]/.test(location.hash)`)
}

func TestDraggingVigilanceMultipliesNodes(t *testing.T) {
	address := serve(t, nil)
	p := newTab(t)
	testDraggingVigilance(p.page, address)
	for _, request := range p.asked() {
		if !strings.HasPrefix(request, address) && !strings.HasPrefix(request, "data:") {
			t.Errorf("the page asked for %s", request)
		}
	}
}

func TestEveryLabGivesWhatTheCommandLinePrints(t *testing.T) {
	address := serve(t, nil)
	p := newTab(t)
	p.open(address + "#paused=1")
	for _, c := range []struct {
		link, flags string
		rounds      int
	}{
		{"lab=minefield&seed=7", "minefield --seed 7 --trials 600", 600},
		{"lab=minefield&preset=tuned&td=sarsa", "minefield --preset tuned --td sarsa --trials 200", 200},
		{"lab=minefield&learner=bp-q", "minefield --learner bp-q --trials 600", 600},
		{"lab=minefield&learner=r-falcon&prune=1", "minefield --learner r-falcon --prune --trials 300", 300},
		{"lab=minefield&learner=q-table&vehicles=3&moving-target=1", "minefield --learner q-table --vehicles 3 --moving-target --trials 300", 300},
		{"lab=cluster&rho=0.85", "cluster --rho 0.85", 1e6},
		{"lab=classify", "classify", 1e6},
		{"lab=agents", "agents --games 400", 400},
		{"lab=games", "games grid --steps 3000", 3000},
		{"lab=words", "words", 1e6},
	} {
		p.run(fmt.Sprintf("location.hash = 'v=2&%s&paused=1', await new Promise((done) => setTimeout(done, 100)), await resonance.run(%d)", c.link, c.rounds))
		if got, want := eval[string](p, "JSON.stringify(resonance.result())"), eval[string](p, "JSON.stringify("+string(native(t, strings.Fields(c.flags)...))+")"); got != want {
			t.Errorf("%s gives\n%.300s\nand the command line\n%.300s", c.link, got, want)
		}
	}
}

func TestSpeedDoesNotChangeTheRun(t *testing.T) {
	var want struct{ Digest string }
	check(t, json.Unmarshal(native(t, "minefield", "--trials", "5000"), &want))
	p := newTab(t)
	p.open(serve(t, nil))
	p.await("resonance.result().steps > 2") // it opens running
	for _, speed := range []string{"30", "1000"} {
		p.run(fmt.Sprintf("resonance.set('speed', %q)", speed))
		p.settle()
	}
	p.click("play")
	p.await("location.hash.includes('paused=1')")
	p.run("await resonance.run(5000 - resonance.result().trials)")
	if got := eval[string](p, digest); got != want.Digest {
		t.Errorf("got digest %s, want %s", got, want.Digest)
	}
}

func TestLinksReplayInAFreshProfileAndAfterAReload(t *testing.T) {
	p := newTab(t)
	p.open(serve(t, nil) + "#seed=5&paused=1")
	for _, slider := range []string{"rho-state", "beta-state", "alpha-state"} {
		p.run("await resonance.run(80)")
		p.drag(slider, 0.5, 0.6)
		p.await("location.hash.includes(':" + slider + ":')")
	}
	p.run("await resonance.run(80)")
	want := eval[string](p, digest)
	link := eval[string](p, "resonance.link()")
	p.await(fmt.Sprintf("location.href === %q", link))
	replayed := fmt.Sprintf("window.resonance && (await resonance.ready, %s === %q)", digest, want)

	p.click("restart")
	p.await("!location.hash.includes('change')")
	p.run("history.back()")
	p.await(replayed)
	p.click("lab-agents")
	p.await("location.hash.includes('lab=agents')")
	p.do(chromedp.Reload())
	p.click("lab-minefield")
	p.await(replayed)

	fresh := newTab(t)
	fresh.open(link)
	fresh.await(replayed)
}

func TestBadInputIsNamed(t *testing.T) {
	p := newTab(t)
	p.open(serve(t, nil) + "#rho-state=7&colour=red&seed=3&paused=1")
	p.await(`/rho-state must be.*\n.*colour/.test(document.getElementById('message').textContent)`)
	for _, call := range []string{"resonance.set('rho-state', NaN)", "resonance.set('nonsense', 1)", "await resonance.run(-1)"} {
		if !eval[bool](p, "await (async () => "+call+")().then(() => false, () => true)") {
			t.Errorf("%s does not throw", call)
		}
	}
}

func TestSingleFileRunsFromDiskAndDrawsNothingWhenPaused(t *testing.T) {
	_, err := builtSite()
	check(t, err)
	p := newTab(t)
	address := "file://" + filepath.Join(scratch, "site", site.SingleName)
	p.open(address + "#paused=1")
	p.settle()
	p.run("resonance.frames()")
	p.settle()
	if drawn := eval[int](p, "resonance.frames().length"); drawn > 0 {
		t.Errorf("paused, it drew %d frames", drawn)
	}
	p.run("await resonance.run(10)")
	for _, request := range p.asked() {
		if request != address && !strings.HasPrefix(request, "data:") {
			t.Errorf("the page asked for %s", request)
		}
	}
}

func TestSaysSoWithoutWebGL(t *testing.T) {
	p := newTab(t, chromedp.Flag("disable-3d-apis", true))
	p.mayReport = true // the program says why it has stopped
	p.do(chromedp.Navigate(serve(t, nil)))
	p.await("document.getElementById('loading-text').innerText.includes('no WebGL')")

	// Ebitengine listens for a change of size, and its program is gone.
	p.do(chromedp.EmulateViewport(800, 600))
	p.run("await new Promise(requestAnimationFrame), await new Promise(requestAnimationFrame)")
	if got := eval[string](p, "await (async () => resonance.link())().catch((error) => error.message)"); !strings.Contains(got, "no WebGL") {
		t.Errorf("a script is told %q", got)
	}
}

func TestComesBackAfterLosingWebGL(t *testing.T) {
	p := newTab(t)
	p.mayReport = true // the browser itself reports the loss
	p.open(serve(t, nil) + "#paused=1")
	p.run("await resonance.run(50)")
	want := eval[string](p, digest)
	p.run("window.old = true, setTimeout(() => document.querySelector('canvas').getContext('webgl2').getExtension('WEBGL_lose_context').loseContext())")
	eventually(t, "the page reloads", func() bool {
		fresh, err := chromedp.Run(p.ctx, chromedp.Evaluate[bool]("!window.old && Boolean(window.resonance)"))
		return err == nil && fresh
	})
	p.await(fmt.Sprintf("(await resonance.ready, %s === %q)", digest, want))
}
