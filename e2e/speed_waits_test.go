//go:build !js

package e2e

import (
	"fmt"
	"testing"
)

var challengeNames = []string{"fewest-boxes", "look-alikes", "five-rules", "sonars-alone", "three-mines", "quick-learner"}

var waits = []struct {
	name, link string
	do         func(waiter)
}{
	{"switching-labs", "", func(w waiter) {
		for _, lab := range []string{"letters", "cluster", "classify", "agents", "games", "words"} {
			w.push("lab-" + lab)
		}
	}},
	{"minefield-10000-trials", "", func(w waiter) {
		w.finish(10000)
		w.show("summary")
		w.save("summary", "A summary")
		w.restartAndUndo()
		w.saveAndOpen()
	}},
	{"minefield-9999-nodes", "rho-state=1", func(w waiter) {
		w.finish(1100)
		w.saveAndOpen()
		w.save("rules", "as rules")
		w.time("drop-rules", w.dropFile)
		w.time("insert-known", func() { w.click("insert-rules") })
		w.click("restart")
		w.time("insert-new", func() { w.click("insert-rules") })
		w.time("enter-rules", func() { w.run(twin("draft") + ".focus()") })
		w.time("type-in-rules", func() { w.press(" ") })
		w.push("draft-on")
		w.finish(10)
		w.save("save-inserted", "Save the run")
		w.time("open-inserted", w.dropFile)
		w.time("rewind-inserted", func() { w.drag("rewind", 0.1, 0.1) })
		w.restartAndUndo()
	}},
	{"minefield-9999-rules-from-the-start", "rho-state=1", func(w waiter) {
		w.finish(1100)
		w.save("rules", "as rules")
		w.time("load", func() { w.run(`await resonance.load("rules", await file.text())`) })
		w.finish(10)
		w.restartAndUndo()
		w.saveAndOpen()
	}},
	{"classes-from-rules", "lab=classify&rho=0.98", func(w waiter) {
		w.exportModel()
		w.save("rules", "as rules")
		w.time("drop-rules", w.dropFile)
		w.restartAndUndo()
	}},
	{"pasting-rules", "rho-state=1&panel=rules", func(w waiter) {
		w.finish(1100)
		w.save("rules", "as rules")
		w.pasteInto("draft")
	}},
	{"pasting-a-book", "lab=words&panel=text", func(w waiter) {
		w.fetch("grimm")
		w.pasteInto("draft")
	}},
	{"pasting-a-table", "lab=cluster&panel=table", func(w waiter) {
		w.fetch("timing-set")
		w.click("paste")
		w.pasteInto("pasted")
	}},
	{"pasting-outside-a-box", "lab=cluster", func(w waiter) {
		w.fetch("timing-set")
		w.copy("await file.text()")
		w.time("paste", w.paste)
	}},
	{"damaged-run", "lab=cluster", func(w waiter) {
		w.drop("200000x16")
		w.save("save", "Save the run")
		w.dropDamaged()
	}},
	{"damaged-model", "lab=cluster&rho=0.98", func(w waiter) {
		w.exportModel()
		w.dropDamaged()
	}},
	{"damaged-games", "lab=games", func(w waiter) {
		w.fetch("5000-games")
		w.dropDamaged()
		w.run(`window.file = new Blob([sound.replace(/0\.(\d\d)\d+/g, "$1/100")])`)
		w.time("open-fractions", w.dropFile)
	}},
	{"race", "panel=race&race=bp-q", func(w waiter) { w.finish(5000) }},
	{"cluster-200000x16", "lab=cluster", func(w waiter) {
		w.drop("200000x16")
		w.show("categories")
		w.time("rho", func() { w.drag("rho", 0.7, 0.7) })
		w.save("results", "Results as CSV")
		w.save("export", "Each row's")
		w.saveAndOpen()
	}},
	{"classify-200000x16", "lab=classify", func(w waiter) {
		w.fetch("200000x16")
		w.run("window.text = await file.text()")
		w.time("load", func() { w.run(`await resonance.load("table", text), await resonance.run(1e6)`) })
		w.show("summary")
		w.save("results", "Results as CSV")
		w.restartAndUndo()
	}},
	{"classify-tuned-2000x4", "lab=classify&preset=tuned", func(w waiter) {
		w.drop("2000x4")
		w.finish(1e6)
		w.save("summary", "A summary")
		w.save("model", "The model")
	}},
	{"model-of-clusters", "lab=cluster&rho=0.98", waiter.exportAndOpenModel},
	{"model-of-circles", "lab=cluster&model=hypersphere&rho=0.99", waiter.exportAndOpenModel},
	{"model-of-classes", "lab=classify&rho=0.98", waiter.exportAndOpenModel},
	{"vat-5000x64", "lab=cluster&model=dual-vigilance&order=vat", func(w waiter) { w.drop("5000x64") }},
	{"words-grimm-x10", "lab=words", func(w waiter) {
		w.drop("grimm-x10")
		w.finish(1e6)
		w.saveAndOpen()
	}},
	{"words-1000", "lab=words&words=1000&components=50&epochs=3", func(w waiter) { w.finish(1e6) }},
	{"letters-1000x28x28", "lab=letters&epochs=1", func(w waiter) {
		w.drop("1000-pictures")
		w.finish(200)
	}},
	{"game-20x20", "lab=games", func(w waiter) { w.drop("20x20-game") }},
	{"games-5000", "lab=games", func(w waiter) {
		w.drop("5000-games")
		w.restartAndUndo()
		w.push("matrix")
	}},
	{"challenges", "", func(w waiter) {
		for _, name := range challengeNames {
			w.choose("lessons", "Challenges")
			w.time(name, func() { w.click("challenge/" + name) })
			w.click("lesson-close")
		}
	}},
	// The seed makes each a student's own puzzle, for which several may be dealt and thrown away.
	{"links-to-challenges", "", func(w waiter) {
		for _, name := range challengeNames {
			w.time(name, func() {
				w.run(fmt.Sprintf(`location.hash = "v=2&lesson=%s&seed=123456000"`, name))
				w.await(twin("lesson-restart"))
			})
			w.time(name+"-undo", func() {
				w.run(`location.hash = "v=2&lab=minefield&paused=1"`)
				w.await("!" + twin("lesson-restart"))
				w.click("undo")
				w.await(twin("lesson-restart"))
			})
			w.click("lesson-close")
		}
	}},
	{"homework", "", func(w waiter) {
		w.choose("lessons", "homework")
		w.choose("homework", "quick-learner")
		w.run(`window.file = "Name\nAna\nBo\nCy\nDee\nEd\n"`)
		w.time("assign", func() {
			w.dropFile()
			w.click("homework-key")
		})
		w.time("mark", func() {
			w.dropFile()
			w.await(twin("homework-marks"))
		})
	}},
}

// BenchmarkWaits gives, for each deed on a large input, the longest that the page's thread was held.
// Each case has a fresh page, in which the browser is still compiling.
func BenchmarkWaits(b *testing.B) {
	address := serve(b, nil)
	for _, c := range waits {
		b.Run(c.name, func(b *testing.B) {
			w := waiter{tab: newTab(b, ownCores(b)...), figures: map[string]float64{}}
			w.open(address + "#v=2&paused=1&" + c.link)
			w.run("host.save = (name, blob) => (window.file = blob)")
			w.rest()
			w.run(watchTasks)
			c.do(w)
			show(b, w.figures)
		})
	}
}
