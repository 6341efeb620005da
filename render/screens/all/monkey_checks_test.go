package all_test

import (
	"fmt"
	"maps"
	"slices"

	"github.com/resonance/resonance/core/lab"
	"github.com/resonance/resonance/core/param"
	"github.com/resonance/resonance/render/screens/all"
	"github.com/resonance/resonance/render/shell/shelltest"
	"github.com/resonance/resonance/render/stage"
	"github.com/resonance/resonance/render/ui"
)

// work is what has been made in the lab on screen, however far its run has played since.
type work struct {
	lab  *lab.Lab
	made string
}

func (m *monkey) work() work {
	state := m.Stage().State(stage.ScreenScope)
	maps.DeleteFunc(state.View, func(name, _ string) bool {
		setting, ownView := state.Lab.View.Find(name)
		return !ownView || setting.Kind != param.Text
	})
	link := lab.Link{Run: state.Run, Ghost: state.Ghost, View: state.View}
	link.Steps = 0
	return work{state.Lab, link.Fragment() + " " + state.Kept}
}

func (m *monkey) expect(want work, when string) {
	m.t.Helper()
	if got := m.work(); got != want {
		m.fail("%s the work is\n%.1000s\nand it was\n%.1000s", when, got.made, want.made)
	}
}

func (m *monkey) inLesson() bool {
	m.uncover()
	_, open := m.Frame.Find("lesson-close")
	return open
}

// uncover closes any menu or box, and leaves any text box.
func (m *monkey) uncover() {
	for range 3 {
		if m.Frame.Covered() || m.Frame.Typing() {
			m.Press("Escape")
		}
	}
	m.Do(ui.Event{Kind: ui.Focus})
}

func (m *monkey) showLab(l *lab.Lab) {
	m.uncover()
	m.Press(fmt.Sprint(1 + slices.Index(stage.Catalog(all.Entries), l)))
}

// checkUndo makes sure that whatever an action has changed, Undo and Redo take back and do again.
func (m *monkey) checkUndo(act func()) {
	before := m.work()
	undo, _ := m.Frame.Find("undo")
	redo, _ := m.Frame.Find("redo")
	_, teaching := m.Frame.Find("lesson-close")
	covered := m.Frame.Covered()
	act()
	m.Do()
	undoNow, _ := m.Frame.Find("undo")
	redoNow, _ := m.Frame.Find("redo")
	usedHistory := !redoNow.Disabled && redoNow.Hint != redo.Hint || m.Frame.Focused() == "undo" || m.Frame.Focused() == "redo" ||
		m.Frame.Focused() == "transport-more" || undoNow.ID != undo.ID && !covered
	if after := m.work(); after.lab != before.lab || after == before || teaching || usedHistory || m.inLesson() {
		return
	}
	after := m.work()
	const mostSteps = 3 // a value typed earlier may have been confirmed, and a switch of labs splits a drag
	steps := 0
	for ; steps < mostSteps && m.work() != before; steps++ {
		m.Press("Ctrl+z")
	}
	m.expect(before, "after Undo")
	for range steps {
		m.Press("Ctrl+y")
	}
	m.showLab(after.lab)
	m.expect(after, "after Redo")
}

func (m *monkey) checkEnter() {
	boxes := slices.DeleteFunc(slices.Clone(m.Frame.Controls), func(c ui.Control) bool { return c.Role != ui.FieldRole })
	if len(boxes) == 0 || m.Teaching() {
		return
	}
	m.typeInto(m.reveal(pick(m, boxes)), pick(m, monkeyTexts))
	m.Do()
	entered := m.work()
	m.Press("Tab")
	m.expect(entered, "after Enter and Tab")
}

func (m *monkey) checkReload() {
	m.uncover()
	before := m.work()
	teaching := m.Teaching()
	m.note("reload")
	m.Reload()
	if !teaching {
		m.expect(before, "after a reload")
	}
}

func (m *monkey) checkBackAndForward() {
	teaching := m.inLesson()
	before := m.work()
	backs := 1 + m.IntN(4)
	forwards := m.IntN(backs + 1)
	m.note(backs, "back and", forwards, "forward")
	for _, travel := range slices.Concat(slices.Repeat([]func(){m.Back}, backs), slices.Repeat([]func(){m.Forward}, forwards)) {
		travel()
		teaching = teaching || m.inLesson()
	}
	if teaching {
		m.strayed = true
		return
	}
	if m.work().lab == before.lab {
		for range backs - forwards {
			m.Forward()
		}
	}
	m.showLab(before.lab)
	// The tab has brought back a run newer than the one that the monkey left, and each older run on the way is a step of Undo.
	for steps := 0; m.strayed && m.work() != before && steps <= 2*backs; steps++ {
		m.Press("Ctrl+z")
	}
	m.strayed = false
	m.expect(before, "after a click on the lab's tab")
}

// checkNothingIsStuck makes sure that, whatever went before, Escape gets out and the buttons work.
func (m *monkey) checkNothingIsStuck() {
	m.Resize(shelltest.Sizes[2])
	if m.inLesson() {
		m.Click("lesson-close")
	}
	restarts := m.Stage().Restarts()
	m.Click("restart")
	if m.Stage().Restarts() == restarts {
		m.fail("Restart does nothing")
	}
}
