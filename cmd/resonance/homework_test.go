package main

import (
	"encoding/csv"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/resonance/resonance/assets/lessons"
	"github.com/resonance/resonance/core/lab/all"
)

const roster = "Name,Group\nAna Ruiz,1\nBo,1\nÇelik,2\nDee,2\n"

func rowsOf(t *testing.T, text string) [][]string {
	t.Helper()
	rows, err := csv.NewReader(strings.NewReader(text)).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	return rows[1:]
}

// marked returns one column of what mark prints.
func marked(t *testing.T, homework, form, column string) (cells []string) {
	t.Helper()
	out := newTerminal(t, map[string]string{"form.csv": form}).run("mark " + homework + " form.csv --format json")
	var rows []map[string]string
	if err := json.Unmarshal([]byte(out), &rows); err != nil {
		t.Fatal(err)
	}
	for _, row := range rows {
		cells = append(cells, row[column])
	}
	return cells
}

func assigned(t *testing.T, homework string) (links, key string) {
	t.Helper()
	term := newTerminal(t, map[string]string{"roster.csv": roster})
	links = term.run("assign " + homework + " roster.csv --key key.csv --format csv --page https://example.org/art/")
	return links, string(term.read("key.csv"))
}

func TestEachKeyPassesAndEachUntouchedLinkFails(t *testing.T) {
	for _, file := range lessons.Challenges() {
		links, key := assigned(t, file.Name)
		got := fmt.Sprint(marked(t, file.Name, key, "verdict"), marked(t, file.Name, links, "verdict"))
		if want := "[pass pass pass pass] [fail fail fail fail]"; got != want {
			t.Errorf("%s: got %s, want %s", file.Name, got, want)
		}
	}
}

func TestNumbersComeFromTheNameAlone(t *testing.T) {
	links, _ := assigned(t, "fewest-boxes")
	want := rowsOf(t, links)
	other := "Class list;;\r\nStudent;Room;Note\r\n\r\ndee;9;\r\nC\u0327ELIK;9;\r\nBO;9;\r\n ana  ruiz ;9;\r\n"
	got := rowsOf(t, newTerminal(t, map[string]string{"r.csv": other}).run("assign fewest-boxes r.csv --format csv --page https://example.org/art/"))
	points := map[string]bool{}
	for i, row := range want {
		points[regexp.MustCompile(`vectors=[^&]*`).FindString(row[2])] = true
		if got[len(got)-1-i][3] != row[2] {
			t.Errorf("%s has two links:\n%s\n%s", row[0], row[2], got[len(got)-1-i][3])
		}
	}
	if len(points) != len(want) {
		t.Errorf("%d students have %d sets of points", len(want), len(points))
	}
	// Homework that was set with one release must be marked by the next.
	if !strings.Contains(want[1][2], "seed=520910395849000&rho=0.67&alpha=0.1&vectors=0.4+0.5%3B+0.9+0.9%3B+0.5+0.7") {
		t.Errorf("Bo's link has changed to %s", want[1][2])
	}
}

func TestCopiesAndOthersLinksAreNamed(t *testing.T) {
	position := regexp.MustCompile(`&at=\d+`)
	for _, homework := range []string{"fewest-boxes", "sonars-alone"} {
		_, key := assigned(t, homework)
		rows := rowsOf(t, key)
		ana := rows[0][4]
		further := position.ReplaceAllString(ana, "&at=999999&paused=1")
		form := "Timestamp,Your group,Who,Paste it here\n" + strings.Join([]string{
			"2027/01/04,1,ana ruiz," + ana,
			"2027/01/04,1,Bo," + further,
			"2027/01/04,2,Çelik,",
			"2027/01/04,2,Dee,#v=2&lab=games",
			"2027/01/05,1,Ana Ruiz," + ana,
			"2027/01/05,2,Dee," + rows[2][4],
			"2027/01/05,2,Dee," + rows[3][4] + "&rho=x&mines=x",
		}, "\n")
		got := [][]string{marked(t, homework, form, "verdict"), marked(t, homework, form, "same_as")}
		want := [][]string{{"pass", "fail", "error", "error", "pass", "fail", "error"}, {"", "ana ruiz", "", "", "", "", ""}}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("%s (-want +got):\n%s", homework, diff)
		}
		reasons := marked(t, homework, form, "reason")
		if !strings.Contains(reasons[1], "link of ana ruiz") || !strings.Contains(reasons[5], "link of Çelik") {
			t.Errorf("%s: got %q", homework, reasons)
		}
	}
}

func TestTheHomeworkInTheManual(t *testing.T) {
	page, err := os.ReadFile("../../docs/homework.md")
	if err != nil {
		t.Fatal(err)
	}
	text := regexp.MustCompile("(?s)challenge: .*?```").FindString(string(page))
	term := newTerminal(t, map[string]string{"roster.csv": roster, "own.lesson": strings.TrimSuffix(text, "```")})
	links := term.run("assign own.lesson roster.csv --key key.csv --format csv")
	if marks := term.run("mark own.lesson key.csv --format csv"); strings.Count(marks, ",pass,") != 4 || !strings.Contains(links, "&script=") {
		t.Errorf("got %s", marks)
	}
}

func TestBadHomeworkInputIsNamed(t *testing.T) {
	term := newTerminal(t, map[string]string{
		"roster.csv": roster, "twice.csv": "Name\nAna\nBo\nANA\n", "blank.csv": "Name,Group\nAna,1\n,2\n", "header.csv": "Name,Group\n",
	})
	for line, want := range map[string]string{
		"assign fewest-boxes":                             "HOMEWORK ROSTER",
		"assign fewest roster.csv":                        "one of fewest-boxes",
		"assign vigilance roster.csv":                     `no "goal:"`,
		"assign fewest-boxes twice.csv":                   "lines 2 and 4",
		"assign fewest-boxes blank.csv":                   "line 3 has nothing",
		"assign fewest-boxes header.csv":                  "no students",
		"assign fewest-boxes roster.csv --key roster.csv": "replace an input",
		"mark fewest-boxes roster.csv":                    "no column holds links",
	} {
		if _, err := term.try(line); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", line, err, want)
		}
	}
}

func TestAssignWarnsOfANameThatWasTakenAsTheHeaderInEveryFormat(t *testing.T) {
	for _, format := range []string{"csv", "json"} {
		var stderr strings.Builder
		cmd := assignCommand(all.Labs)
		cmd.SetArgs([]string{"look-alikes", "-", "--format", format})
		cmd.SetIn(strings.NewReader("Ana\nBo\n"))
		cmd.SetOut(io.Discard)
		cmd.SetErr(&stderr)
		if err := cmd.Execute(); err != nil || !strings.Contains(stderr.String(), `"Ana" in line 1`) {
			t.Errorf("%s: got %q and %v", format, stderr.String(), err)
		}
	}
}
