package games_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"math/big"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/resonance/resonance/core/lab"
	"github.com/resonance/resonance/core/lab/games"
	"github.com/resonance/resonance/core/param"
	"github.com/resonance/resonance/core/report"
)

func solveText(t testing.TB, text string) (*games.SolveReport, error) {
	s := begin(t, 1, "game=solve")
	if err := s.Set("file", text); err != nil {
		return nil, err
	}
	for s.Step() {
	}
	return s.Model().Report().(*games.SolveReport), nil
}

func TestMatrixGamesMatchTheReference(t *testing.T) {
	reference, err := os.ReadFile("../../../testdata/games/matrix_games.json")
	if err != nil {
		t.Fatal(err)
	}
	solved, err := solveText(t, string(reference))
	if err != nil {
		t.Fatal(err)
	}
	printed, err := json.Marshal(solved)
	var got, want struct{ Games []map[string]any }
	if err := errors.Join(err, json.Unmarshal(printed, &got), json.Unmarshal(reference, &want)); err != nil || len(got.Games) != 6 {
		t.Fatalf("got %d games, want 6 (%v)", len(got.Games), err)
	}
	for i, game := range got.Games {
		advice := game["correlated"].(map[string]any)
		for _, added := range []string{"values", "values_exact", "p_exact"} {
			delete(advice, added)
		}
		if advice["p_unique"] == false {
			advice["p"] = want.Games[i]["correlated"].(map[string]any)["p"]
		}
		for key, value := range want.Games[i] {
			if diff := cmp.Diff(value, game[key], cmpopts.EquateApprox(0, 1e-9)); diff != "" {
				t.Errorf("%s, %s (-want +got):\n%s", game["name"], key, diff)
			}
		}
	}
	if again, err := solveText(t, string(printed)); err != nil || again.Digest != solved.Digest {
		t.Errorf("the solutions do not read back as the same games: %v", err)
	}
}

func TestEqualPayoffsMakeEveryCellAnEquilibrium(t *testing.T) {
	r, err := solveText(t, `{"A": [[2, 2, 2], [2, 2, 2]], "B": [[2, 2, 2], [2, 2, 2]]}`)
	if err != nil {
		t.Fatal(err)
	}
	if s := r.Games[0]; s.Equilibria() != 6 || !s.Nash.Ranges || !s.TieDecides(s.Led(s.Order)) || s.Advice.Unique {
		t.Errorf("got %+v with %+v, want six equilibria and nothing unique", s.Nash, s.Advice)
	}
}

