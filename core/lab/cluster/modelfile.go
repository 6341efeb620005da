package cluster

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/resonance/resonance/core/art"
	"github.com/resonance/resonance/core/internal/longjson"
	"github.com/resonance/resonance/core/internal/recent"
	"github.com/resonance/resonance/core/lab/cluster/grouping"
	"github.com/resonance/resonance/core/lab/dataset"
	"github.com/resonance/resonance/core/lab/trained"
	"github.com/resonance/resonance/core/param"
	"github.com/resonance/resonance/core/turns"
)

// weights is the lab's own part of a model file.
type weights[N any] struct {
	Model   string        `json:"model"`
	Network N             `json:"network"`
	Means   dataset.Means `json:"means,omitempty"`
	Groups  sorter        `json:"groups,omitzero"`
}

// Learned returns the network, with the scaling that its inputs need.
func (m *Model) Learned() (json.RawMessage, error) { return m.LearnedInTurns(nil) }

// LearnedInTurns is Learned with pauses.
func (m *Model) LearnedInTurns(pause turns.Pause) (json.RawMessage, error) {
	return dataset.Learned(m.set, m.network.means, pause, m.network.Model.(json.Marshaler))
}

func modelFile(m *Model, pause turns.Pause) ([]byte, error) {
	learned := weights[art.Model]{Model: m.settings.Text(dataset.Model), Network: m.network.Model, Means: m.network.means}
	if groups := m.Groups(); groups != nil {
		learned.Groups = groups.sorter
	}
	kept := param.Table{GroupCount, dataset.Scale, dataset.Units, dataset.NumberLabels}
	for _, setting := range m.settings.Table() {
		if setting.Group == dataset.GroupNetwork || setting.Group == groupFusion {
			kept = append(kept, setting)
		}
	}
	return trained.Content[dataset.Schema, weights[art.Model]]{
		Lab:     name,
		Seed:    m.seed,
		Values:  m.settings,
		Kept:    kept,
		Schema:  m.set.Schema(),
		Learned: learned,
	}.Write(pause)
}

var errMisfit = errors.New("the model file is damaged: its weights do not fit its columns")

// readable is any of the models.
type readable interface {
	UnmarshalJSONInTurns([]byte, turns.Pause) error
}

// reading is a file, and the model that it is taken to be of.
type reading struct {
	file  *trained.File
	model string
}

// lastRead spares a run that starts again from reading its weights again.
var lastRead = recent.Cache[reading, weights[art.Model]]{Size: 1}

func prepare(seed uint64, v param.Values, pause turns.Pause) {
	dataset.Prepare(seed, v, pause)
	if v.Text(trained.Setting) == "" {
		return
	}
	if set, err := dataset.Load(seed, v); err == nil {
		_, _ = readWeights(set, v, pause)
	}
}

// readWeights returns what the trained model knows, which is shared and must not be changed.
func readWeights(set *dataset.Set, v param.Values, pause turns.Pause) (w weights[art.Model], err error) {
	file, err := trained.ReadFor(name, v, pause)
	if err != nil {
		return w, err
	}
	network, err := newLearner(set, v)
	if err == nil {
		r := reading{file, v.Text(dataset.Model)}
		w, err = lastRead.Prepare(r, func() (weights[art.Model], error) { return r.into(network, pause) })
	}
	if err != nil {
		return w, trained.Fault(err)
	}
	return w, nil
}

func (r reading) into(network art.Model, pause turns.Pause) (w weights[art.Model], err error) {
	saved, err := longjson.Unmarshal[weights[json.RawMessage]](r.file.Learned, pause)
	if err != nil {
		return w, errMisfit
	}
	if saved.Model != r.model {
		return w, fmt.Errorf("the trained model is %.40q, so model cannot be %s", saved.Model, r.model)
	}
	w = weights[art.Model]{Model: saved.Model, Network: network, Means: saved.Means, Groups: saved.Groups}
	return w, network.(readable).UnmarshalJSONInTurns(saved.Network, pause)
}

// restore gives an empty network the categories of the trained model.
func (n *network) restore(set *dataset.Set, v param.Values) error {
	w, err := readWeights(set, v, nil)
	if err != nil {
		return err
	}
	if !w.Groups.fits(set, v) {
		return trained.Fault(errMisfit)
	}
	n.restored = true
	n.sorter = w.Groups
	if net := n.net(); net != nil {
		err = restoreFusion(net, w)
	} else {
		err = n.restoreFamily(set, v, w)
	}
	if err != nil {
		return trained.Fault(err)
	}
	return nil
}

func (s sorter) fits(set *dataset.Set, v param.Values) bool {
	switch {
	case s.Asked == 0:
		return true
	case s.Rule == nil:
		return makesClusters(v) && len(s.OfCluster) > 0 && slices.Min(s.OfCluster) >= dataset.None && s.Len() <= s.Asked
	}
	misfit := func(score grouping.Score) bool { return len(score.Weights) != len(set.Features) }
	return s.OfCluster == nil && len(s.Rule) > 0 && len(s.Means) == len(set.Features) && !slices.ContainsFunc(s.Rule, misfit)
}

func restoreFusion(net *dataset.Net, w weights[art.Model]) error {
	config := net.Config()
	net.Network = w.Network.(fusion).Network.Clone()
	sameSize := func(a, b art.Channel) bool { return a.Size == b.Size }
	if !slices.EqualFunc(config.Channels, net.Config().Channels, sameSize) {
		return errors.New("the weights do not fit the columns; complement must stay as it was in training")
	}
	return net.Tune(config)
}

func (n *network) restoreFamily(set *dataset.Set, v param.Values, w weights[art.Model]) error {
	n.Model = w.Network.Clone()
	n.means = w.Means
	if _, err := n.Predict(w.Means, nil); err != nil || len(w.Means) != len(set.Features) {
		return errMisfit
	}
	if module, ok := n.Model.(*art.Module); ok {
		return module.Tune(set.Geometry(v))
	}
	return nil
}
