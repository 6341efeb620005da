package dataset

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"

	"github.com/resonance/resonance/core/lab"
	"github.com/resonance/resonance/core/report"
	"github.com/resonance/resonance/core/turns"
)

// Account is the part of a report that both labs give alike.
type Account struct {
	Trace      Key           `json:"trace,omitempty"`
	Understood []string      `json:"notes,omitempty"`
	Digest     string        `json:"digest"`
	Curve      report.Series `json:"-"`

	repeats int // how many runs it joins, if they all went alike
}

// Account returns that of a run on this set. A model that fills takes the mean for an unknown value.
func (s *Set) Account(digest string, curve report.Series, fills bool) Account {
	a := Account{Understood: s.Notes, Digest: digest, Curve: curve}
	if fills && (s.Train.unknown > 0 || s.Test != nil && s.Test.unknown > 0) {
		const note = "This model cannot leave a value unknown, so each such cell was read as the mean of its column in the training rows."
		a.Understood = append(slices.Clip(s.Notes), note)
	}
	return a
}

// Join returns the account of several runs. It moves the first run's answer key and notes there,
// and drops those of the others.
func Join[R any](runs []R, accountOf func(*R) *Account) Account {
	all := *accountOf(&runs[0])
	digests := make([]string, len(runs))
	curves := make([]report.Series, len(runs))
	for i := range runs {
		run := accountOf(&runs[i])
		digests[i] = run.Digest
		curves[i] = run.Curve
		run.Trace = nil
		run.Understood = nil
	}
	all.Digest = lab.JoinDigests(digests, func(digest string) string { return digest })
	all.Curve = report.Mean(curves)
	if len(slices.Compact(digests)) == 1 {
		all.repeats = len(runs)
	}
	return all
}

// Repetition warns if several runs gave one result, and names the settings that would part them.
func (a Account) Repetition(remedies string) []string {
	if a.repeats < 2 {
		return nil
	}
	return []string{fmt.Sprintf("All %d runs repeat the same result, because nothing here depends on the seed; %s would make them differ.", a.repeats, remedies)}
}

// Learned describes trained networks so that another program can use them. The means are those that
// stand for unknown values, or nil.
func Learned(s *Set, means Means, pause turns.Pause, networks ...json.Marshaler) (json.RawMessage, error) {
	head, err := json.Marshal(struct {
		Features []Feature `json:"features"`
		Classes  []string  `json:"classes,omitempty"`
		Means    Means     `json:"means,omitempty"`
	}{s.Features, s.Classes[:s.Taught], means})
	if err != nil {
		return nil, err
	}
	head = append(bytes.TrimSuffix(head, []byte("}")), `,"networks":`...)
	text, err := lab.AppendList(head, networks, pause)
	return append(text, '}'), err
}