var badFiles = map[string]string{
	" ":                                      "there is no game in it",
	`{"games": []}`:                          "there is no game in it",
	"\x00\x01PK":                             "line 1 is not valid JSON",
	"{\n\"games\": [\n{,":                    "line 3 is not valid JSON",
	`{“A”: [[1]]}`:                           "curly quotation mark",
	`{"games": 3}`:                           `a list of them under "games"`,
	`[7]`:                                    "game 1: it must be an object",
	`{"name": 5, "A": [[1]], "B": [[1]]}`:    "but name is not",
	`{"name": "x", "A": [[1]]}`:              `game 1 ("x"): the payoff matrix B is missing`,
	`{"A": [1, 2], "B": [[1]]}`:              "A must be a list of rows",
	`{"A": [[]], "B": [[]]}`:                 "A must be a list of rows",
	`{"A": [[1, 2], [3]], "B": [[1]]}`:       "A is ragged: row 2 has length 1, but row 1 has length 2",
	`{"A": [[1, 2]], "B": [[1, "two"]]}`:     `B, row 1, column 2: a payoff must be a number or a fraction such as 1/3, from -1e9 to 1e9, not two`,
	`{"A": [[null]], "B": [[1]]}`:            "A, row 1, column 1",
	`{"A": [[1e999]], "B": [[1]]}`:           "A, row 1, column 1",
	`{"A": [[1, 2]], "B": [[1], [2]]}`:       "A is 1 by 2 and B is 2 by 1",
	`{"rows":["a","b"],"A":[[1]],"B":[[1]]}`: `"rows" has 2 names, but the matrices have 1 rows`,

	`{"A": [[1` + strings.Repeat(",1", 20) + `]]}`: "at most 20 actions",
	`[{}` + strings.Repeat(",{}", 5000) + `]`:      "at most 5000",

	`{"A": [["1/0"]], "B": [[1]]}`:                                "not 1/0",
	`{"A": [[1e-999999999]], "B": [[1]]}`:                         "A, row 1, column 1",
	`{"actions": [2], "payoffs": [[1, 2]]}`:                       "from 2 to 12 players",
	`{"actions": [2, 0], "payoffs": [[], []]}`:                    "player 2 has 0 actions",
	`{"actions": [20, 20, 20, 2]}`:                                "16000 joint actions",
	`{"payoffs": [[1], [1]]}`:                                     "actions must say",
	`{"actions": [1, 2, 1], "payoffs": [[1, 2]]}`:                 "for each of the 3 players",
	`{"actions": [1, 2], "payoffs": [[1, 2], [1]]}`:               "player 2 has 1 payoffs, but there are 2",
	`EFG 2 R "tree" { "a" "b" }`:                                  "convert it to an .nfg file",
	`NFG 1 R "x" { "a" "b" } { 2 1 } 1 2`:                         "ends after 1 of the 2 joint actions",
	`NFG 1 R "x" { "a" "b" } { 1 1 } 1`:                           "ends where the payoff of player 2 should come",
	`NFG 1 R "x" { "a" "b" } { 1 1 } 1,5 2`:                       "write 1.5 and not 1,5",
	`NFG 1 R "x" { "a" "b" } { 1 1 } 1 2 3`:                       "more after the last",
	`NFG 1 R "x" { "a" "b" } { 1 } 1 2`:                           "names 2 players, but has actions for 1",
	`NFG 1 R "x" { "a" "b } { 1 1 } 1 2`:                          "never closed",
	"NFG 1 R \"x\" { \"a\" \"b\" } { 1 1 }\n{ { \"\" 1, 2 } }\n2": "line 3: there is no outcome 2",
}

func TestBadFilesAreRefusedWithTheCause(t *testing.T) {
	for text, want := range badFiles {
		_, err := solveText(t, text)
		if content, ok := errors.AsType[*param.ContentError](err); !ok || !strings.Contains(content.Error(), want) {
			t.Errorf("%.50q: got %v, want %q", text, err, want)
		}
	}
}

func TestEditsAreSolvedAndReplayed(t *testing.T) {
	s := begin(t, 1, "game=solve matrix=2")
	before := s.Model().(*games.Collection)
	// With betrayal paying less, keeping silent together becomes an equilibrium.
	less, _ := games.ParsePayoff("7/3")
	trust := before.Matrix(1).WithPayoff(0, 2, less).WithPayoff(1, 1, less)
	for i, m := range []*games.Matrix{before.Matrix(0).WithSize([]int{1, 3}), trust} {
		file, err := s.Model().(*games.Collection).FileWith(i, m)
		if err := errors.Join(err, s.Set("file", file)); err != nil {
			t.Fatal(err)
		}
	}
	was := before.Report().(*games.SolveReport)
	now := s.Model().Report().(*games.SolveReport)
	if now.Games[1].Equilibria() != 3 || was.Games[1].Equilibria() != 1 || now.Digest == was.Digest {
		t.Errorf("got %d equilibria after %d, want 3 after 1, and another digest", now.Games[1].Equilibria(), was.Games[1].Equilibria())
	}
	if got := fmt.Sprint(now.Games[0].Payoffs[0]); got != "[6 2 0]" {
		t.Errorf("got the resized payoffs %s, want [6 2 0]", got)
	}
	wantReplay(t, s)
}

