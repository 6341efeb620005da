//go:build !js

package e2e

import (
	"fmt"
	"path/filepath"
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

// exportModel makes a model with thousands of categories.
func (w waiter) exportModel() {
	w.fetch("10000x16")
	w.run(`await resonance.load("table", await file.text()), await resonance.run(1e6)`)
	w.save("export", "The model")
	w.figures["file-MB"] = eval[float64](w, "file.size / 1e6")
}

func (w waiter) exportAndOpenModel() {
	w.exportModel()
	w.time("open", w.dropFile)
}

func (w waiter) restartAndUndo() {
	w.time("restart-and-undo", func() {
		w.click("restart")
		w.click("undo")
	})
}

// pasteInto pastes window.file into a box, and then types a letter.
func (w waiter) pasteInto(id string) {
	w.run("window.text = await file.text()")
	w.click(id)
	w.copy("text")
	w.time("paste", w.paste)
	w.time("type", func() { w.press("a") })
}

// dropDamaged drops window.file without its end, and then with a stray bracket near that.
func (w waiter) dropDamaged() {
	w.run("window.sound = await file.text(), window.file = new Blob([sound.slice(0, -100)])")
	w.rest() // making the file is a long task itself
	w.time("open-cut", w.dropFile)
	w.run(`window.file = new Blob([sound.slice(0, -100), '"]"]', sound.slice(-100)])`)
	w.rest()
	w.time("open-damaged", w.dropFile)
}
