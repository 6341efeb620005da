package lab

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"maps"

	"github.com/resonance/resonance/core/turns"
)

const fileFormat = "resonance run"

// MostFileBytes is the size of the largest file that the playground opens, and so of a saved run.
const MostFileBytes = 256 << 20

// learnedLeftOut stands in for a network that would take a file past MostFileBytes.
const learnedLeftOut = `{"left_out":"too large for this file; replaying the run makes it again"}`

// file is a saved run. The run is what is opened; Learned is there for other programs to read.
type file struct {
	Format   string            `json:"format"`
	Version  int               `json:"version"`
	Lab      string            `json:"lab"`
	Seed     uint64            `json:"seed"`
	Settings map[string]string `json:"settings"`
	Changes  []Change          `json:"changes"`
	Steps    int               `json:"steps"`
	Digest   string            `json:"digest"`
	Learned  json.RawMessage   `json:"learned"`
	Checksum string            `json:"checksum"`
}

// Saved is a run read from a file, with the digest that it had when it was saved.
type Saved struct {
	Run
	Digest string
}

// Save returns the Public run so far, with its trained network, as one JSON document.
func (s *Session) Save() ([]byte, error) { return s.SaveInTurns(nil) }

// SaveInTurns is Save with pauses, during which the session may go on.
func (s *Session) SaveInTurns(pause turns.Pause) ([]byte, error) {
	f, size, err := s.file(pause)
	if err != nil {
		return nil, err
	}
	data := bytes.NewBuffer(make([]byte, 0, size))
	_, err = f.write(pause.Writer(data))
	return data.Bytes(), err
}

// SaveTo writes what Save returns, without ever holding all of it.
func (s *Session) SaveTo(w io.Writer) error {
	f, _, err := s.file(nil)
	if err != nil {
		return err
	}
	_, err = f.write(w)
	return err
}

// file returns the session as a file that the playground can open, and its size.
func (s *Session) file(pause turns.Pause) (file, int, error) {
	run, _ := s.Run().Public()
	f := file{
		Format:   fileFormat,
		Version:  Version,
		Lab:      run.Lab.Name,
		Seed:     run.Seed,
		Settings: maps.Collect(run.Settings.Changed()),
		Changes:  run.Changes,
		Steps:    run.Steps,
		Digest:   s.model.Digest(),
	}
	learned, err := learnedBy(s.model, pause)
	if err != nil {
		return file{}, 0, err
	}
	pause.Here()
	f.Learned = compact(learned, pause)
	size, err := f.size(pause)
	if size > MostFileBytes {
		f.Learned = json.RawMessage(learnedLeftOut)
		size, err = f.size(pause)
	}
	if size > MostFileBytes {
		err = fmt.Errorf("the saved run would take %d MB, and none over %d MB can be opened; use smaller tables", size>>20, MostFileBytes>>20)
	}
	return f, size, err
}

// Check confirms that a session which has replayed the run came to the same end.
func (saved Saved) Check(s *Session) error {
	if got := s.model.Digest(); got != saved.Digest {
		return fmt.Errorf("the saved run replays to digest %s, not to its own %s", got, saved.Digest)
	}
	return s.Faults()
}
