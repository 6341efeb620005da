package lab

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"github.com/resonance/resonance/core/turns"
)

// IsSaved reports whether data is meant as a saved run, even a damaged one.
func IsSaved(data []byte) bool {
	return bytes.Contains(data[:min(len(data), 200)], []byte(`"`+fileFormat+`"`))
}

// ReadSaved reads what Session.Save wrote, and refuses a file that was cut or edited.
func (c Catalog) ReadSaved(data []byte) (Saved, error) { return c.ReadSavedInTurns(data, nil) }

// ReadSavedInTurns is ReadSaved with pauses.
func (c Catalog) ReadSavedInTurns(data []byte, pause turns.Pause) (Saved, error) {
	f, err := decodeFile(data, pause)
	switch {
	case f.Format != fileFormat && !IsSaved(data):
		return Saved{}, errors.New("this is not a saved Resonance run")
	case f.Version > Version:
		return Saved{}, fmt.Errorf("the run was saved in format %d by a newer release; this one reads format %d", f.Version, Version)
	case err != nil:
		return Saved{}, fmt.Errorf("the saved run is cut short or damaged: %w", err)
	}
	f.Learned = compact(f.Learned, pause)
	if checksum, err := f.write(pause.Writer(io.Discard)); err != nil || checksum != f.Checksum {
		return Saved{}, errors.New("the saved run was edited: its checksum does not match")
	}
	l, err := c.Find(f.Lab)
	if err != nil {
		return Saved{}, err
	}
	run := Run{Lab: l, Seed: f.Seed, Steps: f.Steps}
	err = run.restore(Stored{Version: f.Version, Settings: f.Settings, Changes: f.Changes})
	return Saved{run, f.Digest}, err
}

func decodeFile(data []byte, pause turns.Pause) (file, error) {
	// A setting may be a table of 100 MB, which is unquoted a piece at a time.
	var stored struct {
		file
		Settings map[string]json.RawMessage `json:"settings"`
	}
	decoder := json.NewDecoder(pause.Reader(bytes.NewReader(bytes.TrimPrefix(data, []byte("\ufeff")))))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&stored); err != nil {
		return stored.file, err
	}
	f := stored.file
	if _, err := decoder.Token(); !errors.Is(err, io.EOF) {
		return f, errors.New("there is more after its end")
	}
	f.Settings = map[string]string{}
	for name, quoted := range stored.Settings {
		if quoted[0] != '"' {
			return f, fmt.Errorf("the setting %.40q is not a text", name)
		}
		f.Settings[name] = unquote(quoted, pause)
	}
	return f, nil
}

// unquote returns the text of a valid JSON string.
func unquote(quoted []byte, pause turns.Pause) string {
	var text strings.Builder
	text.Grow(len(quoted))
	for rest := quoted[1 : len(quoted)-1]; len(rest) > 0; {
		pause.Here()
		end := endOfPiece(rest)
		var piece string
		_ = json.Unmarshal(fmt.Appendf(nil, `"%s"`, rest[:end]), &piece) // it is valid, as the whole is
		text.WriteString(piece)
		rest = rest[end:]
	}
	return text.String()
}

// endOfPiece cuts no letter and no escape in two, nor a pair of escapes that make one letter.
func endOfPiece(escaped []byte) (end int) {
	for end < len(escaped) {
		switch {
		case escaped[end] == '\\' && escaped[end+1] == 'u':
			end += len(`\u0000`)
		case end >= turns.PieceBytes && utf8.RuneStart(escaped[end]):
			return end
		case escaped[end] == '\\':
			end += len(`\n`)
		default:
			end++
		}
	}
	return end
}
