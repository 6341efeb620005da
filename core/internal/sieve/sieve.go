// Package sieve proposes the few nodes of a fusion ART network that could win a competition, so
// that the network need not work out T for the others. It decides nothing.
//
// It keeps a coarse copy of the weights, rounded up to 16 bits, from which a kernel gets an upper
// bound on each channel's term of T = Σ γ |I ∧ w| / (α + |w|), for 32 nodes at once. Only a node
// whose bounds add up to nearly the highest can win.
package sieve

import (
	"math"
	"slices"
)

// Nodes is the network, as the sieve reads it.
type Nodes interface {
	Len() int
	Weights(node, channel int) []float64
	// IsRule reports whether a node stays out of competitions.
	IsRule(node int) bool
}

// Channel holds the parameters that T depends on.
type Channel struct {
	Size         int
	Alpha, Gamma float64
}

// Sieve serves one network, which must tell it of every change.
type Sieve struct {
	nodes    Nodes
	count    int // of the nodes
	layers   []layer
	choosing []int // the channels that count in T

	layout
	changes []change // since the last competition

	// mostOffShelf is above the T of any node that has nothing in common with the input's second channel.
	mostOffShelf float64
	onShelf      float64 // that channel's term for a node on the input's shelf

	ready bool    // the scales suit the weights, and the coarse copies are filled in
	scale float64 // a bound counts T in units of 1/scale
	unit  float64 // 1/scale
	room  int     // how many blocks have room

	competition
}

// change names weights that the coarse copy does not have yet.
type change struct{ node, channel int }

// mostChanges is how many are caught up with one by one.
const mostChanges = 32

// New returns a sieve for a network with that many channels, which Tune must then describe.
// It takes no memory to speak of until it is first opened.
func New(nodes Nodes, channels int) *Sieve {
	return &Sieve{nodes: nodes, layers: make([]layer, channels), changes: make([]change, 0, mostChanges)}
}

// Tune changes the channels' parameters. Their sizes must stay.
func (s *Sieve) Tune(channels []Channel) {
	s.choosing = s.choosing[:0]
	for k, c := range channels {
		if s.layers[k].Channel != c {
			s.layers[k].Channel = c
			s.ready = false
		}
		if c.Gamma > 0 {
			s.choosing = append(s.choosing, k)
		}
	}
	if len(s.choosing) == 0 {
		s.choosing = append(s.choosing, 0) // every T is 0, but there must be something to add up
	}
}

// Changed says that node j has new weights in channel k, or has just come or gone.
func (s *Sieve) Changed(j, k int) {
	if !s.ready || s.layers[k].Gamma == 0 && k != s.choosing[0] {
		return
	}
	s.grow()
	if len(s.changes) == mostChanges {
		s.ready = false
		return
	}
	s.changes = append(s.changes, change{j, k})
}

// grow makes room for every node. All buffers grow here, so that only a new node allocates.
func (s *Sieve) grow() {
	s.count = s.nodes.Len()
	needed := blocksNeeded(s.count)
	if needed <= s.room {
		return
	}
	s.room = needed + needed/2
	s.sums = make([]block, s.room)
	s.found = make([]Candidate, s.room*lanes+1)
	vacancies := slices.Repeat([]int{vacant}, s.room*lanes-len(s.nodeAt))
	s.nodeAt = append(s.nodeAt, vacancies...)
	s.laneOf = append(s.laneOf, vacancies...)
	s.names = s.nodeAt
	for k := range s.layers {
		l := &s.layers[k]
		l.rows = grown(l.rows, s.room*(l.Size+1))
		for _, f := range l.fields {
			f.grow(s.room)
		}
	}
}

// Field is the effect of one channel's input on every node. It is worked out again only where the
// input or a node has changed.
type Field struct {
	layer  *layer
	values []float64

	probed             bool // the probes stand for the values
	probes             []probe
	staleFrom, staleTo int // the blocks to work out again
	overlaps, terms    []block
}

// NewField returns a field of channel k, which reads its input from values.
func (s *Sieve) NewField(k int, values []float64) *Field {
	l := &s.layers[k]
	f := &Field{layer: l, values: values, probes: make([]probe, 0, len(values))}
	f.grow(s.room)
	l.fields = append(l.fields, f)
	return f
}

// Changed says that the field's values are new.
func (f *Field) Changed() {
	f.probed = false
	f.staleFrom = 0
	f.staleTo = math.MaxInt
}

func (f *Field) grow(blocks int) {
	f.overlaps = grown(f.overlaps, blocks)
	f.terms = grown(f.terms, blocks)
	f.Changed()
}

func (f *Field) stale() bool { return f.staleFrom < f.staleTo }

func (f *Field) markStale(b int) {
	if !f.stale() {
		f.staleFrom = b
		f.staleTo = b
	}
	f.staleFrom = min(f.staleFrom, b)
	f.staleTo = max(f.staleTo, b+1)
}

// refresh works out the overlaps and terms that are out of date, in the given number of blocks.
func (f *Field) refresh(blocks int) {
	l := f.layer
	if !f.probed {
		f.probe()
	}
	from := f.staleFrom
	to := min(f.staleTo, blocks)
	f.staleTo = from
	if from < to {
		stride := l.Size + 1
		kernel(&pass{f.probes, l.rows[from*stride : to*stride], stride, f.overlaps[from:to], f.terms[from:to]})
	}
}

// probe rounds the values up. It leaves out each 0, which adds nothing to any overlap.
func (f *Field) probe() {
	probes := f.probes[:len(f.values)]
	scale := f.layer.scale
	count := 0
	for i, x := range f.values {
		probes[count] = probe{i, uint64(int(x*scale)+1) * lowBits}
		count += int(-math.Float64bits(x) >> 63) // 1 if x is above 0, without a branch
	}
	f.probes = f.probes[:count]
	f.probed = true
}
