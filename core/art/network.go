package art

import (
	"errors"
	"slices"
)

// Uncommitted stands, in place of an index, for the node that has learned nothing yet.
const Uncommitted = -1

// Network is a fusion ART network. Its nodes are numbered from 0.
type Network struct {
	config   Config
	layers   []layer // one for each channel
	choosing []int   // the channels that count in Equation 1
	nodes    []Node
	rules    []int // the nodes that are rules
	made     int   // nodes made so far
	clock    int   // inputs learned so far

	// revision counts the changes that can alter a competition. An Input that has missed only the
	// last one, to node revised, need not hold its competition again.
	revision, revised int

	sieve   sieve
	contest contest
	own     *Input // serves the methods that take plain vectors
}

// layer is one channel with every node's weights for it.
type layer struct {
	Channel
	weights []float64 // Size values for each node
	norms   []float64 // |w| for each node
	fields  []*Field
	coarse  coarseLayer
}

func (l *layer) template(j int) []float64 { return l.weights[j*l.Size : (j+1)*l.Size : (j+1)*l.Size] }

// New returns a network with no committed node.
func New(c Config) (*Network, error) {
	n := &Network{layers: make([]layer, len(c.Channels))}
	for k := range n.layers {
		n.layers[k].Size = c.Channels[k].Size
	}
	if err := n.Tune(c); err != nil {
		return nil, err
	}
	return n, nil
}

// Config returns a copy of the configuration in force.
func (n *Network) Config() Config {
	c := n.config
	c.Channels = slices.Clone(c.Channels)
	return c
}

// Tune changes the parameters and keeps what has been learned. The channels must keep their sizes.
func (n *Network) Tune(c Config) error {
	if err := c.Check(); err != nil {
		return err
	}
	if !slices.EqualFunc(c.Channels, n.layers, func(c Channel, l layer) bool { return c.Size == l.Size }) {
		return errors.New("art: a network's channels cannot change in number or size")
	}
	n.config, n.choosing = c, n.choosing[:0]
	n.config.Channels = slices.Clone(c.Channels)
	for k, ch := range c.Channels {
		if l := &n.layers[k]; l.Alpha != ch.Alpha || l.Gamma != ch.Gamma {
			n.sieve.ready = false
		}
		n.layers[k].Channel = ch
		if ch.Gamma > 0 {
			n.choosing = append(n.choosing, k)
		}
	}
	if len(n.choosing) == 0 {
		n.choosing = append(n.choosing, 0) // every T is 0, but the sieve needs something to add up
	}
	n.reviseAll()
	return nil
}

// Clone returns an independent copy. Fields and Inputs stay with the network that made them.
func (n *Network) Clone() *Network {
	c := &Network{
		config: n.config, choosing: slices.Clone(n.choosing), nodes: slices.Clone(n.nodes),
		rules: slices.Clone(n.rules), made: n.made, clock: n.clock,
	}
	for _, l := range n.layers {
		c.layers = append(c.layers, layer{Channel: l.Channel, weights: slices.Clone(l.weights), norms: slices.Clone(l.norms)})
	}
	return c
}

// Bytes returns about how much memory a Clone takes.
func (n *Network) Bytes() int {
	const nodeBytes = 48
	size := nodeBytes * len(n.nodes)
	for _, l := range n.layers {
		size += 8 * (len(l.weights) + len(l.norms))
	}
	return size
}

// Learn presents one vector for each channel, and lets the node that resonates learn them.
// A nil vector is a missing channel.
func (n *Network) Learn(vectors ...[]float64) (Result, error) {
	in, err := n.Present(vectors...)
	if err != nil {
		return Result{Node: Uncommitted}, err
	}
	return in.Learn(nil), nil
}

// Predict returns the node with the highest choice value, with no vigilance test and no learning.
// Its Weights fill in any channel that was given as nil.
func (n *Network) Predict(vectors ...[]float64) (int, error) {
	in, err := n.Present(vectors...)
	if err != nil {
		return Uncommitted, err
	}
	return in.Predict(nil), nil
}

// Present puts one vector for each channel into an Input of the network's own, which is good until
// the next call that takes vectors.
func (n *Network) Present(vectors ...[]float64) (*Input, error) {
	if err := n.checkCount(len(vectors)); err != nil {
		return nil, err
	}
	if n.own == nil {
		n.own, _ = n.NewInput(make([]*Field, len(vectors))...) // the count has been checked
	}
	for k, v := range vectors {
		if err := n.own.fields[k].Set(v); err != nil {
			return nil, err
		}
	}
	return n.own, nil
}
