package all_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/resonance/resonance/core/lab"
	"github.com/resonance/resonance/core/lab/games"
	"github.com/resonance/resonance/core/lab/mines"
	"github.com/resonance/resonance/render/screens/all"
	"github.com/resonance/resonance/render/shell/shelltest"
	"github.com/resonance/resonance/render/ui"
)

const slowToDeal = "#v=2&lesson=five-rules&seed=123456000"

func TestALinksChallengeIsDealtBetweenFramesAndKeepsItsPlaceInTheHistory(t *testing.T) {
	u := shelltest.New("#v=2&lab=letters&paused=1", all.Entries...)
	entries := len(u.Host.History)
	u.Host.SetAddress(slowToDeal, "", true)
	u.Navigate(slowToDeal, "")
	if !u.Occupied() {
		t.Fatal("it was dealt at once")
	}
	for u.Occupied() {
		if got := u.Host.Present(); got != slowToDeal {
			t.Fatalf("meanwhile the address became %s", got)
		}
		u.Glance()
	}
	u.Arrive()
	if said(u, "lesson-best") != "Link to hand in" || len(u.Host.History) != entries+1 {
		t.Errorf("got the history %q and the screen %s", u.Host.History, u.Text())
	}
}

func TestAChallengeThatIsLeftWhileItIsDealtDoesNotOpen(t *testing.T) {
	u := shelltest.New("#v=2&lab=letters&paused=1", all.Entries...)
	u.Open(slowToDeal)
	u.Open("#v=2&lab=agents&paused=1")
	u.Arrive()
	if got := u.Host.Present(); !strings.Contains(got, "lab=agents") || strings.Contains(got, "lesson") {
		t.Errorf("got the address %s", got)
	}
}

// withLongDraft has 400 rules ready to insert.
func withLongDraft() *shelltest.User {
	var draft strings.Builder
	for i := range 400 {
		fmt.Fprintf(&draft, "IF FrontSonar<=%g AND Target=Left THEN Move=Left (Q=0.5)\n", float64(i)/400)
	}
	u := shelltest.New("#v=2&lab=minefield&panel=rules&paused=1", all.Entries...)
	u.Run(5)
	u.Type("draft", draft.String())
	return u
}

func wantReplays(t *testing.T, u *shelltest.User) {
	t.Helper()
	replay, err := lab.Start(u.Stage().Run())
	if err != nil {
		t.Fatal(err)
	}
	for replay.Steps() < u.Stage().Steps() {
		replay.Step()
	}
	want, _ := replay.Save()
	if got, _ := u.Stage().Save(); string(got) != string(want) {
		t.Error("the run is not what its replay is")
	}
}

func TestALongDraftGoesInAsOneEdit(t *testing.T) {
	u := withLongDraft()
	nodes := func() int { return u.Stage().Model().(*mines.Model).Network().Len() }
	before := nodes()
	u.Click("insert-rules")
	if got := nodes(); got != before+400 || !strings.Contains(u.Message(), "400 rules inserted") {
		t.Errorf("got %d nodes after %d, and %q", got, before, u.Message())
	}
	u.Undo()
	if got := nodes(); got != before {
		t.Errorf("after Undo there are %d nodes, want %d", got, before)
	}
	u.Redo()
	u.Run(5)
	wantReplays(t, u)
}

func TestARunPlaysOnAfterALongDraft(t *testing.T) {
	u := withLongDraft()
	u.Click("play")
	u.Click("insert-rules")
	if !u.Stage().Playing || len(u.Stage().Marks()) != 1 {
		t.Errorf("got %d edits, and playing is %v", len(u.Stage().Marks()), u.Stage().Playing)
	}
	wantReplays(t, u)
}

func TestAStepMadeWhileALongDraftGoesInIsKept(t *testing.T) {
	u := withLongDraft()
	u.Glance(ui.Event{Kind: ui.Activate, ID: "insert-rules"}, ui.Event{Kind: ui.Activate, ID: "step"})
	u.Arrive()
	if got := len(u.Stage().Marks()); got != 1 {
		t.Errorf("got %d edits", got)
	}
	wantReplays(t, u)
}

func TestTheKeysReachTheFarEndOfALongMenu(t *testing.T) {
	const game = `{"A": [[1]], "B": [[1]]}`
	u := shelltest.New("#v=2&lab=games&paused=1", all.Entries...)
	u.Paste("[" + strings.Repeat(game+",", 499) + game + "]")
	u.Click(games.Shown.Name)
	if _, listed := u.Frame.Find(games.Shown.Name + "/499"); listed {
		t.Error("a row far from view is a control")
	}
	u.Press("ArrowUp", "ArrowUp", "Enter")
	if got := u.Stage().Settings().Whole(games.Shown); got != 499 {
		t.Errorf("got game %d, want 499", got)
	}
}
