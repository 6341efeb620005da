package games

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/resonance/resonance/core/bimatrix"
)

// The limits of a file of matrix games.
const (
	mostBytes   = 8 << 20
	mostGames   = 1000
	MostActions = 20 // for each player
	MostPayoff  = 1e9
)

// entry is a game as read, with its payoffs still to be checked one by one.
type entry struct {
	Name, Note    string
	Rows, Columns []string
	A, B          json.RawMessage
}

// ReadMatrices reads {"games": [{"name": …, "A": [[…]], "B": [[…]]}, …]}, or that list alone, or one
// game alone. It ignores other keys, so it also reads its own solutions back.
func ReadMatrices(text string) ([]Matrix, error) {
	entries, err := splitGames(text)
	switch {
	case err != nil:
		return nil, err
	case len(entries) == 0:
		return nil, errors.New(`there is no game in it; a game reads {"name": "…", "A": [[3, 0], [5, 1]], "B": [[3, 5], [0, 1]]}`)
	case len(entries) > mostGames:
		return nil, fmt.Errorf("it has %d games, and at most %d are solved at once", len(entries), mostGames)
	}
	matrices := make([]Matrix, len(entries))
	for i, raw := range entries {
		place := fmt.Sprint("game ", i+1)
		if matrices[i], err = readMatrix(raw); err != nil {
			if name := matrices[i].Name; name != "" {
				place += fmt.Sprintf(" (%.40q)", name)
			}
			return nil, fmt.Errorf("%s: %w", place, err)
		}
		matrices[i].Name = cmp.Or(matrices[i].Name, place)
	}
	return matrices, nil
}

func splitGames(text string) ([]json.RawMessage, error) {
	if strings.TrimSpace(text) == "" {
		return nil, nil
	}
	var file struct {
		Games []json.RawMessage
		A, B  json.RawMessage
	}
	var err error
	if strings.HasPrefix(strings.TrimSpace(text), "[") {
		err = json.Unmarshal([]byte(text), &file.Games)
	} else {
		err = json.Unmarshal([]byte(text), &file)
	}
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return nil, fmt.Errorf("line %d is not valid JSON: %w", 1+strings.Count(text[:max(syntax.Offset-1, 0)], "\n"), err)
	}
	if err != nil {
		return nil, errors.New(`it must hold one game, or a list of them under "games"`)
	}
	if file.Games == nil && (file.A != nil || file.B != nil) {
		return []json.RawMessage{json.RawMessage(text)}, nil
	}
	return file.Games, nil
}

func readMatrix(raw []byte) (Matrix, error) {
	var e entry
	err := json.Unmarshal(raw, &e)
	m := Matrix{Name: strings.TrimSpace(e.Name), Note: e.Note, Labels: [2][]string{e.Rows, e.Columns}}
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && wrong.Field != "" {
		return m, fmt.Errorf("name and note must be text, and rows and columns lists of text, but %s is not", strings.ToLower(wrong.Field))
	}
	if err != nil {
		return m, errors.New("it must be an object with the payoff matrices A and B")
	}
	a, err := readPayoffs("A", e.A)
	if err != nil {
		return m, err
	}
	b, err := readPayoffs("B", e.B)
	if err != nil {
		return m, err
	}
	if len(a) != len(b) || len(a[0]) != len(b[0]) {
		return m, fmt.Errorf("the matrices must be the same size, but A is %d by %d and B is %d by %d", len(a), len(a[0]), len(b), len(b[0]))
	}
	m.Game = bimatrix.Of(a, b)
	for p, key := range []string{"rows", "columns"} {
		if n := len(m.Labels[p]); n == 0 {
			m.Labels[p] = nil
		} else if n != m.Game.Actions[p] {
			return m, fmt.Errorf("%q has %d names, but the matrices have %d %s", key, n, m.Game.Actions[p], key)
		}
	}
	return m, nil
}

func readPayoffs(name string, raw json.RawMessage) ([][]float64, error) {
	var rows [][]json.RawMessage
	switch {
	case raw == nil:
		return nil, fmt.Errorf("the payoff matrix %s is missing", name)
	case json.Unmarshal(raw, &rows) != nil || len(rows) == 0 || len(rows[0]) == 0:
		return nil, fmt.Errorf("%s must be a list of rows, each a list of numbers, such as [[3, 0], [5, 1]]", name)
	case len(rows) > MostActions || len(rows[0]) > MostActions:
		return nil, fmt.Errorf("%s is %d by %d, and a player may have at most %d actions", name, len(rows), len(rows[0]), MostActions)
	}
	payoffs := make([][]float64, len(rows))
	for i, row := range rows {
		if len(row) != len(rows[0]) {
			return nil, fmt.Errorf("%s is ragged: row %d has length %d, but row 1 has length %d", name, i+1, len(row), len(rows[0]))
		}
		for j, cell := range row {
			x, err := ParsePayoff(string(cell))
			if err != nil {
				return nil, fmt.Errorf("%s, row %d, column %d: %w", name, i+1, j+1, err)
			}
			payoffs[i] = append(payoffs[i], x)
		}
	}
	return payoffs, nil
}

// ParsePayoff reads one payoff, from a file or as typed.
func ParsePayoff(text string) (float64, error) {
	x, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
	if err != nil || math.IsNaN(x) || math.Abs(x) > MostPayoff {
		return 0, fmt.Errorf("a payoff must be a number from -1e9 to 1e9, not %.40s", cmp.Or(strings.Join(strings.Fields(text), " "), "nothing"))
	}
	return x, nil
}
