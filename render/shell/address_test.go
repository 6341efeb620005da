package shell_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/resonance/resonance/core/lab"
	"github.com/resonance/resonance/core/param"
	"github.com/resonance/resonance/render/shell/shelltest"
	"github.com/resonance/resonance/render/ui"
)

func TestBackForwardAndATabKeepTheNewerRun(t *testing.T) {
	for _, restart := range []bool{false, true} {
		u := busy()
		u.Click("lab-b")
		u.Click("lab-a")
		if restart {
			u.Click("restart")
		}
		u.Run(50)
		stroke(u)
		newest := u.Made()
		u.Click("lab-b")
		for range 4 {
			u.Back()
		}
		u.Forward()
		u.Click("lab-a")
		u.Arrive()
		expect(t, u, "after Back, Forward and a click on the tab", newest)
	}
}

func TestUndoReturnsToTheOlderRunThatATabReplaced(t *testing.T) {
	u := busy()
	u.Click("lab-b")
	u.Click("lab-a")
	older := u.Made()
	u.Click("restart")
	u.Run(5)
	newest := u.Made()
	u.Back()
	u.Back()
	u.Click("lab-a")
	u.Arrive()
	expect(t, u, "after a click on the tab", newest)
	u.Click("undo")
	u.Arrive()
	expect(t, u, "after Undo", older)
}

func TestBackAndForwardStepOverARestart(t *testing.T) {
	u := busy()
	before := u.Made()
	u.Click("restart")
	u.Run(5)
	after := u.Made()
	u.Back()
	expect(t, u, "after Back", before)
	u.Forward()
	expect(t, u, "after Forward", after)
}

func inLesson(u *shelltest.User) bool {
	_, open := u.Frame.Find("lesson-close")
	return open
}

func TestBackLeavesALessonAndForwardReturnsToIt(t *testing.T) {
	u := busy()
	before := u.Made()
	u.Receive("a.lesson", []byte(ownLesson), false, nil)
	u.Arrive()
	u.Click("lesson-next")
	u.Arrive()
	inside := u.Made()
	u.Reload()
	expect(t, u, "after a reload in the lesson", inside)
	u.Back()
	expect(t, u, "after Back", before)
	if inLesson(u) {
		t.Fatal("the lesson is still open")
	}
	u.Forward()
	expect(t, u, "after Forward", inside)
	u.Click("lesson-close")
	u.Click("notice-action")
	u.Arrive()
	expect(t, u, "after leaving, and asking for the run back", before)
}

func TestAReloadAndALinkKeepTheRestOfARewoundRunAndTheGhost(t *testing.T) {
	u := busy()
	rewind := func(round int) {
		u.Stage().GoTo(lab.Goal{Rounds: round}, false, nil)
		u.Arrive()
	}
	ghost := u.Stage().Model().Digest()
	rewind(100)
	u.Slide("stride", 0.6)
	u.Run(100)
	stroke(u)
	u.Run(100)
	end := u.Stage().Model().Digest()
	rewind(50)
	u.Click("share")
	u.Reload()
	for way, s := range map[string]*shelltest.User{"a reload": u, "a link": shelltest.New(u.Host.Clipboard, shelltest.Walk("a"))} {
		future, _ := s.Stage().Future()
		if s.Stage().Model().Rounds() != 50 || future.Digest() != end || s.Stage().Ghost() == nil || s.Stage().Ghost().Digest() != ghost {
			t.Errorf("after %s: %s", way, s.Link())
		}
	}
}

func TestTheThemeStaysAsLastSet(t *testing.T) {
	u := busy()
	u.Click("lab-b")
	u.Choose("view", "Dark theme")
	for _, next := range []func(){u.Back, u.Reload, u.Forward, func() { u.Visit("#lab=a") }} {
		next()
		if u.Frame.Theme != ui.Dark {
			t.Fatalf("the theme is light again at %s", u.Host.Present())
		}
	}
	u.Choose("view", "Dark theme")
	u.Back()
	if u.Frame.Theme != ui.Light || u.Host.Remembered["theme"] != "light" {
		t.Errorf("the theme is dark again at %s", u.Host.Present())
	}
}

func TestOnlyTheDeviceKeepsWhatALabRedacts(t *testing.T) {
	entry := shelltest.Walk("a")
	entry.Lab.Redact = func(run lab.Run) (lab.Run, string) {
		run.Settings, _ = run.Settings.With("rules", "------")
		return run, "It holds no names."
	}
	u := shelltest.New("#paused=1", entry)
	u.Receive("a.txt", []byte("secret"), false, nil)
	u.Choose("files", "Save the run")
	told := u.Message()
	u.Click("share")
	u.Wait(1)
	if out := u.Link() + u.Host.Clipboard + u.Host.Present() + string(u.Host.Files["a-run.json"]); strings.Contains(out, "secret") {
		t.Errorf("this left the device: %s", out)
	}
	if !strings.Contains(told, "It holds no names.") || !strings.Contains(u.Text(), "names.") {
		t.Errorf("saving says %q, and sharing %q", told, u.Text())
	}
	u.Reload()
	if !strings.Contains(u.Made(), "secret") {
		t.Errorf("after a reload: %s", u.Made())
	}
}

func TestATableLargerThanTheTabsStorageSurvivesAReloadWithItsHistory(t *testing.T) {
	entry := shelltest.Walk("a")
	entry.Lab.Settings = append(param.Table{{Name: "table", Kind: param.File, Max: 1e8}}, entry.Lab.Settings...)
	u := shelltest.New("#paused=1", entry)
	tables := []string{strings.Repeat("1,2\n", 2<<20), strings.Repeat("3,4\n", 2<<20)}
	for _, table := range tables {
		if err := u.Set("table", table); err != nil {
			t.Fatal(err)
		}
		u.Run(1)
	}
	u.Reload()
	u.Reload()
	for _, want := range slices.Backward(tables) {
		if got, _ := u.Stage().Settings().Lookup("table"); got != want {
			t.Fatalf("got a table of %d bytes that begins %.3q, and %q", len(got), got, u.Message())
		}
		u.Undo()
	}
}

func TestDamagedStorageIsNamedAndOlderStorageOpens(t *testing.T) {
	for kept, want := range map[string]string{
		`{"tabs":[{"work":`:                    "damaged",
		`{"tabs":[{}]}`:                        "cannot be read",
		`["#v=1&lab=a&seed=44&at=3&paused=1"]`: "seed=44",
	} {
		u := shelltest.New("#paused=1", shelltest.Walk("a"))
		u.ReloadFrom(kept, "")
		if got := u.Message() + u.Link(); !strings.Contains(got, want) {
			t.Errorf("%s: got %s, want %q in it", kept, got, want)
		}
	}
}

func FuzzStart(f *testing.F) {
	u := busy()
	u.Receive("a.lesson", []byte(ownLesson), false, nil)
	u.Arrive()
	kept, _ := u.Keep(1 << 20)
	f.Add(kept)
	f.Fuzz(func(t *testing.T, kept string) {
		u := shelltest.New("#paused=1", shelltest.Walk("a"), shelltest.Walk("b"))
		_ = u.Start(kept, "", "")
		u.Press("Ctrl+z", "Ctrl+y", "2", "1")
		if u.Crash() != "" {
			t.Fatal(u.Crash())
		}
	})
}
