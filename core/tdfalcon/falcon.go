package tdfalcon

import (
	"fmt"

	"github.com/resonance/resonance/core/art"
	"github.com/resonance/resonance/core/rl"
)

// Falcon is a FALCON network. The states given to it must fit its shape, with levels from 0 to 1.
type Falcon struct {
	config Config
	shape  rl.Shape
	net    *art.Network
	fields *fields // made when first needed, which keeps a Clone cheap

	events Events
	record *[]art.Trace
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
	return f, f.Tune(c)
}

// Tune changes the parameters and keeps what has been learned.
func (f *Falcon) Tune(c Config) error {
	if !(c.Unknown >= 0 && c.Unknown <= 1) {
		return fmt.Errorf("tdfalcon: the unknown value is %v, and must be from 0 to 1", c.Unknown)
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
func (f *Falcon) EstimateAll(s *rl.State, values []rl.Estimate) { f.predict(f.view(s), 0, values, nil) }

// Predict is Estimate with a trace of the search.
func (f *Falcon) Predict(s *rl.State, action int, trace *art.Trace) rl.Estimate {
	var value [1]rl.Estimate
	f.predict(f.view(s), action, value[:], trace)
	return value[0]
}

// predict fills in the values of the actions from the first one on.
func (f *Falcon) predict(v *view, first int, values []rl.Estimate, trace *art.Trace) {
	for i := range values {
		action, value := first+i, &values[i]
		in, channel, weight := v.inputs[action], Reward, 0
		if f.config.Reactive {
			in, channel, weight = v.free, Action, action
		}
		if j := in.Predict(trace); j == art.Uncommitted || f.config.StrictRecall && !f.belongs(j, v.cue, action) {
			value.Q, value.Node, value.Rule = f.config.Unknown, rl.NoNode, false
		} else {
			value.Q, value.Node, value.Rule = f.net.Weight(j, channel, weight), j, f.net.IsRule(j)
		}
	}
}

// belongs reports whether node j is of this action and, where that has a channel to itself, of this cue.
func (f *Falcon) belongs(j, cue, action int) bool {
	switch {
	case f.net.Node(j).Rule:
		return true
	case !f.config.Reactive && f.net.Weights(j, Action)[action] == 0:
		return false
	case f.config.CueChannel:
		return f.net.Weights(j, Cue)[cue] > 0
	default:
		return f.shape.Levels > 0 || f.net.Weights(j, State)[cue] > 0
	}
}

// Teach is step 6 of table 1. R-FALCON takes a value below 1 as advice to do anything else.
func (f *Falcon) Teach(s *rl.State, action int, q float64) {
	v := f.view(s)
	in, adviser := v.inputs[action], rl.NoNode
	if f.config.Prune {
		adviser = f.Estimate(s, action).Node
	}
	if f.config.Reactive && q < 1 {
		in = v.free
		f.fields.avoid(action)
		defer set(f.fields.anyAction, nil)
	}
	set(f.fields.reward, []float64{q, 1 - q})
	result := in.Learn(f.nextTrace())
	set(f.fields.reward, nil)

	f.events.Reset = f.events.Reset || result.Searched
	f.events.NewNode = f.events.NewNode || result.Verdict == art.NewNode
	f.events.Overwrite = f.events.Overwrite || result.Verdict == art.Overwritten
	if f.config.Prune {
		f.prune(adviser, result)
	}
}

// Len returns the number of nodes.
func (f *Falcon) Len() int { return f.net.Len() }

// Bytes returns about how much memory a Clone takes.
func (f *Falcon) Bytes() int { return f.net.Bytes() }

// Clone returns a copy that goes on independently.
func (f *Falcon) Clone() rl.Memory {
	return &Falcon{config: f.config, shape: f.shape, net: f.net.Clone()}
}

// MarshalJSON writes the network.
func (f *Falcon) MarshalJSON() ([]byte, error) { return f.net.MarshalJSON() }

// Events says what has happened in learning.
type Events struct{ Reset, NewNode, Overwrite bool }

// TakeEvents returns what has happened since it was last called.
func (f *Falcon) TakeEvents() Events {
	events := f.events
	f.events = Events{}
	return events
}

// Record appends the traces of the next learning searches to the given list, until that is full.
func (f *Falcon) Record(traces *[]art.Trace) { f.record = traces }

func (f *Falcon) nextTrace() *art.Trace {
	if f.record == nil || len(*f.record) == cap(*f.record) {
		return nil
	}
	*f.record = append(*f.record, art.Trace{})
	return &(*f.record)[len(*f.record)-1]
}
