//go:build !js

package e2e

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/google/go-cmp/cmp"

	"github.com/resonance/resonance/internal/site"
)

// experimentResults runs an experiment with the given class as Worker, and returns its CSV.
func experimentResults(p page, address, worker string) string {
	p.open(address + "#v=2&lab=minefield&panel=experiments&seeds=3&length=200&paused=1")
	p.run("window.answers = 0, window.Worker = " + worker)
	p.run("host.save = async (name, blob) => (window.saved = name + '\\n' + new TextDecoder().decode(await blob.arrayBuffer()))")
	p.click("run-seeds")
	p.await(twin("measure"))
	p.click("files")
	p.click("files/2")
	p.await("window.saved")
	return eval[string](p, "saved")
}

const (
	countedWorker   = "class extends Worker { constructor(address) { super(address); this.addEventListener('message', () => answers++) } }"
	forbiddenWorker = "class { constructor() { throw new Error('forbidden') } }"
)

func TestWorkersGiveWhatThePageItselfDoesEvenFromTheSingleFile(t *testing.T) {
	p := newTab(t)
	want := experimentResults(p.page, serve(t, nil), forbiddenWorker)
	got := experimentResults(p.page, "file://"+filepath.Join(scratch, "site", site.SingleName), countedWorker)
	if answers := eval[int](p, "answers"); got != want || answers < 3 || !strings.Contains(got, "experiment") {
		t.Errorf("after %d answers from workers, got\n%s\nwant\n%s", answers, got, want)
	}
}

// raceStandings takes a race through all that can befall it, with the given class as Worker, and
// returns how it stood after each.
func raceStandings(p *tab, address, worker string) (standings []string) {
	countWorkers := "window.answers = 0, window.Worker = " + worker
	note := twin("race-note") + "?.textContent"
	look := func() {
		p.await(note + `?.startsWith("After " + resonance.result().trials.toLocaleString("en") + " trial")`)
		standings = append(standings, eval[string](p, note+" + "+twin("race-plot")+".ariaLabel"))
	}
	p.open(address + "#v=2&lab=minefield&panel=race&paused=1")
	p.run(countWorkers + `, resonance.set("race", "tuned"), await resonance.run(150)`)
	look()
	p.run(`resonance.set("mines", 40), await resonance.run(150)`)
	look()
	// A drag would land on a trial that depends on how the plot is laid out at that moment.
	rewind := twin("rewind")
	p.await(rewind + ".max === '300'")
	p.run(rewind + ".value = 70, " + rewind + ".dispatchEvent(new Event('input', { bubbles: true }))")
	p.await("resonance.result().trials === 70")
	p.run("await resonance.run(0)")
	look()
	p.run(`resonance.set("mines", 2), await resonance.run(100)`)
	look()
	p.click("lab-letters")
	p.click("lab-minefield")
	p.run("await resonance.run(10)")
	look()
	p.click("restart")
	p.run("await resonance.run(20)")
	look()
	p.click("undo")
	p.run("await resonance.run(10)")
	look()
	standings = append(standings, fmt.Sprint("by workers: ", eval[bool](p, "answers >= 7")))
	p.do(chromedp.Reload())
	p.await("window.resonance && (await resonance.ready, true)")
	look()
	return standings
}

func TestARaceInAWorkerStandsAsOneInThePageDoes(t *testing.T) {
	want := raceStandings(newTab(t), serve(t, nil), forbiddenWorker)
	got := raceStandings(newTab(t), "file://"+filepath.Join(scratch, "site", site.SingleName), countedWorker)
	want[slices.Index(want, "by workers: false")] = "by workers: true"
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}
