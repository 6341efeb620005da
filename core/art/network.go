package art

import (
	"errors"
	"slices"

	"github.com/resonance/resonance/core/internal/sieve"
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
	revision int
	revised  int

	sieve      *sieve.Sieve
	candidates candidates
	vigilance  vigilance
	own        *Input // serves the methods that take plain vectors
}

// layer is one channel with every node's weights for it.
type layer struct {
	Channel
	weights []float64 // Size values for each node
	norms   []float64 // |w| for each node

	singleOnes []*Field // for Alternatives
}

func (l *layer) template(j int) []float64 { return l.weights[j*l.Size:][:l.Size] }

// New returns a network with no committed node.
func New(c Config) (*Network, error) {
	if err := c.Check(); err != nil {
		return nil, err
	}
	n := new(Network)
	n.start(c)
	return n, nil
}

// start empties the network, and gives it a configuration that has been checked.
func (n *Network) start(c Config) {
	*n = Network{
		layers: make([]layer, len(c.Channels)),
		vigilance: vigilance{
			net:   n,
			rho:   make([]float64, len(c.Channels)),
			match: make([]float64, len(c.Channels)),
		},
		sieve: sieve.New(n, len(c.Channels)),
	}
	n.configure(c)
}

func (n *Network) configure(c Config) {
	n.config = c
	n.config.Channels = slices.Clone(c.Channels)
	n.choosing = n.choosing[:0]
	channels := make([]sieve.Channel, len(c.Channels))
	for k, ch := range c.Channels {
		n.layers[k].Channel = ch
		channels[k] = sieve.Channel{Size: ch.Size, Alpha: ch.Alpha, Gamma: ch.Gamma}
		if ch.Gamma > 0 {
			n.choosing = append(n.choosing, k)
		}
	}
	n.sieve.Tune(channels)
	n.reviseAll()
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
	n.configure(c)
	return nil
}

// Clone returns an independent copy. Fields and Inputs stay with the network that made them.
func (n *Network) Clone() *Network {
	c := new(Network)
	c.become(n)
	return c
}

// become makes n a copy of another network.
func (n *Network) become(other *Network) {
	n.start(other.config)
	n.nodes = slices.Clone(other.nodes)
	n.rules = slices.Clone(other.rules)
	n.made = other.made
	n.clock = other.clock
	for k, l := range other.layers {
		n.layers[k].weights = slices.Clone(l.weights)
		n.layers[k].norms = slices.Clone(l.norms)
	}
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
