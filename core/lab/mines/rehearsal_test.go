package mines_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/resonance/resonance/core/lab"
	"github.com/resonance/resonance/core/lab/mines"
)

const insertedAt = 50

// withManyRules returns a run of 200 steps, along which 2,000 rules were inserted.
func withManyRules(t *testing.T) *lab.Session {
	var text strings.Builder
	for i := range 2000 {
		fmt.Fprintf(&text, "IF FrontSonar≤0.%04d ∧ Target=Left THEN Move=Left\n", 5*i)
	}
	s := session(t, 1, "")
	s.Seek(insertedAt)
	must(t, s.Edit(mines.InsertRules(text.String())))
	s.Seek(200)
	return s
}

// halfWayInto resumes a run, and stops while its insertion is under way.
func halfWayInto(t *testing.T, original *lab.Session) *lab.Session {
	s, err := lab.Resume(lab.Bookmark{Link: original.Link()})
	must(t, err)
	for range insertedAt + 20 {
		s.Step()
	}
	if s.Steps() != insertedAt || !s.ChangeIsDue() || model(s).Nodes() > insertedAt {
		t.Fatalf("at step %d with %v nodes, the insertion is not under way", s.Steps(), model(s).Nodes())
	}
	return s
}

func sameRun(t *testing.T, got, want *lab.Session) {
	t.Helper()
	learned, _ := got.Model().Learned()
	wanted, _ := want.Model().Learned()
	if got.Model().Digest() != want.Model().Digest() || string(learned) != string(wanted) {
		t.Errorf("got %v nodes and %s, want %v and %s", model(got).Nodes(), got.Model().Digest(), model(want).Nodes(), want.Model().Digest())
	}
}

func TestAResumedRunInsertsManyRulesInPieces(t *testing.T) {
	original := withManyRules(t)
	s := halfWayInto(t, original)
	s.Seek(200)
	sameRun(t, s, original)
}

func TestARewindDuringALongInsertionChangesNothing(t *testing.T) {
	original := withManyRules(t)
	s := halfWayInto(t, original)
	s.Seek(10)
	s.Seek(200)
	sameRun(t, s, original)
}

func TestAChangeDuringALongInsertionTakesItsPlace(t *testing.T) {
	s := halfWayInto(t, withManyRules(t))
	want := session(t, 1, "")
	want.Seek(insertedAt)
	for _, each := range []*lab.Session{s, want} {
		must(t, each.Set("rho-state", "0.5"))
		each.Seek(200)
	}
	sameRun(t, s, want)
}

func TestAStartedRunInsertsManyRulesAtOnce(t *testing.T) {
	s, err := lab.Start(withManyRules(t).Run())
	must(t, err)
	for range insertedAt {
		s.Step()
	}
	if model(s).Nodes() < 2000 {
		t.Errorf("got %v nodes", model(s).Nodes())
	}
}
