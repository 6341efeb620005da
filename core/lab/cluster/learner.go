package cluster

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/resonance/resonance/core/art"
	"github.com/resonance/resonance/core/lab/dataset"
	"github.com/resonance/resonance/core/param"
)

// newLearner returns the chosen model with no category. The lab knows it only as an art.Model.
func newLearner(set *dataset.Set, v param.Values) (art.Model, error) {
	features := len(set.Features)
	rho := v.Real(dataset.Rho)
	alpha := v.Real(dataset.Alpha)
	beta := v.Real(dataset.Beta)
	switch v.Text(dataset.Model) {
	case dataset.Fuzzy:
		return newFusion(set, v)
	case dataset.DualVigilance:
		return art.NewDualVigilance(features, art.DualVigilanceConfig{
			Fuzzy:  art.Fuzzy{Rho: rho, Alpha: alpha, Beta: beta},
			RhoLow: set.InForce(v, dataset.RhoLow),
		})
	case dataset.Topo:
		return art.NewTopoART(features, art.TopoARTConfig{
			Rho:        rho,
			Alpha:      alpha,
			BetaSecond: v.Real(dataset.BetaSecond),
			Phi:        v.Whole(dataset.Phi),
			Tau:        v.Whole(dataset.Tau),
		})
	case dataset.SMART:
		rhos, err := shares(v, dataset.Rhos)
		if err != nil {
			return nil, err
		}
		return art.NewSMART(features, art.SMARTConfig{Rhos: rhos, Alpha: alpha, Beta: beta})
	}
	return art.NewModule(features, set.Geometry(v))
}

// fusion is the paper's own network as a member of the family. Unlike the others it has channels,
// and takes unknown values.
type fusion struct{ *dataset.Net }

func newFusion(set *dataset.Set, v param.Values) (fusion, error) {
	c := set.Config(v)
	gammas, err := perChannel(v, ChannelGamma, len(c.Channels), 1/float64(len(c.Channels)))
	if err != nil {
		return fusion{}, err
	}
	rhos, err := perChannel(v, ChannelRho, len(c.Channels), v.Real(dataset.Rho))
	if err != nil {
		return fusion{}, err
	}
	for k := range c.Channels {
		c.Channels[k].Gamma = gammas[k]
		c.Channels[k].Rho = rhos[k]
	}
	net, err := set.NewNet(c)
	return fusion{net}, err
}

// Learn presents a row in all the channels.
func (f fusion) Learn(row []float64, trace *art.Trace) (art.Answer, error) {
	return art.Answer{Category: f.Show(row).Learn(trace).Node}, nil
}

// Predict presents a row without the channel that is to be recalled.
func (f fusion) Predict(row []float64, trace *art.Trace) (art.Answer, error) {
	return art.Answer{Category: f.Ask(row).Predict(trace)}, nil
}

// Clone returns a copy that goes on independently.
func (f fusion) Clone() art.Model { return fusion{f.Net.Clone()} }

// MarshalJSON writes the network.
func (f fusion) MarshalJSON() ([]byte, error) { return f.Network.MarshalJSON() }

func perChannel(v param.Values, setting param.Setting, channels int, otherwise float64) ([]float64, error) {
	if v.Text(setting) == "" {
		return slices.Repeat([]float64{otherwise}, channels), nil
	}
	values, err := shares(v, setting)
	if err == nil && len(values) != channels {
		err = fmt.Errorf("%s has %s, and there must be one for each of %s",
			setting.Name, dataset.Count(len(values), "value"), dataset.Count(channels, "channel"))
	}
	return values, err
}

// shares reads a list of numbers from 0 to 1, such as "0.5,0.75".
func shares(v param.Values, setting param.Setting) (values []float64, err error) {
	for item := range strings.SplitSeq(v.Text(setting), ",") {
		text, err := param.Setting{Name: "each of " + setting.Name, Max: 1}.Parse(item)
		if err != nil {
			return nil, err
		}
		value, _ := strconv.ParseFloat(text, 64) // it is canonical
		values = append(values, value)
	}
	return values, nil
}
