package lab

import (
	"bytes"
	"errors"
	"fmt"
	"io"

	"github.com/resonance/resonance/core/internal/longjson"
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
	f, err := longjson.UnmarshalStrictly[file](bytes.TrimPrefix(data, []byte("\ufeff")), pause)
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
