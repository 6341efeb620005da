package homework_test

import (
	"html"
	"net/url"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/resonance/resonance/core/lab/all"
	"github.com/resonance/resonance/core/lab/homework"
)

func TestARosterThatPlainlyHasNoHeaderLosesNobody(t *testing.T) {
	h, _ := homework.BuiltIn(all.Labs, "look-alikes", nil)
	for roster, want := range map[string]int{
		"a@example.org\nb@example.org\n":      2,
		"20271,Ana\n20272,Bo\n":               2,
		"Ana,a@example.org\nBo,b@example.org": 2,
		"Name,Quiz 2027\nAna,3\nBo,4\n":       2,
		"Class of 2027\nName\nAna\nBo\n":      2,
		",Name,Group\n,Ana,1\n,Bo,1\n":        2,
	} {
		a, err := h.Assign(roster, "")
		if err != nil || a.Len() != want {
			t.Errorf("%q: got %+v and %v, want %d students", roster, a.Links().Rows, err, want)
		}
	}
}

func TestRowsAroundTheStudentsMakeNoDifference(t *testing.T) {
	const clean = "Email,Name\na@example.org,Ana\nb@example.org,Bo\n"
	want := assign(t, clean).Links()
	for _, roster := range []string{
		"Course:,ART 101\nTerm:,Spring\n\n" + clean,
		"Teacher:,t@example.org\n" + clean,
		"Contact,Person\n" + clean,
		clean + "Total,2\n",
		strings.Replace(clean, "\n", "\n    Points Possible,\n", 1),
	} {
		if diff := cmp.Diff(want, assign(t, roster).Links()); diff != "" {
			t.Errorf("%q (-want +got):\n%s", roster, diff)
		}
	}
}

func TestTheFirstStudentWithoutAHeaderKeepsTheirCells(t *testing.T) {
	got := assign(t, "a@example.org,,x,x\nb@example.org,late,x,x\n").Links().Rows[0][:4]
	if want := []string{"a@example.org", "", "x", "x"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestALinkPassesHoweverItTravelled(t *testing.T) {
	link := assign(t, "Name\nAna\n").Key().Rows[0][3]
	for _, cell := range []string{
		html.EscapeString(link),
		"https://mail.example.org/?url=" + url.QueryEscape(link) + "&data=05%7C01",
		"https://example.org/url?q=" + url.QueryEscape(link),
		"“" + link + "”",
		"'" + link + "'",
		"Here: " + link + "!",
		link + "\u200b",
	} {
		if got := markAna(t, cell); got.Verdict != homework.Pass {
			t.Errorf("%s: got %+v, want a pass", cell, got)
		}
	}
	cut, _, _ := strings.Cut(link, "&epochs")
	if got := markAna(t, cut); !strings.Contains(got.Reason, "cut short") {
		t.Errorf("got %+v for a link that is cut short", got)
	}
}

func assign(t *testing.T, roster string) *homework.Assignment {
	t.Helper()
	h, _ := homework.BuiltIn(all.Labs, "look-alikes", nil)
	a, err := h.Assign(roster, "https://example.org/art/")
	if err != nil {
		t.Fatal(err)
	}
	for row := range a.Len() {
		a.Do(row)
	}
	return a
}

func markAna(t *testing.T, cell string) homework.Mark {
	t.Helper()
	h, _ := homework.BuiltIn(all.Labs, "look-alikes", nil)
	m, err := h.Mark("Name,Link\nAna," + cell + "\n")
	if err != nil {
		t.Fatal(err)
	}
	m.Do(0)
	return m.Marks()[0]
}

func FuzzAssignAndMark(f *testing.F) {
	f.Add("Name,Link\nAna,#v=2&lab=letters&seed=5000&pictures=own&lesson=look-alikes\nBo,\n,#lab=letters&file=x")
	f.Add("a;b\n;;\n1@2;x\n")
	h, _ := homework.BuiltIn(all.Labs, "look-alikes", nil)
	f.Fuzz(func(t *testing.T, text string) {
		if a, err := h.Assign(text, ""); err == nil {
			a.Do(0)
			if links := a.Links(); len(links.Rows[0]) != len(links.Columns) {
				t.Errorf("got %+v", links)
			}
		}
		if m, err := h.Mark(text); err == nil {
			m.Do(0)
			if mark := m.Marks()[0]; mark.Verdict == "" || mark.Reason == "" || len(m.Table().Rows) != m.Len() {
				t.Errorf("got %+v", mark)
			}
		}
	})
}
