package tdfalcon

import (
	"slices"

	"github.com/resonance/resonance/core/art"
	"github.com/resonance/resonance/core/rl"
)

// foreseesFailure holds a competition with the symbol left out, and reports whether a general
// failure wins it, against the action's nodes of every symbol. The state must lie in its box, or one
// early failure would bar an action for ever. A rule comes first all the same.
func (f *Falcon) foreseesFailure(v *view, action int) bool {
	j := v.withNoSymbol.Inputs[action].Predict(nil)
	if j == art.Uncommitted || !isGeneral(f.net.Weights(j, Symbol)) || !v.withEverySymbol.Inputs[action].Holds(j) {
		return false
	}
	return !f.ruleSpeaks(v.withAction.Inputs[action])
}

// isGeneral reports whether a node's symbol weights are all on. Only a general failure has them so.
func isGeneral(symbols []float64) bool {
	return !slices.ContainsFunc(symbols, func(w float64) bool { return w < 1 })
}

// blame learns a failure once more, with only the levels that lie outside the box of the node that
// expected better. That node has seen the others do no harm, so the failure is freed of them.
func (f *Falcon) blame(s *rl.State, action int) {
	v := f.view(s)
	j := v.withAction.Inputs[action].Predict(nil)
	if j == art.Uncommitted || f.net.Weight(j, Reward, 0) == 0 || !f.belongs(j, s.Symbol, action) || v.withAction.Inputs[action].Holds(j) {
		return
	}
	box := f.net.Weights(j, State)
	vector := art.ComplementCode(f.fields.vector[:0], s.Levels)
	for i := range s.Levels {
		opposite := len(s.Levels) + i
		if vector[i] >= box[i] && vector[opposite] >= box[opposite] {
			vector[i] = 0
			vector[opposite] = 0
		}
	}
	in := v.withEverySymbol.Inputs[action]
	set(in.Field(State), vector)
	f.learn(in)
	v.symbol = noState
}

func (f *Falcon) ruleSpeaks(in *art.Input) bool {
	j := in.Predict(nil)
	return j != art.Uncommitted && f.net.IsRule(j)
}

// tolerated returns the value to teach. If the winner's box holds the input, its senses cannot tell
// this step from those that it has learned, so a new node would only learn noise.
func (f *Falcon) tolerated(in *art.Input, q float64) float64 {
	j := in.Predict(nil)
	if j == art.Uncommitted || f.net.IsRule(j) || !in.Holds(j) {
		return q
	}
	expected := f.net.Weight(j, Reward, 0)
	return q + float64(f.config.Tolerance*(expected-q))
}
