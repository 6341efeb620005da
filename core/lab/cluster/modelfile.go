package cluster

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/resonance/resonance/core/art"
	"github.com/resonance/resonance/core/lab/cluster/grouping"
	"github.com/resonance/resonance/core/lab/dataset"
	"github.com/resonance/resonance/core/lab/trained"
	"github.com/resonance/resonance/core/param"
)

// weights is the lab's own part of a model file.
type weights struct {
	Model   string          `json:"model"`
	Network json.RawMessage `json:"network"`
	Means   dataset.Means   `json:"means,omitempty"`
	Groups  sorter          `json:"groups,omitzero"`
}

// Learned returns the network, with the scaling that its inputs need.
func (m *Model) Learned() (json.RawMessage, error) {
	return dataset.Learned(m.set, m.network.means, m.network.Model.(json.Marshaler))
}

func modelFile(m *Model) ([]byte, error) {
	network, err := json.Marshal(m.network.Model)
	if err != nil {
		return nil, err
	}
	learned := weights{Model: m.settings.Text(dataset.Model), Network: network, Means: m.network.means}
	if groups := m.Groups(); groups != nil {
		learned.Groups = groups.sorter
	}
	kept := param.Table{GroupCount, dataset.Scale, dataset.Units, dataset.NumberLabels}
	for _, setting := range m.settings.Table() {
		if setting.Group == dataset.GroupNetwork || setting.Group == groupFusion {
			kept = append(kept, setting)
		}
	}
	return trained.Content{
		Lab:     name,
		Seed:    m.seed,
		Values:  m.settings,
		Kept:    kept,
		Schema:  m.set.Schema(),
		Learned: learned,
	}.Write()
}

var errMisfit = errors.New("the model file is damaged: its weights do not fit its columns")

func readWeights(v param.Values) (w weights, err error) {
	file, err := trained.ReadFor(name, v)
	switch {
	case err != nil:
		return w, err
	case json.Unmarshal(file.Learned, &w) != nil:
		return w, trained.Fault(errMisfit)
	case w.Model != v.Text(dataset.Model):
		return w, trained.Fault(fmt.Errorf("the trained model is %.40q, so model cannot be %s", w.Model, v.Text(dataset.Model)))
	}
	return w, nil
}

// restore gives an empty network the categories of the trained model.
func (n *network) restore(set *dataset.Set, v param.Values) error {
	w, err := readWeights(v)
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

func restoreFusion(net *dataset.Net, w weights) error {
	config := net.Config()
	if err := json.Unmarshal(w.Network, net.Network); err != nil {
		return err
	}
	sameSize := func(a, b art.Channel) bool { return a.Size == b.Size }
	if !slices.EqualFunc(config.Channels, net.Config().Channels, sameSize) {
		return errors.New("the weights do not fit the columns; complement must stay as it was in training")
	}
	return net.Tune(config)
}

func (n *network) restoreFamily(set *dataset.Set, v param.Values, w weights) error {
	if err := json.Unmarshal(w.Network, n.Model); err != nil {
		return err
	}
	n.means = w.Means
	if _, err := n.Predict(w.Means, nil); err != nil || len(w.Means) != len(set.Features) {
		return errMisfit
	}
	if module, ok := n.Model.(*art.Module); ok {
		return module.Tune(set.Geometry(v))
	}
	return nil
}
