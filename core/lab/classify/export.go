package classify

import (
	"encoding/json"

	"github.com/resonance/resonance/core/art"
	"github.com/resonance/resonance/core/committee"
	"github.com/resonance/resonance/core/lab/dataset"
	"github.com/resonance/resonance/core/lab/trained"
	"github.com/resonance/resonance/core/turns"
)

// savedPanel is the learned part of a model file. A class is a place among the schema's classes.
type savedPanel struct {
	ClassRows []int                  `json:"class_rows"`
	Networks  []savedNetwork         `json:"networks"`
	Twins     map[uint64]labelCounts `json:"twins,omitempty"`
	Committee *committee.Saved       `json:"committee,omitempty"`
}

type savedNetwork struct {
	Rows       int             `json:"rows"`            // how many it has learned
	Means      dataset.Means   `json:"means,omitempty"` // which stand for unknown values
	Categories []savedCategory `json:"categories"`
}

type savedCategory struct {
	art.Node
	Weights [][]float64 `json:"weights"` // for the features, and for any outputs
	Class   int         `json:"class"`
	// ClassWeights are a rule's, which rows move a little at a time. Elsewhere they are a single 1.
	ClassWeights []float64 `json:"class_weights,omitempty"`
	Guesses      guesses   `json:"guesses"`
}

// exportModel returns the model file: all that is needed to answer and to go on learning, and no rows.
func exportModel(m *Model, pause turns.Pause) ([]byte, error) {
	p := m.panels[0]
	saved := savedPanel{ClassRows: p.classRows, Twins: p.twins.labels}
	for _, v := range p.voters {
		saved.Networks = append(saved.Networks, v.saved())
		pause.Here()
	}
	if p.training != nil {
		saved.Committee = p.training.Clone().Finish().Save()
	} else if p.committee != nil {
		saved.Committee = p.committee.Save()
	}
	content := trained.Content[dataset.Schema, savedPanel]{
		Lab:     labName,
		Seed:    m.seed,
		Values:  m.settings,
		Kept:    keptInModel(m.settings.Table()),
		Schema:  m.set.Schema(),
		Learned: saved,
	}
	return content.Write(pause)
}

// saved returns the network with the record of its guesses.
func (v *Voter) saved() savedNetwork {
	saved := v.save()
	for j := range saved.Categories {
		saved.Categories[j].Guesses = v.record.of(j)
	}
	return saved
}

// Learned returns the networks that vote by majority, with the scaling that their inputs need.
func (m *Model) Learned() (json.RawMessage, error) { return m.LearnedInTurns(nil) }

// LearnedInTurns is Learned with pauses.
func (m *Model) LearnedInTurns(pause turns.Pause) (json.RawMessage, error) {
	var networks []json.Marshaler
	var means dataset.Means
	for _, v := range m.panels[0].voters {
		switch n := v.network.(type) {
		case *aram:
			networks = append(networks, n.Network)
		case *shaped:
			networks = append(networks, n.ARTMAP)
			means = n.means
		}
	}
	return dataset.Learned(m.set, means, pause, networks...)
}
