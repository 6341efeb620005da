package tdfalcon

import (
	"fmt"

	"github.com/resonance/resonance/core/art"
	"github.com/resonance/resonance/core/rl"
)

// Falcon is a FALCON network. The states given to it must fit its shape, with levels from 0 to 1.
type Falcon struct {
	History History

	config Config
	shape  rl.Shape
	net    *art.Network
	fields *fields // made when first needed, which keeps a Clone cheap
}

// New returns a network that knows nothing yet.
func New(shape rl.Shape, c Config) (*Falcon, error) {
	if err := shape.Check(); err != nil {
		return nil, fmt.Errorf("tdfalcon: %w", err)
	}
	net, err := art.New(c.network(shape))
	if err != nil {
		return nil, err
	}
	f := &Falcon{shape: shape, net: net}
	f.History.Lessons = make([]Lesson, 0, mostLessons)
	return f, f.Tune(c)
}

// Tune changes the parameters and keeps what has been learned.
func (f *Falcon) Tune(c Config) error {
	if err := c.check(f.shape); err != nil {
		return err
	}
	if err := f.net.Tune(c.network(f.shape)); err != nil {
		return err
	}
	f.config = c
	return nil
}

// Network returns the fusion ART network.
func (f *Falcon) Network() *art.Network { return f.net }

// Estimate is step 2 of table 1: Q is the first reward weight of the node that wins.
func (f *Falcon) Estimate(s *rl.State, action int) rl.Estimate {
	return f.Predict(s, action, nil)
}

// EstimateAll estimates every action, with one scan of the state channel for them all.
func (f *Falcon) EstimateAll(s *rl.State, values []rl.Estimate) {
	v := f.view(s)
	if !f.config.Reactive && !f.config.GeneralFailure {
		f.read(v.withAction.Predict(), 0, v.symbol, values)
		return
	}
	for action := range values {
		f.read([]int{f.asking(v, action).Predict(nil)}, action, v.symbol, values[action:])
	}
}

// Predict is Estimate with a trace of the search.
func (f *Falcon) Predict(s *rl.State, action int, trace *art.Trace) rl.Estimate {
	var value [1]rl.Estimate
	v := f.view(s)
	f.read([]int{f.asking(v, action).Predict(trace)}, action, v.symbol, value[:])
	return value[0]
}

// read fills in the values that the winners give, for the actions from the first one on.
func (f *Falcon) read(winners []int, first, symbol int, values []rl.Estimate) {
	net := f.net
	values = values[:len(winners)]
	for i, j := range winners {
		if j == art.Uncommitted || f.config.StrictRecall && !f.belongs(j, symbol, first+i) {
			values[i] = rl.Estimate{Q: f.config.Unknown, Node: rl.NoNode, ID: rl.NoNode}
			continue
		}
		values[i] = rl.Estimate{Q: net.Weight(j, Reward, 0), Node: j, ID: net.ID(j), Rule: net.IsRule(j)}
		if f.config.Reactive {
			values[i].Q = net.Weight(j, Action, first+i)
		}
	}
}

// RefusesAWinner reports whether strict recall sets aside the winner for some action.
func (f *Falcon) RefusesAWinner(s *rl.State) bool {
	v := f.view(s)
	for action := range v.withAction.Inputs {
		if f.Estimate(s, action).Node != f.asking(v, action).Predict(nil) {
			return true
		}
	}
	return false
}

// asking returns the input that asks about an action. R-FALCON asks with the state alone.
func (f *Falcon) asking(v *view, action int) *art.Input {
	if f.config.Reactive {
		return v.withAnyAction
	}
	if f.config.GeneralFailure && f.foreseesFailure(v, action) {
		return v.withNoSymbol.Inputs[action]
	}
	return v.withAction.Inputs[action]
}

// belongs reports whether node j is of this action and, where that has a channel to itself, of this symbol.
func (f *Falcon) belongs(j, symbol, action int) bool {
	switch {
	case f.net.IsRule(j):
		return true
	case !f.config.Reactive && f.net.Weight(j, Action, action) == 0:
		return false
	case f.config.SymbolChannel:
		return f.net.Weight(j, Symbol, symbol) > 0
	default:
		return f.shape.Levels > 0 || f.net.Weight(j, State, symbol) > 0
	}
}

// Teach is step 6 of table 1.
func (f *Falcon) Teach(s *rl.State, action int, q float64) {
	adviser := rl.NoNode
	if f.config.Prune {
		adviser = f.Estimate(s, action).Node
	}
	result := f.learn(f.present(s, action, q))
	if f.config.GeneralFailure && q == 0 && result.Verdict != art.RuleHolds {
		f.blame(s, action)
	}
	f.fields.withdraw()
	if f.config.Prune {
		f.prune(adviser, result)
	}
}

func (f *Falcon) learn(in *art.Input) art.Result {
	firstChoice := idOf(f.net, in.Predict(nil))
	result := in.Learn(nil)
	f.History.add(f.net, firstChoice, result)
	return result
}

// Preview fills in the trace of the search that Teach would make, and learns nothing.
func (f *Falcon) Preview(s *rl.State, action int, q float64, trace *art.Trace) {
	f.present(s, action, q).Preview(trace)
	f.fields.withdraw()
}

// present sets the vectors S, A and R. R-FALCON takes a value below 1 as advice to do anything else.
func (f *Falcon) present(s *rl.State, action int, q float64) *art.Input {
	v := f.view(s)
	in := v.withAction.Inputs[action]
	switch {
	case f.config.Reactive && q < 1:
		f.fields.avoid(action)
		in = v.withAnyAction
	case f.config.GeneralFailure && q == 0 && !f.ruleSpeaks(in):
		in = v.withEverySymbol.Inputs[action]
	case f.config.Tolerance > 0:
		q = f.tolerated(in, q)
	}
	set(f.fields.reward, []float64{q, 1 - q})
	return in
}

// Len returns the number of nodes.
func (f *Falcon) Len() int { return f.net.Len() }

// Bytes returns about how much memory a Clone takes.
func (f *Falcon) Bytes() int { return f.net.Bytes() }

// Clone returns a copy that goes on independently.
func (f *Falcon) Clone() rl.Memory {
	return &Falcon{History: f.History.clone(), config: f.config, shape: f.shape, net: f.net.Clone()}
}

// MarshalJSON writes the network.
func (f *Falcon) MarshalJSON() ([]byte, error) { return f.net.MarshalJSON() }