func printed(t *testing.T, text string) string {
	t.Helper()
	solved, err := solveText(t, text)
	if err != nil {
		t.Fatal(err)
	}
	data, err := json.Marshal(solved)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// A payoff of -1e9 beside single digits once let a player gain 2.3 by disobeying.
func TestPrintedAdviceHoldsExactlyBesideALargePenalty(t *testing.T) {
	file, err := os.ReadFile("../../../testdata/games/large-penalty.json")
	if err != nil {
		t.Fatal(err)
	}
	var result struct {
		Games []struct {
			A, B       [3][3]int64
			Correlated struct {
				P [3][3]*big.Rat `json:"p_exact"`
			}
		}
	}
	if err := json.Unmarshal([]byte(printed(t, string(file))), &result); err != nil || len(result.Games) != 4 {
		t.Fatalf("got %d games, want 4 (%v)", len(result.Games), err)
	}
	for i, g := range result.Games {
		for pair := range 9 {
			advised := pair / 3
			taken := pair % 3
			var row, column, term big.Rat
			for other := range 3 {
				row.Add(&row, term.Mul(g.Correlated.P[advised][other], big.NewRat(g.A[taken][other]-g.A[advised][other], 1)))
				column.Add(&column, term.Mul(g.Correlated.P[other][advised], big.NewRat(g.B[other][taken]-g.B[other][advised], 1)))
			}
			if row.Sign() > 0 || column.Sign() > 0 {
				t.Errorf("game %d: taking %d for %d gains %v or %v", i+1, taken, advised, &row, &column)
			}
		}
	}
}

func TestPayoffsMeanExactlyWhatIsWritten(t *testing.T) {
	for text, want := range map[string]string{
		`{"A": [["1/3", 0], [0, "2/3"]], "B": [[0, 0.1], [0.2, 0]]}`:   `"exact":{"x":["2/3","1/3"],"y":["2/3","1/3"],"values":["2/9","1/15"]}`,
		`{"name": "1/2 \" 1/2", "A": [[1/3, -2 / 6]], "B": [[0, 1]]}`:  `"name":"1/2 \" 1/2","A":[["1/3","-1/3"]]`,
		`{"A": [[1], [1.00000000000000000001]], "B": [[5], [0]]}`:      `"pure_nash":[[1,0]]`,
		`{"actions": [1.0, "1"], "payoffs": [["010/020"], [" 1e-3"]]}`: `"total_exact":"501/1000"`,
	} {
		if got := printed(t, text); !strings.Contains(got, want) {
			t.Errorf("%s gives %s, want %s in it", text, got, want)
		}
	}
}

// One game of three players, in each form that a file can have.
const (
	threeInJSON     = `{"name": "T", "actions": [2, 1, 2], "payoffs": [[1, 3, 2, 0], [0, "1/2", 0, 0], [5, 4, 1, 0]]}`
	threeByPayoffs  = "NFG 1 R \"T\"\r\n{ \"P\" \"Q\" \"R\" } { 2 1 2 }\r\n\r\n1 0 5  2 0 1  3 0.5 4  0 0 0\r\n"
	threeByOutcomes = `NFG 1 D "T" {"P" "Q" "R"} {{"up" "a \"b\""} {"only"} {"in" "out"}} "a note"
{ { "" 3, 1/2, 4 } { "first" 1,0,5 } { "" 2 0 1 } }
2 3 1 0`
)

func TestEveryFormOfAGameOfThreeGivesTheSameSolutions(t *testing.T) {
	const want = `"hierarchy":{"order":[0,1,2],"actions":[1,0,0],"values":[2,0,1],"values_exact":["2","0","1"],"unique":true},` +
		`"pure_nash":[[1,0,0]],"correlated":{"total":3,`
	for _, text := range []string{threeInJSON, threeByPayoffs, threeByOutcomes} {
		got := printed(t, text)
		if !strings.Contains(got, want) || printed(t, got) != got {
			t.Errorf("%s gives %s, want %s in it, and the same when that is read back", text, got, want)
		}
	}
	if got := printed(t, threeByOutcomes); !strings.Contains(got, `"note":"a note","players":["P","Q","R"],"labels":[["up","a \"b\""]`) {
		t.Errorf("the names are lost: %s", got)
	}
}

func TestTheOrderOfCommitmentsCanBeChosen(t *testing.T) {
	s := begin(t, 1, "game=solve order=3")
	if err := s.Set("file", threeInJSON); err != nil {
		t.Fatal(err)
	}
	if got, want := encode(t, s.Model()), `"order":[2,0,1],"actions":[0,0,1]`; !strings.Contains(got, want) {
		t.Errorf("got %s, want %s in it", got, want)
	}
}

func TestALargeGameIsSolvedInManyStepsThatAllShowProgress(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	file, _ := json.Marshal(map[string]any{"actions": []int{20, 20}, "payoffs": [][]int{random.Perm(400), random.Perm(400)}})
	steps := func(helped bool) int {
		s := begin(t, 1, "game=solve file="+string(file))
		c := s.Model().(*games.Collection)
		for before := 0.0; s.Step(); before = c.Progress() {
			if c.Progress() <= before {
				t.Fatalf("step %d leaves the progress at %v", s.Steps(), before)
			}
			if helped {
				c.Work(0)
				c.Work(0)
			}
		}
		return s.Steps()
	}
	if alone, helped := steps(false), steps(true); alone < 20 || helped != alone {
		t.Errorf("got %d steps, and %d with the screen working too; want many, and the same", alone, helped)
	}
}

func wantReplay(t *testing.T, s *lab.Session) {
	t.Helper()
	link, err := lab.Catalog{games.Lab}.ReadLink(s.Run().Link())
	if err != nil {
		t.Fatal(err)
	}
	replay, err := lab.Start(link.Run)
	if err != nil {
		t.Fatal(err)
	}
	replay.Seek(link.Steps)
	if got, want := encode(t, replay.Model()), encode(t, s.Model()); got != want {
		t.Errorf("%s replays as\n%.400s, want\n%.400s", s.Run().Link(), got, want)
	}
}

// encode returns all that a model reports. It fails on NaN, which JSON cannot hold.
func encode(t testing.TB, m lab.Model) string {
	t.Helper()
	r := m.Report()
	text, err := json.Marshal([]any{r, r.Figures(), r.Plot(), len(r.Sheet().Rows)})
	learned, err2 := m.Learned()
	if err := errors.Join(err, err2); err != nil {
		t.Fatal(err)
	}
	return string(text) + string(learned)
}

func FuzzReadMatrices(f *testing.F) {
	f.Add(`{"games": [{"name": "x", "rows": ["a", "b"], "A": [[3, -1], [-2, 1e9]], "B": [[-3, 1e-7], [2, -1]]}]}`)
	f.Add(threeInJSON)
	f.Add(threeByPayoffs)
	f.Add(threeByOutcomes)
	f.Add(`{"A": [[0, 1, 2], [2, 0, 1], [1, 2, 0]], "B": [[0, 2, 1], [1, 0, 2], [2, 1, 0]]}`)
	for text := range badFiles {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		s := begin(t, 1, "game=solve")
		if err := s.Set("file", text); err != nil {
			if strings.Contains(err.Error(), "\n") {
				t.Errorf("the message is not one line: %q", err)
			}
			return
		}
		encode(t, s.Model())
		written, _ := s.Model().Learned()
		if again, err := solveText(t, string(written)); err != nil || again.Digest != s.Model().Digest() {
			t.Errorf("%s does not read back: %v", written, err)
		}
	})
}

func TestAReportNotesThatItsSolutionsAreNotAll(t *testing.T) {
	solved, err := solveText(t, `{"games": [{"name": "flat", "A": [[0, 0], [0, 0]], "B": [[0, 0], [0, 0]]}]}`)
	if err != nil {
		t.Fatal(err)
	}
	noted, ok := games.Lab.Summarize([]report.Report{solved}).(report.Noted)
	if !ok || !strings.Contains(strings.Join(noted.Notes(), " "), `"flat": Ties make whole ranges`) {
		t.Errorf("got %v, want a note on the ranges of equilibria", noted)
	}
}
