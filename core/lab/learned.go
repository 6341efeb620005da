package lab

import (
	"encoding/json"

	"github.com/resonance/resonance/core/internal/longjson"
	"github.com/resonance/resonance/core/turns"
)

// LongLearned is a Model whose Learned can take long. It must not step during a pause.
type LongLearned interface {
	LearnedInTurns(turns.Pause) (json.RawMessage, error)
}

// learnedBy returns what a model has learned so far, even if it goes on during a pause.
func learnedBy(m Model, pause turns.Pause) (json.RawMessage, error) {
	if _, long := m.(LongLearned); long && pause != nil {
		return m.Clone().(LongLearned).LearnedInTurns(pause)
	}
	return m.Learned()
}

// AppendList appends the networks as a JSON list, for a Model's Learned. json.Marshal would go
// through each one's text again, which takes longer than writing it does.
func AppendList(text []byte, networks []json.Marshaler, pause turns.Pause) ([]byte, error) {
	if networks == nil {
		return append(text, "null"...), nil
	}
	text = append(text, '[')
	for i, network := range networks {
		written, err := marshal(network, pause)
		if err != nil {
			return nil, err
		}
		if i > 0 {
			text = append(text, ',')
		}
		text = append(text, written...)
	}
	return append(text, ']'), nil
}

func marshal(network json.Marshaler, pause turns.Pause) ([]byte, error) {
	if long, ok := network.(longjson.Marshaler); ok {
		return long.MarshalJSONInTurns(pause)
	}
	return network.MarshalJSON()
}
