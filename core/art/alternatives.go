package art

import (
	"fmt"
	"slices"
)

// Alternatives are Inputs that share every field but one channel's, in which input i has a single 1,
// at i. FALCON presents a state with each action in this way. Their competitions can be held at once,
// in little more than the time of one.
type Alternatives struct {
	Inputs  []*Input
	net     *Network
	channel int

	winners  []int
	revision int // of the network, when they were found
}

// NewAlternatives returns an Input for each place in channel k. It takes one field for each channel
// as NewInput does, but puts fields of its own in that channel, which cannot be set.
func (n *Network) NewAlternatives(k int, fields ...*Field) (*Alternatives, error) {
	if err := n.checkCount(len(fields)); err != nil {
		return nil, err
	}
	if k < 0 || k >= len(fields) {
		return nil, fmt.Errorf("art: the network has no channel %d", k)
	}
	a := &Alternatives{net: n, channel: k, winners: make([]int, n.layers[k].Size), revision: never}
	fields = slices.Clone(fields)
	for _, single := range n.singleOnes(k) {
		fields[k] = single
		in, err := n.NewInput(fields...)
		if err != nil {
			return nil, err
		}
		a.Inputs = append(a.Inputs, in)
		copy(fields, in.fields) // so that new fields are shared too
	}
	for _, f := range fields {
		f.revisions = append(f.revisions, &a.revision)
	}
	return a, nil
}

// singleOnes returns a fixed field for each place in channel k, which has a 1 there and 0 elsewhere.
func (n *Network) singleOnes(k int) []*Field {
	l := &n.layers[k]
	for i := len(l.singleOnes); i < l.Size; i++ {
		vector := make([]float64, l.Size)
		vector[i] = 1
		f := n.NewField(k)
		_ = f.Set(vector) // it fits
		f.fixed = true
		l.singleOnes = append(l.singleOnes, f)
	}
	return l.singleOnes
}

// Predict returns what Predict would for each input. The list is good until the next call.
func (a *Alternatives) Predict() []int {
	if a.revision != a.net.revision || len(a.net.rules) > 0 {
		a.compete()
	}
	return a.winners
}

func (a *Alternatives) compete() {
	n := a.net
	if a.revision+1 < n.revision { // a change to one node is caught up with faster by each input alone
		a.competeOnShelves()
	}
	for i, in := range a.Inputs {
		if in.revision == n.revision && len(n.rules) == 0 {
			a.winners[i] = in.winner(n.config.UncommittedPredicts)
		} else {
			a.winners[i] = in.Predict(nil)
		}
	}
	a.revision = n.revision
}

// competeOnShelves holds at once the competitions that no node of another shelf could win.
func (a *Alternatives) competeOnShelves() {
	n := a.net
	first := a.Inputs[0]
	if !n.sieve.OpenShelves(first.coarse, a.channel) {
		return
	}
	uncommitted := first.uncommittedChoice() // the same wherever the 1 is
	for i, in := range a.Inputs {
		in.uncommitted = uncommitted
		in.best = in.bestOf(n.sieve.OnShelf(i))
		in.revision = n.revision
		if in.best.t <= n.sieve.MostOffShelf() {
			in.revision = never
		}
	}
}
