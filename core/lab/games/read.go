package games

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"strings"

	"github.com/resonance/resonance/core/internal/longjson"
	"github.com/resonance/resonance/core/turns"
)

// The limits of a file of matrix games. The Q-values of four agents on the grid fit.
const (
	mostBytes = 16 << 20
	mostGames = 5000
)

// ReadMatrices reads one of Gambit's .nfg files, or JSON: {"games": [GAME, …]}, or that list alone,
// or one game alone. It ignores keys that it does not know, so it also reads its own solutions back.
func ReadMatrices(text string) ([]*Matrix, error) { return readMatrices(text, nil) }

func readMatrices(text string, pause turns.Pause) ([]*Matrix, error) {
	start := strings.ToUpper(fmt.Sprintf("%.4s", strings.TrimSpace(text)))
	switch strings.TrimSpace(start) {
	case "EFG":
		return nil, errors.New("it is a game tree in Gambit's .efg format; convert it to an .nfg file first")
	case "NFG":
		m, err := readNFG(text)
		if err != nil {
			return nil, err
		}
		m.Name = cmp.Or(m.Name, "game 1")
		return []*Matrix{m}, m.checkFractions()
	}
	return readJSON(text, pause)
}

func readJSON(text string, pause turns.Pause) ([]*Matrix, error) {
	entries, err := splitGames(text, pause)
	switch {
	case err != nil:
		return nil, err
	case len(entries) == 0:
		return nil, errors.New(`there is no game in it; a game reads {"name": "…", "A": [[3, 0], [5, 1]], "B": [[3, 5], [0, 1]]}`)
	case len(entries) > mostGames:
		return nil, fmt.Errorf("it has %d games, and at most %d are solved at once", len(entries), mostGames)
	}
	matrices := make([]*Matrix, len(entries))
	for i, raw := range entries {
		var e entry
		place := fmt.Sprint("game ", i+1)
		m, err := e.read(raw)
		if err != nil && e.Name != "" {
			place += fmt.Sprintf(" (%.40q)", e.Name)
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", place, err)
		}
		m.Name = cmp.Or(m.Name, place)
		matrices[i] = m
		pause.Here()
	}
	return matrices, nil
}

func splitGames(text string, pause turns.Pause) ([]json.RawMessage, error) {
	if strings.TrimSpace(text) == "" {
		return nil, nil
	}
	data := []byte(text)
	file, err := readContainer(data, pause)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok && bytes.HasSuffix(data[:syntax.Offset], []byte("/")) {
		data = quoteFractions(data, pause)
		file, err = readContainer(data, pause)
	}
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		at := max(syntax.Offset-1, 0)
		line := 1 + strings.Count(string(data[:at]), "\n")
		if strings.HasPrefix(string(data[at:]), "“") {
			err = errors.New(`it has a curly quotation mark, where JSON needs a straight one (")`)
		}
		return nil, fmt.Errorf("line %d is not valid JSON: %w", line, err)
	}
	if err != nil {
		return nil, errors.New(`it must hold one game, or a list of them under "games"`)
	}
	if file.Games == nil && (file.A != nil || file.B != nil || file.Actions != nil || file.Payoffs != nil) {
		return []json.RawMessage{data}, nil
	}
	return file.Games, nil
}

// container is a file with its games still unread.
type container struct {
	Games                  []json.RawMessage
	A, B, Actions, Payoffs json.RawMessage
}

func readContainer(data []byte, pause turns.Pause) (container, error) {
	if !bytes.HasPrefix(bytes.TrimSpace(data), []byte("[")) {
		return longjson.Unmarshal[container](data, pause)
	}
	games, err := longjson.Unmarshal[[]json.RawMessage](data, pause)
	return container{Games: games}, err
}

// JSON wants a fraction in quotes, but people write 1/3 bare. Strings are matched too, to be skipped.
var stringOrFraction = regexp.MustCompile(`"(?:[^"\\]|\\.)*"|-?\d+ */ *\d+`)

func quoteFractions(data []byte, pause turns.Pause) []byte {
	const matchesPerTurn = 16
	matches := 0
	return stringOrFraction.ReplaceAllFunc(data, func(match []byte) []byte {
		pause.Every(matchesPerTurn, matches)
		matches++
		if match[0] == '"' {
			return match
		}
		return fmt.Appendf(nil, "%q", match)
	})
}
