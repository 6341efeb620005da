package lab

import (
	"fmt"
	"slices"
	"unicode/utf8"

	"github.com/resonance/resonance/core/param"
	"github.com/resonance/resonance/core/turns"
)

// Seed is the setting that every lab has. Its limit keeps seeds exact in JavaScript.
var Seed = param.Setting{
	Name: "seed", Label: "Seed", Kind: param.Whole, Default: "1", Max: 1e15, Restart: true,
	Help: "Decides everything random: the same seed and settings give the same run.",
}

// Run is everything needed to play a run again, up to the step that it had reached.
type Run struct {
	Lab      *Lab
	Seed     uint64
	Settings param.Values // as they were at the start
	Changes  []Change     // in the order in which they were made
	Steps    int
}

// Change is a setting moved or an edit made, after Step steps.
type Change struct {
	Step  int    `json:"step"`
	Name  string `json:"name"`
	Value string `json:"value"`
}

// NewRun returns the lab's run with the default seed and settings.
func (l *Lab) NewRun() Run {
	return Run{Lab: l, Seed: 1, Settings: l.Settings.Defaults()}
}

// Public returns the run as it goes into files and links, and says which of the user's own data it holds.
func (r Run) Public() (public Run, holds string) {
	if r.Lab.Redact == nil {
		return r, ""
	}
	r.Changes = slices.Clone(r.Changes)
	return r.Lab.Redact(r)
}

// Prepare reads the run's files ahead, so that Start is quick.
func (r Run) Prepare(pause turns.Pause) {
	if r.Lab.Prepare != nil {
		r.Lab.Prepare(r.Seed, r.Settings, pause)
	}
}

func (r Run) bulk() int {
	size := 0
	for _, value := range r.Settings.Changed() {
		size += len(value)
	}
	for _, c := range r.Changes {
		size += len(c.Name) + len(c.Value)
	}
	return size
}

// IsEdit reports whether a change is an edit of the model, as opposed to a setting.
func (r Run) IsEdit(c Change) bool {
	_, isSetting := r.Lab.Settings.Find(c.Name)
	return !isSetting
}

// add appends a change from outside, after checking what can be checked without playing the run.
func (r *Run) add(c Change) error {
	if c.Step < 0 || len(r.Changes) > 0 && c.Step < r.Changes[len(r.Changes)-1].Step {
		return fmt.Errorf("the change of %.40q at step %d is out of order", c.Name, c.Step)
	}
	if !utf8.ValidString(c.Name) || !utf8.ValidString(c.Value) {
		return fmt.Errorf("the change of %.40q at step %d is not UTF-8 text", c.Name, c.Step)
	}
	if s, ok := r.Lab.Settings.Find(c.Name); ok {
		if s.Restart {
			return fmt.Errorf("%s cannot change in the middle of a run", c.Name)
		}
		value, err := s.Parse(c.Value)
		if err != nil {
			return err
		}
		c.Value = value
	}
	r.Changes = append(r.Changes, c)
	return nil
}
