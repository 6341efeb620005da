package art

import (
	"fmt"
	"math"
	"slices"

	"github.com/resonance/resonance/core/internal/sieve"
)

// ComplementCode appends x and then 1 − x to dst. So coded, every input has the same norm, and a
// template reads as a box: its first half is the low corner, and 1 minus its second half the high.
func ComplementCode(dst, x []float64) []float64 {
	dst = append(dst, x...)
	for _, v := range x {
		dst = append(dst, 1-v)
	}
	return dst
}

// Field is the paper's input field F1: it holds the vector of one channel. It remembers how that
// vector activates each node, so a Field shared by several Inputs is scanned once for all of them.
type Field struct {
	net     *Network
	channel int
	layer   *layer
	fixed   bool

	revisions []*int // of the competitions that it has had a part in

	values    []float64 // I, with 1 for an unknown value
	unknown   []int
	norm      float64 // |I|
	knownNorm float64 // |I| without the unknown values

	coarse *sieve.Field
}

// NewField returns a field for channel k, with its vector missing. It lives as long as the
// network does, so make it once and Set it often.
func (n *Network) NewField(k int) *Field {
	l := &n.layers[k]
	f := &Field{
		net:     n,
		channel: k,
		layer:   l,
		values:  make([]float64, l.Size),
		unknown: make([]int, 0, l.Size),
	}
	f.coarse = n.sieve.NewField(k, f.values)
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
	if f.fixed {
		return fmt.Errorf("art: %s is fixed for alternatives", f.net.config.describe(f.channel))
	}
	if vector == nil {
		f.clear()
		return nil
	}
	if len(vector) != len(f.values) {
		return fmt.Errorf("art: %s takes %d values, not %d", f.net.config.describe(f.channel), len(f.values), len(vector))
	}
	// Read as integers, only the numbers from +0 to 1 lie at or below 1.
	sum := 0.0
	highest := uint64(0)
	for _, x := range vector {
		sum += x
		highest = max(highest, math.Float64bits(x))
	}
	if highest > math.Float64bits(1) {
		return f.setOdd(vector, allowUnknown)
	}
	copy(f.values, vector)
	f.unknown = f.unknown[:0]
	f.changed(sum)
	return nil
}

// setOdd is set for a vector with a value that is unknown, −0 or out of range.
func (f *Field) setOdd(vector []float64, allowUnknown bool) error {
	for i, x := range vector {
		if !inUnit(x) && (!allowUnknown || !math.IsNaN(x)) {
			return fmt.Errorf("art: %s: %w", f.net.config.describe(f.channel), checkUnit(fmt.Sprint("value ", i), x))
		}
	}
	f.unknown = f.unknown[:0]
	for i, x := range vector {
		if math.IsNaN(x) {
			x = 1
			f.unknown = append(f.unknown, i)
		}
		f.values[i] = math.Abs(x) // never −0
	}
	f.changed(norm(f.values))
	return nil
}

// clear makes every value unknown.
func (f *Field) clear() {
	size := len(f.values)
	if len(f.unknown) == size {
		return
	}
	f.unknown = f.unknown[:size]
	for i := range f.values {
		f.values[i] = 1
		f.unknown[i] = i
	}
	f.changed(float64(size))
}

// changed notes that the field has a new vector, with the given norm.
func (f *Field) changed(norm float64) {
	f.norm = norm
	f.knownNorm = norm - float64(len(f.unknown))
	f.coarse.Changed()
	if f.layer.Gamma > 0 {
		for _, revision := range f.revisions {
			*revision = never
		}
	}
}

// Input is one Field for each channel, presented together.
type Input struct {
	net    *Network
	fields []*Field
	coarse []*sieve.Field // one for each field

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
		f.revisions = append(f.revisions, &in.revision)
		in.coarse = append(in.coarse, f.coarse)
	}
	return in, nil
}

// Field returns the input's field for channel k.
func (in *Input) Field(k int) *Field { return in.fields[k] }

func (n *Network) checkCount(count int) error {
	if len(n.layers) == 0 {
		return errNotMade
	}
	if count != len(n.layers) {
		return fmt.Errorf("art: the network has %d channels, and was given %d", len(n.layers), count)
	}
	return nil
}
