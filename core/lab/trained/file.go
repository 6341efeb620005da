// Package trained reads and writes model files: what a lab has learned from a table, without the rows.
//
// A saved run is opened by playing it again. A model file is opened at once: its text becomes the
// value of [Setting], and the lab starts from the weights in it. Any table that the run has besides
// is learned on top of them.
package trained

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"github.com/resonance/resonance/core/internal/longjson"
	"github.com/resonance/resonance/core/internal/recent"
	"github.com/resonance/resonance/core/lab"
	"github.com/resonance/resonance/core/param"
	"github.com/resonance/resonance/core/turns"
)

const (
	format = "resonance model"
	// MaxBytes is the size of the largest model file.
	MaxBytes = 250_000_000
)

// Setting holds the text of the model file that a run starts from.
var Setting = param.Setting{
	Name:    "trained",
	Label:   "Trained model",
	Kind:    param.File,
	Max:     MaxBytes,
	Restart: true,
	Help:    "A model file to start from; a table is then learned on top of it, in its columns and bounds.",
}

// File is the content of a model file.
type File = envelope[json.RawMessage, json.RawMessage]

type envelope[S, L any] struct {
	Format   string            `json:"format"`
	Version  int               `json:"version"`
	Lab      string            `json:"lab"`
	Seed     uint64            `json:"seed"`
	Settings map[string]string `json:"settings"` // those that shape the networks
	Schema   S                 `json:"schema"`   // the names and bounds of the columns
	Learned  L                 `json:"learned"`  // in the lab's own form
}

// Content is what a lab puts into a model file. Schema and Learned are encoded as JSON.
type Content[S, L any] struct {
	Lab     string
	Seed    uint64
	Values  param.Values
	Kept    param.Table // the settings to write, none of which may hold rows
	Schema  S
	Learned L
}

// Write returns the model file.
func (c Content[S, L]) Write(pause turns.Pause) ([]byte, error) {
	file := envelope[S, L]{
		Format:   format,
		Version:  lab.Version,
		Lab:      c.Lab,
		Seed:     c.Seed,
		Settings: map[string]string{},
		Schema:   c.Schema,
		Learned:  c.Learned,
	}
	for name, value := range c.Values.Changed() {
		if _, kept := c.Kept.Find(name); kept {
			file.Settings[name] = value
		}
	}
	data, err := longjson.Marshal(file, pause)
	if err != nil {
		return nil, err
	}
	if len(data) >= MaxBytes {
		return nil, fmt.Errorf("the model takes %d bytes, and a model file holds at most %d; a lower ρ or fewer voters make it smaller", len(data), MaxBytes)
	}
	return append(data, '\n'), nil
}

// Is reports whether a text is meant as a model file, even a damaged one.
func Is(text string) bool {
	// A saved run may hold a model, but as a text, whose quotes are escaped.
	const opening = 20
	return strings.Contains(text[:min(len(text), opening)], "{") && strings.Contains(text, `"`+format+`"`)
}

// latest spares a run that starts again from reading the same file again.
var latest = recent.Cache[string, *File]{Size: 1}

// Read returns the content of a model file, which is shared and must not be changed.
func Read(text string, pause turns.Pause) (*File, error) {
	file, err := latest.Prepare(text, func() (*File, error) { return parse(text, pause) })
	if err != nil {
		return nil, Fault(err)
	}
	return file, nil
}

// ReadFor returns the model file in the settings, which must be of the named lab.
func ReadFor(lab string, v param.Values, pause turns.Pause) (*File, error) {
	file, err := Read(v.Text(Setting), pause)
	if err == nil && file.Lab != lab {
		return nil, Fault(fmt.Errorf("this model is for %.40q, not for %s", file.Lab, lab))
	}
	return file, err
}

func parse(text string, pause turns.Pause) (*File, error) {
	file, err := longjson.Unmarshal[File](pause.Bytes(strings.TrimPrefix(text, "\ufeff")), pause)
	switch {
	case file.Format != format && !Is(text):
		return nil, errors.New("this is not a Resonance model file")
	case file.Version > lab.Version:
		return nil, fmt.Errorf("the model was written in format %d by a newer release; this one reads format %d", file.Version, lab.Version)
	case err != nil:
		return nil, fmt.Errorf("the model file is cut short or damaged: %w", err)
	case file.Schema == nil || file.Learned == nil:
		return nil, errors.New("the model file lacks its schema or its weights")
	}
	return &file, nil
}

// Fault puts the blame for an error on the model file.
func Fault(err error) error {
	return &param.ContentError{Setting: Setting.Name, Err: err}
}
