package games_test

import (
	"encoding/json"
	"errors"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/resonance/resonance/core/bimatrix"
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
		delete(advice, "values")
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
	if s := r.Games[0]; len(s.Nash) != 6 || !s.NashRanges || s.RowLeads.Unique || s.Correlated.Total != 4 || s.Correlated.Unique {
		t.Errorf("got %+v with %+v, want six equilibria and nothing unique", s, s.Correlated)
	}
}

var badFiles = map[string]string{
	" ":                                      "there is no game in it",
	`{"games": []}`:                          "there is no game in it",
	"\x00\x01PK":                             "line 1 is not valid JSON",
	"{\n\"games\": [\n{,":                    "line 3 is not valid JSON",
	`{"games": 3}`:                           `a list of them under "games"`,
	`[7]`:                                    "game 1: it must be an object",
	`{"name": 5, "A": [[1]], "B": [[1]]}`:    "but name is not",
	`{"name": "x", "A": [[1]]}`:              `game 1 ("x"): the payoff matrix B is missing`,
	`{"A": [1, 2], "B": [[1]]}`:              "A must be a list of rows",
	`{"A": [[]], "B": [[]]}`:                 "A must be a list of rows",
	`{"A": [[1, 2], [3]], "B": [[1]]}`:       "A is ragged: row 2 has length 1, but row 1 has length 2",
	`{"A": [[1, 2]], "B": [[1, "two"]]}`:     `B, row 1, column 2: a payoff must be a number from -1e9 to 1e9, not "two"`,
	`{"A": [[null]], "B": [[1]]}`:            "A, row 1, column 1",
	`{"A": [[1e999]], "B": [[1]]}`:           "A, row 1, column 1",
	`{"A": [[1, 2]], "B": [[1], [2]]}`:       "A is 1 by 2 and B is 2 by 1",
	`{"rows":["a","b"],"A":[[1]],"B":[[1]]}`: `"rows" has 2 names, but the matrices have 1 rows`,

	`{"A": [[1` + strings.Repeat(",1", 20) + `]]}`: "at most 20 actions",
	`[{}` + strings.Repeat(",{}", 1000) + `]`:      "at most 1000",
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
	trust := before.Matrix(1).WithPayoff(bimatrix.Row, bimatrix.Cell{1, 0}, 2).WithPayoff(bimatrix.Column, bimatrix.Cell{0, 1}, 2)
	for i, m := range []games.Matrix{before.Matrix(0).WithActions(bimatrix.Column, 3).WithActions(bimatrix.Row, 1), trust} {
		file, err := s.Model().(*games.Collection).FileWith(i, m)
		if err := errors.Join(err, s.Set("file", file)); err != nil {
			t.Fatal(err)
		}
	}
	after := s.Model().(*games.Collection)
	if got, was := len(after.Solved(after.Shown()).Nash), len(before.Solved(1).Nash); got != 3 || was != 1 || after.Digest() == before.Digest() {
		t.Errorf("got %d equilibria after %d, want 3 after 1, and another digest", got, was)
	}
	if diff := cmp.Diff([][]float64{{6, 2, 0}}, after.Solved(0).A); diff != "" {
		t.Errorf("resized (-want +got):\n%s", diff)
	}
	wantReplay(t, s)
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
