//go:build !js

package e2e

import (
	"fmt"
	"path/filepath"
	"testing"
	"time"
)

// watchTasks notes the longest task of the page's thread. The browser tells only of those over 50 ms.
const watchTasks = `window.longestTask = 0, new PerformanceObserver((tasks) => {
	longestTask = Math.max(longestTask, ...tasks.getEntries().map(({ duration }) => duration));
}).observe({ type: "longtask" })`

// waiter does things to a page, and gives the longest that each kept the screen waiting.
type waiter struct {
	*tab
	figures map[string]float64
}

// time does a deed, and watches until the work that follows is over, or has gone on for some seconds.
func (w waiter) time(name string, deed func()) {
	w.Helper()
	w.run("longestTask = 0, resonance.frames()")
	deed()
	w.run("await resonance.run(0)")
	longest := 0.0
	within(3*time.Second, func() bool {
		frames := eval[[]float64](w, "await new Promise((done) => setTimeout(done, 400)), resonance.frames()")
		for _, frame := range frames {
			longest = max(longest, frame)
		}
		return len(frames) == 0
	})
	w.figures[name+"-ms"] = max(longest, eval[float64](w, "longestTask"))
}

// fetch has one of the inputs ready as window.file.
func (w waiter) fetch(input string) {
	w.run(fmt.Sprintf("window.file = await (await fetch(%q)).blob()", filepath.Base(inputPath(w, input))))
}

// dropFile drops window.file, and waits until the program has it.
func (w waiter) dropFile() {
	w.run(`await new Promise((done) => {
		const call = host.call;
		host.call = (name, ...args) => (name === "receive" && (host.call = call, done()), call(name, ...args));
		const dataTransfer = new DataTransfer();
		dataTransfer.items.add(new File([file], "input.txt"));
		dispatchEvent(new DragEvent("drop", { dataTransfer }));
	})`)
}

func (w waiter) drop(input string) {
	w.fetch(input)
	w.time("drop", func() {
		w.dropFile()
		w.settle()
		w.await("!" + twin("reading"))
	})
}

func (w waiter) finish(rounds int) {
	w.time("run", func() { w.run(fmt.Sprintf("await resonance.run(%d)", rounds)) })
}

func (w waiter) push(id string) { w.time(id, func() { w.click(id) }) }

func (w waiter) show(panel string) {
	w.time(panel+"-panel", func() { w.run(fmt.Sprintf(`resonance.set("panel", %q)`, panel)) })
}

// choose picks an item of a menu by how its label begins.
func (w waiter) choose(menu, label string) {
	w.click(menu)
	item := fmt.Sprintf(`[...document.querySelectorAll('[data-id^="%s/"]')].find((item) => item.textContent.includes(%q))`, menu, label)
	w.await(item)
	w.click(eval[string](w, item+".dataset.id"))
}

// save leaves the file as window.file.
func (w waiter) save(name, label string) {
	w.run("window.file = null")
	w.time(name, func() {
		w.choose("files", label)
		w.await("file")
	})
}

func (w waiter) saveAndOpen() {
	w.save("save", "Save the run")
	w.time("open", w.dropFile)
}

// exportAndOpenModel makes a model with thousands of categories.
func (w waiter) exportAndOpenModel() {
	w.fetch("10000x16")
	w.run(`await resonance.load("table", await file.text()), await resonance.run(1e6)`)
	w.save("export", "The model")
	w.figures["file-MB"] = eval[float64](w, "file.size / 1e6")
	w.time("open", w.dropFile)
}

func (w waiter) restartAndUndo() {
	w.time("restart-and-undo", func() {
		w.click("restart")
		w.click("undo")
	})
}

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
