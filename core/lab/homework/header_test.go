package homework_test

import (
	"strings"
	"testing"

	"github.com/resonance/resonance/core/lab/all"
	"github.com/resonance/resonance/core/lab/homework"
)

func TestEachStudentGetsALinkOrIsNamedInAWarning(t *testing.T) {
	for _, c := range []struct{ roster, students, warning string }{
		{"Name\nAna\nBo\n", "Ana Bo", ""},
		{"Course:,ART 101\nName,Group\nAna,1\nBo,1\n", "Ana Bo", ""},
		{"Ana,red\nBo,blue\nCy,red\n", "Ana Bo Cy", ""},
		{"Name\nAna\nBo,late\nCy\n", "Ana Bo Cy", ""},
		{"Name\nAna,1\nBo,2\n", "Ana Bo", ""},
		{"a@x.org\nb@x.org,late\nc@x.org\n", "a@x.org b@x.org c@x.org", ""},
		{"Ana\nBo\nCy\n", "Bo Cy", `"Ana" in line 1.`},
		{"Ana,1\nBo,2\n", "Bo", `"Ana" in line 1.`},
		{"Ana\nBo,late\nCy\n", "Cy", `"Ana" in line 1, "Bo" in line 2.`},
		{"Ana\nBo,b@x.org\n", "Bo", `"Ana" in line 1.`},
		{"Ana\nName\nBo\n", "Bo", `"Ana" in line 1.`},
		{"A\nB\nC\nD\nE\nF\nG,late\nH\n", "H", "line 5, and 2 more."},
		{"Elev,Hold\nAna,1\nBo,1\n", "Ana Bo", `"Elev" in line 1.`},
		{"Students\nElev,Hold\nAna,1\n", "Ana", `"Elev" in line 2.`},
	} {
		a := assign(t, c.roster)
		var students []string
		for _, row := range a.Links().Rows {
			students = append(students, row[0])
		}
		if got := strings.Join(students, " "); got != c.students {
			t.Errorf("%q: got links for %s, want %s", c.roster, got, c.students)
		}
		if got := a.Warning(); !strings.Contains(got, c.warning) || (got == "") != (c.warning == "") {
			t.Errorf("%q: got the warning %q, want %q", c.roster, got, c.warning)
		}
	}
}

func TestAFirstRowThatMayBeAStudentWithoutALinkIsNamed(t *testing.T) {
	link := assign(t, "Name\nBo\n").Key().Rows[0][3]
	h, _ := homework.BuiltIn(all.Labs, "look-alikes", nil)
	for first, warning := range map[string]string{"Ana,I was ill": `"Ana" in line 1.`, "Ana,": "", "Name,Your work": "", "Who,Link": ""} {
		m, err := h.Mark(first + "\nBo," + link)
		if err != nil {
			t.Fatal(err)
		}
		if got := m.Warning(); !strings.Contains(got, warning) || (got == "") != (warning == "") {
			t.Errorf("%q: got the warning %q, want %q", first, got, warning)
		}
	}
}

func TestTheHeaderRowsOfQualtricsAreNotMarked(t *testing.T) {
	const ids = `"{""ImportId"":""startDate"",""timeZone"":""Z""}","{""ImportId"":""QID1_TEXT""}","{""ImportId"":""QID2_TEXT""}"`
	link := assign(t, "Name\nAna\n").Key().Rows[0][3]
	h, _ := homework.BuiltIn(all.Labs, "look-alikes", nil)
	for _, question := range []string{"Paste your link", "Your work"} {
		m, err := h.Mark("StartDate,Q1,Q2\nStart Date,Who are you?," + question + "\n" + ids + "\n2027-01-04,Bo,\n2027-01-04,Ana," + link)
		if err != nil {
			t.Fatal(err)
		}
		for row := range m.Len() {
			m.Do(row)
		}
		marks := m.Marks()
		if len(marks) != 2 || marks[0].Student != "Bo" || marks[1].Verdict != homework.Pass || m.Table().Columns[2] != question {
			t.Errorf("got %+v under %q", marks, m.Table().Columns)
		}
	}
}

func TestAClassInAnotherFormatIsNamed(t *testing.T) {
	h, _ := homework.BuiltIn(all.Labs, "look-alikes", nil)
	const page = "<table>\n<tr><td>Ana</td></tr>\n<tr><td>Bo</td></tr>\n</table>\n"
	_, assignErr := h.Assign(page, "")
	_, markErr := h.Mark(page)
	for _, err := range []error{assignErr, markErr} {
		if err == nil || !strings.Contains(err.Error(), "it is HTML") {
			t.Errorf("got %v", err)
		}
	}
}

func TestALateStudentAloneInAFileGetsTheSameLink(t *testing.T) {
	want := assign(t, "Email,Name\na@x.org,Ana\n").Links().Rows[0][2]
	if got := assign(t, "a@x.org,Ana\n").Links().Rows[0][2]; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
