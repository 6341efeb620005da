package all_test

import (
	"encoding/csv"
	"fmt"
	"strings"
	"testing"

	"github.com/resonance/resonance/assets/lessons"
	labs "github.com/resonance/resonance/core/lab/all"
	"github.com/resonance/resonance/core/lab/challenge"
	"github.com/resonance/resonance/core/lab/letters"
	"github.com/resonance/resonance/core/minefield"
	"github.com/resonance/resonance/render/screens/all"
	"github.com/resonance/resonance/render/shell/shelltest"
	"github.com/resonance/resonance/render/ui"
)

func said(u *shelltest.User, id string) string {
	c, _ := u.Frame.Find(id)
	return c.Label
}

func dealt(t *testing.T, text string, ticket challenge.Ticket) *challenge.Puzzle {
	t.Helper()
	c, err := challenge.New(labs.Labs, parse(t, text))
	if err != nil {
		t.Fatal(err)
	}
	p, err := c.Deal(ticket)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func push(u *shelltest.User, id string) {
	u.Click(id)
	u.Arrive()
}

// winners win each challenge with the controls that a student has.
var winners = map[string]func(u *shelltest.User, p *challenge.Puzzle){
	"fewest-boxes": func(u *shelltest.User, p *challenge.Puzzle) {
		for point := range strings.SplitSeq(challenge.Vectors(challenge.Points(*p.Solution)), "; ") {
			push(u, "point/"+point)
		}
	},
	"look-alikes": func(u *shelltest.User, p *challenge.Puzzle) {
		size, drawings, _ := letters.Read(p.Solution.Settings.Text(letters.File))
		for _, drawing := range drawings {
			for i, pixel := range drawing {
				if pixel == 1 {
					u.Drag(u.Place("pad").At((float64(i%size.Width)+0.5)/float64(size.Width), (float64(i/size.Width)+0.5)/float64(size.Height)))
				}
			}
			push(u, "show")
			push(u, "clear")
		}
	},
	"five-rules": func(u *shelltest.User, _ *challenge.Puzzle) {
		for i, way := range []string{"←", "↖", "↑", "↗", "→"} {
			u.Choose(fmt.Sprintf("rule/%d/target", i+1), way)
			u.Choose(fmt.Sprintf("rule/%d/sonar", i+1), way+" clear")
			u.Choose(fmt.Sprintf("rule/%d/move", i+1), "go "+way)
		}
	},
	"sonars-alone": func(u *shelltest.User, p *challenge.Puzzle) {
		for _, c := range p.Moves(p.Solution.Changes) {
			push(u, "drive/"+minefield.MoveNames[c.Value[2]-'0'])
		}
	},
	"three-mines": func(u *shelltest.User, p *challenge.Puzzle) {
		for _, c := range p.Moves(p.Solution.Changes) {
			var cell ui.Point
			_, _ = fmt.Sscanf(strings.Replace(c.Value, ".", " ", 1), "%f %f", &cell.X, &cell.Y)
			u.Drag(u.Place("field").At((cell.X+0.5)/16, (cell.Y+0.5)/16))
			u.Arrive()
		}
	},
	"quick-learner": func(u *shelltest.User, _ *challenge.Puzzle) {
		u.Enter("epsilon/typed", "0")
		u.Click("lesson-run")
		for u.Stage().Playing {
			u.Wait(0.1)
		}
	},
}

func TestEachChallengeIsWonOnScreenAndItsBestIsKept(t *testing.T) {
	for _, file := range lessons.Challenges() {
		t.Run(file.Name, func(t *testing.T) {
			t.Parallel()
			u := shelltest.New("#still=1&lesson="+file.Name, all.Entries...)
			inspect := func(want bool) {
				t.Helper()
				u.Arrive()
				if won := strings.HasPrefix(said(u, "lesson-answer"), "Won"); won != want || u.Failed() {
					t.Fatalf("got %q and %q, want a win: %v", said(u, "lesson-answer"), u.Message(), want)
				}
				for _, r := range rooms {
					r.enter(u)
					for _, fault := range outOfView(u, []string{"lesson-ask", "lesson-best"}, ui.SmallPicture) {
						t.Errorf("in %v: %s", r, fault)
					}
				}
			}
			inspect(false)
			winners[file.Name](u, dealt(t, file.Text, challenge.Everyone))
			inspect(true)
			u.Reload()
			inspect(true)
			push(u, "lesson-restart")
			inspect(false)
			push(u, "lesson-best")
			u = shelltest.New(u.Host.Clipboard, all.Entries...)
			inspect(true)
		})
	}
}

func TestAControlThatAChallengeDoesNotAllowDoesNotCount(t *testing.T) {
	u := shelltest.New("#lesson=fewest-boxes", all.Entries...)
	push(u, "lesson-lab")
	u.Slide("rho", 0.1)
	u.Arrive()
	if got := said(u, "lesson-answer"); !strings.Contains(got, "does not count") || !strings.Contains(got, "rho") {
		t.Errorf("got %q", got)
	}
}

func waitForOffice(u *shelltest.User) {
	for u.Do(); said(u, "homework-progress") != ""; {
		u.Do()
	}
}

func saved(t *testing.T, u *shelltest.User, what string) [][]string {
	t.Helper()
	u.Click("homework-" + what)
	text := strings.TrimPrefix(string(u.Host.Files["fewest-boxes-"+what+".csv"]), "\ufeff")
	rows, err := csv.NewReader(strings.NewReader(text)).ReadAll()
	if err != nil || len(rows) == 0 {
		t.Fatalf("the %s are %q: %v", what, text, err)
	}
	return rows
}

func TestHomeworkIsSetDoneAndMarkedInThePage(t *testing.T) {
	teacher := shelltest.New("#paused=1", all.Entries...)
	teacher.Choose("lessons", "Set or mark homework…")
	teacher.Receive("roster.csv", []byte("Name;Group\r\nAna;1\r\nBo;1\r\nCy;2\r\n"), false, nil)
	waitForOffice(teacher)
	links := saved(t, teacher, "links")

	ana := shelltest.New(links[1][2], all.Entries...)
	ana.Arrive()
	file, _ := lessons.Find("fewest-boxes")
	winners[file.Name](ana, dealt(t, file.Text, challenge.TicketOf(ana.Stage().Seed())))
	push(ana, "lesson-best")

	form := fmt.Sprintf("Timestamp,Name,Link\n9:00,ANA,%[1]s\n9:05,Bo,%[1]s\n9:10,Cy,%s\n", ana.Host.Clipboard, links[3][2])
	teacher = shelltest.New("#paused=1", all.Entries...)
	teacher.Receive("form.csv", []byte(form), false, nil)
	waitForOffice(teacher)
	var got []string
	for _, row := range saved(t, teacher, "marks")[1:] {
		got = append(got, row[3]+" "+row[5])
	}
	if want := "[pass  fail ANA fail ]"; fmt.Sprint(got) != want {
		t.Errorf("got %q, want %s", got, want)
	}
	if faults := teacher.Inspect(); faults != nil {
		t.Error(faults)
	}
}

func TestThePageWarnsOfANameThatWasTakenAsTheHeader(t *testing.T) {
	teacher := shelltest.New("#paused=1", all.Entries...)
	teacher.Choose("lessons", "Set or mark homework…")
	teacher.Receive("roster.csv", []byte("Ana\nBo\n"), false, nil)
	waitForOffice(teacher)
	if _, ok := teacher.Frame.Find("homework-warning"); !ok {
		t.Errorf("got no warning in\n%s", teacher.Text())
	}
}
