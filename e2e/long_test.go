//go:build !js

package e2e

import (
	"fmt"
	"testing"

	"github.com/chromedp/chromedp"
)

func TestALongDraftIsWholeOnceItsBoxHasTheFocus(t *testing.T) {
	p := newTab(t)
	p.open(serve(t, nil) + "#v=2&panel=rules&paused=1")
	p.click("step") // a page that has never had the focus is told of no change in it
	box := twin("draft")
	insert := twin("insert-rules")
	p.run(`window.text = "IF FrontSonar≤0.5 ∧ Target=Left THEN Move=Left\n".repeat(1000), resonance.set("draft", text)`)
	p.await(insert + ".textContent.includes('1,000')")
	p.await(box + ".value && " + box + ".value.length < text.length")

	if !eval[bool](p, box+".focus(), "+box+".value === text") {
		t.Error("with the focus, the box lacks some of its text")
	}
	p.press("IF TRUE THEN Move=Left")
	p.await(insert + ".textContent.includes('1,001')")
	p.click("clear-rules")
	p.await(box + ".value === ''")
}

func TestThousandsOfRulesAreEditedAPageAtATime(t *testing.T) {
	p := newTab(t)
	p.open(serve(t, nil) + "#v=2&panel=rules&paused=1")
	p.click("step")
	box := twin("draft")
	insert := twin("insert-rules")
	p.run(`resonance.set("draft", Array.from({ length: 2000 }, (_, i) => "IF FrontSonar≤0." + (i + 1) + " THEN Move=Left").join("\n"))`)
	p.await(insert + ".textContent.includes('2,000')")
	p.click("draft-on")
	p.await(box + ".value.startsWith('IF FrontSonar≤0.501 ')")

	p.run(box + ".focus(), " + box + ".select()")
	p.press("IF TRUE THEN Move=Left")
	p.await(insert + ".textContent.includes('1,501')")
	p.click("draft-back")
	p.await(box + ".value.startsWith('IF FrontSonar≤0.1 ')")
	p.click("draft-on")
	p.await(box + `.value.startsWith("IF TRUE THEN Move=Left\nIF FrontSonar≤0.1001 ")`)
}

func TestALongListHasTheOptionsAroundTheChosenOne(t *testing.T) {
	p := newTab(t)
	p.open(serve(t, nil) + "#v=2&lab=games&game=solve&paused=1")
	list := twin("matrix")
	p.run(`await resonance.load("file", JSON.stringify(Array(1000).fill({ A: [[1]], B: [[1]] })))`)
	p.await(list + ".lastChild.text === 'game 200'")

	p.run(list + ".value = 199, " + list + ".dispatchEvent(new Event('input', { bubbles: true }))")
	p.await(list + ".lastChild.text === 'game 299'")
	got := eval[[]string](p, "((o) => [o.text, o.ariaPosInSet, o.ariaSetSize])("+list+".selectedOptions[0])")
	if fmt.Sprint(got) != "[game 200 200 1000]" {
		t.Errorf("the chosen option is %q", got)
	}
}

// storeWhole puts the table on the shelf as earlier releases did: in one piece, under its key.
const storeWhole = `await new Promise((done) => {
	const [key] = JSON.parse(host.kept()).shelved;
	indexedDB.open("resonance").onsuccess = ({ target }) => {
		const transaction = target.result.transaction("texts", "readwrite");
		transaction.objectStore("texts").clear();
		transaction.objectStore("texts").put(new TextEncoder().encode(table), key);
		transaction.oncomplete = done;
	};
})`

func TestATableThatAnEarlierReleaseShelvedStillOpens(t *testing.T) {
	p := newTab(t)
	p.open(serve(t, nil) + "#v=2&lab=cluster&paused=1")
	p.run(`window.table = "x,y\n" + Array.from({ length: 30000 }, (_, i) => i + "," + i % 7).join("\n")`)
	p.run(`await resonance.load("table", table), await resonance.run(20)`)
	want := eval[string](p, digest)
	p.await("dispatchEvent(new Event('beforeunload', { cancelable: true }))")
	p.run(storeWhole)
	p.do(chromedp.Reload())
	p.await(fmt.Sprintf("window.resonance && !window.table && (await resonance.ready, %s === %q)", digest, want))
}

func TestLoadCutsNoLetterInTwo(t *testing.T) {
	p := newTab(t)
	p.open(serve(t, nil) + "#v=2&panel=rules&paused=1")
	p.run(`window.text = "#".repeat(999_999) + "😀 é", await resonance.load("draft", text)`)
	p.await(`host.call("text", "draft") === text`)
}

func TestALongPasteGoesWhereTheCaretIsAndCanBeUndone(t *testing.T) {
	p := newTab(t)
	p.open(serve(t, nil) + "#v=2&panel=rules&paused=1")
	box := twin("draft")
	p.click("draft")
	p.press("# one ?? two")
	p.click("step")
	p.click("draft")
	p.run(box + ".setSelectionRange(6, 8)")
	p.run(`window.lines = Array.from({ length: 3000 }, (_, i) => "# élan " + i)`)
	p.copy(`lines.join("\r\n")`)
	p.paste()
	p.await(box + `.value === lines.slice(2500).join("\n") + " two"`)
	p.await(box + ".selectionStart === " + box + ".value.length")
	p.await(`new URLSearchParams(resonance.link()).get("draft") === "# one " + lines.join("\n") + " two"`)

	p.click("undo")
	p.await(box + `.value === "# one ?? two"`)
}

func TestAPastedBookIsAnalysedAtOnceAndReplacesTheLast(t *testing.T) {
	p := newTab(t)
	p.open(serve(t, nil) + "#v=2&lab=words&panel=text&paused=1")
	p.click("draft")
	for _, lines := range []int{2000, 3000} {
		p.copy(fmt.Sprintf(`"the cat saw a dog run\n".repeat(%d)`, lines))
		p.paste()
		p.await(fmt.Sprintf("(await resonance.run(1e6), resonance.result().tokens === %d)", 6*lines))
		p.await(twin("draft") + `.value === ""`)
	}
}

func TestRowsInTheBoxForPastingOutliveAReload(t *testing.T) {
	p := newTab(t)
	p.open(serve(t, nil) + "#v=2&lab=cluster&panel=table&paused=1")
	p.click("paste")
	p.click("pasted")
	p.press("x,y\r1,2")
	p.do(chromedp.Reload())
	p.await("window.resonance && " + twin("pasted") + `?.value === "x,y\n1,2"`)
}
