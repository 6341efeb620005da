package art

import (
	"fmt"
	"math"
	"slices"
)

// Field is the paper's input field F1: it holds the vector of one channel. It remembers how that
// vector activates each node, so a Field shared by several Inputs is scanned once for all of them.
type Field struct {
	net     *Network
	channel int
	layer   *layer
	inputs  []*Input // those that it is part of

	values    []float64
	active    []activeValue // the values that are not 0
	spare     []activeValue
	unknown   []int
	norm      float64 // |I|
	knownNorm float64 // |I| without the unknown values

	coarse coarseField
}

type activeValue struct {
	index int
	bits  uint64
}

// NewField returns a field for channel k, with its vector missing. It lives as long as the
// network does, so make it once and Set it often.
func (n *Network) NewField(k int) *Field {
	l := &n.layers[k]
	f := &Field{net: n, channel: k, layer: l, values: make([]float64, l.Size), active: make([]activeValue, 0, l.Size)}
	l.fields = append(l.fields, f)
	f.coarse.probes = make([]probe, 0, l.Size)
	f.coarse.grow(n.sieve.blocks)
	f.spare, f.unknown = make([]activeValue, l.Size), make([]int, 0, l.Size)
	f.clear()
	return f
}

// Set copies a vector of values from 0 to 1 into the field. Nil leaves the channel missing: as in
// the paper it then reads all 1s, which neither fail vigilance nor change a weight.
func (f *Field) Set(vector []float64) error { return f.set(vector, false) }

// SetPartly is like Set, but takes NaN as an unknown value, and treats it as Set treats nil.
func (f *Field) SetPartly(vector []float64) error { return f.set(vector, true) }

// Values returns the vector as the network sees it. It is a view, not to be written to.
func (f *Field) Values() []float64 { return f.values }

func (f *Field) set(vector []float64, allowUnknown bool) error {
	if vector != nil && len(vector) != len(f.values) {
		return fmt.Errorf("art: %s takes %d values, not %d", f.net.config.describe(f.channel), len(f.values), len(vector))
	}
	if vector == nil {
		f.clear()
		return nil
	}
	// Values go first into a spare list, so that a bad one leaves the field as it was.
	active, count, sum, partly := f.spare[:len(vector)], 0, 0.0, false
	for i, x := range vector {
		if x == 0 {
			continue // −0 too, whose bits would order wrongly
		} else if !inUnit(x) {
			if !allowUnknown || !math.IsNaN(x) {
				return fmt.Errorf("art: %s: %w", f.net.config.describe(f.channel), checkUnit(fmt.Sprint("value ", i), x))
			}
			x, partly = 1, true
		}
		active[count], count, sum = activeValue{i, math.Float64bits(x)}, count+1, sum+x
	}
	f.active, f.spare, f.unknown = active[:count], f.active, f.unknown[:0]
	copy(f.values, vector)
	for i := 0; partly && i < len(vector); i++ {
		if math.IsNaN(vector[i]) {
			f.values[i], f.unknown = 1, append(f.unknown, i)
		}
	}
	f.took(sum)
	return nil
}

// clear makes every value unknown.
func (f *Field) clear() {
	if size := len(f.values); len(f.unknown) < size {
		f.active, f.unknown = f.active[:size], f.unknown[:size]
		for i := range f.values {
			f.values[i], f.active[i], f.unknown[i] = 1, activeValue{i, math.Float64bits(1)}, i
		}
		f.took(float64(size))
	}
}

// took notes that the field has a new vector, with the given norm.
func (f *Field) took(norm float64) {
	f.norm, f.knownNorm = norm, norm-float64(len(f.unknown))
	if f.coarse.forget(); f.layer.Gamma > 0 {
		for _, in := range f.inputs {
			in.revision = never
		}
	}
}

// Input is one Field for each channel, presented together.
type Input struct {
	net    *Network
	fields []*Field

	// The last competition, and the revision of the network at which it was held.
	best        contender
	uncommitted float64 // T of the uncommitted node
	revision    int
}

// never is the revision of an Input whose vectors have changed since.
const never = -2

// NewInput joins one field for each channel, in order. A nil field gets a new one. Like its fields
// it lives as long as the network.
func (n *Network) NewInput(fields ...*Field) (*Input, error) {
	if err := n.checkCount(len(fields)); err != nil {
		return nil, err
	}
	fields = slices.Clone(fields)
	for k, f := range fields {
		if f == nil {
			fields[k] = n.NewField(k)
		} else if f.net != n || f.channel != k {
			return nil, fmt.Errorf("art: field %d was not made for %s of this network", k, n.config.describe(k))
		}
	}
	in := &Input{net: n, fields: fields, revision: never}
	for _, f := range fields {
		f.inputs = append(f.inputs, in)
	}
	return in, nil
}

// Field returns the input's field for channel k.
func (in *Input) Field(k int) *Field { return in.fields[k] }

func (n *Network) checkCount(count int) error {
	if count != len(n.layers) {
		return fmt.Errorf("art: the network has %d channels, and was given %d", len(n.layers), count)
	}
	return nil
}
