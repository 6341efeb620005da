package tdfalcon

import (
	"slices"

	"github.com/resonance/resonance/core/art"
)

// Template is a node's weights, read as the situation that it stands for and what it says of it.
type Template struct {
	Low, High []float64 // the range of each level
	Cues      []int     // those whose weight is on; none for a node that takes any
	Actions   []int     // likewise
	Q         float64
}

// Template reads node j. A weight that slow learning has left between 0 and 1 is on from a half.
func (f *Falcon) Template(j int) Template {
	state, n := f.net.Weights(j, State), f.shape.Levels
	cues := state[2*n:]
	if f.config.CueChannel {
		cues = f.net.Weights(j, Cue)
	}
	return Template{
		Low: slices.Clone(state[:n]), High: art.ComplementCode(nil, state[n:2*n])[n:],
		Cues: switchedOn(cues), Actions: switchedOn(f.net.Weights(j, Action)), Q: f.net.Weights(j, Reward)[0],
	}
}

// Insert is learning by instruction, the paper's section 5: it adds the template as a rule, which
// speaks only where it holds, and there overrides what was learned. See [art.Network.Insert].
func (f *Falcon) Insert(t Template) error {
	_, err := f.net.Insert(f.weights(t)...)
	return err
}

// Add adds the template as an ordinary node.
func (f *Falcon) Add(t Template) error {
	_, err := f.net.Add(f.weights(t)...)
	return err
}

func (f *Falcon) weights(t Template) [][]float64 {
	state, cues := slices.Concat(t.Low, art.ComplementCode(nil, t.High)[len(t.High):]), switches(t.Cues, f.shape.Cues)
	weights := [][]float64{State: state, Action: switches(t.Actions, f.shape.Actions), Reward: {t.Q, 1 - t.Q}, Cue: cues}
	if !f.config.CueChannel {
		weights[State], weights = append(state, cues...), weights[:Cue]
	}
	return weights
}

func switchedOn(weights []float64) (on []int) {
	for i, w := range weights {
		if w >= 0.5 {
			on = append(on, i)
		}
	}
	return on
}

func switches(on []int, n int) []float64 {
	weights := make([]float64, n)
	for _, i := range on {
		weights[i] = 1
	}
	return weights
}
