package tdfalcon

import (
	"math"
	"slices"

	"github.com/resonance/resonance/core/art"
	"github.com/resonance/resonance/core/rl"
)

// fields are the network's input fields. An art.Field remembers how it activates the nodes, so
// there is one for each action, and one each for the present state and the next.
type fields struct {
	recent, older *view
	reward        *art.Field // missing, except while learning
	anyAction     *art.Field // likewise
	vector        []float64  // scratch
}

// view presents one state, with each action in turn.
type view struct {
	source        *rl.State // where it was read from, which may since have been written over
	levels        []float64
	symbol        int
	withAction    *art.Alternatives
	withAnyAction *art.Input
	// For general failures, each action is also presented with no symbol and with all of them.
	withNoSymbol, withEverySymbol *art.Alternatives
}

// noState is the symbol of a view whose fields show no state.
const noState = -1

func (f *Falcon) newFields() *fields {
	fs := &fields{reward: f.net.NewField(Reward), anyAction: f.net.NewField(Action)}
	fs.recent = f.newView(fs)
	fs.older = f.newView(fs)
	return fs
}

func (f *Falcon) newView(fs *fields) *view {
	channels := make([]*art.Field, len(f.net.Config().Channels))
	for k := range channels {
		if k != Action && k != Reward {
			channels[k] = f.net.NewField(k)
		}
	}
	channels[Reward] = fs.reward
	channels[Action] = fs.anyAction
	withEachAction := func() *art.Alternatives {
		alternatives, _ := f.net.NewAlternatives(Action, channels...) // each field was made for its channel
		return alternatives
	}
	v := &view{levels: make([]float64, f.shape.Levels), symbol: noState}
	v.withAction = withEachAction()
	v.withAnyAction, _ = f.net.NewInput(channels...)
	if f.config.SymbolChannel {
		channels[Symbol] = f.constantField(Symbol, slices.Repeat([]float64{0}, f.shape.Symbols))
		v.withNoSymbol = withEachAction()
		channels[Symbol] = f.constantField(Symbol, slices.Repeat([]float64{1}, f.shape.Symbols))
		v.withEverySymbol = withEachAction()
	}
	return v
}

func (f *Falcon) constantField(k int, vector []float64) *art.Field {
	field := f.net.NewField(k)
	set(field, vector)
	return field
}

// view returns a view that shows s. It tries the one that was read from s before it compares any other.
func (f *Falcon) view(s *rl.State) *view {
	if f.fields == nil {
		f.fields = f.newFields()
	}
	fs := f.fields
	switch {
	case fs.recent.source == s:
	case fs.older.source == s, !fs.recent.shows(s):
		fs.recent, fs.older = fs.older, fs.recent
	}
	if !fs.recent.shows(s) {
		f.show(fs.recent, s)
	}
	return fs.recent
}

// shows compares every level, since a processor cannot foresee which will be the first to differ.
func (v *view) shows(s *rl.State) bool {
	differences := uint64(v.symbol ^ s.Symbol)
	levels := s.Levels[:len(v.levels)]
	for i, level := range v.levels {
		differences |= math.Float64bits(level) ^ math.Float64bits(levels[i])
	}
	return differences == 0
}

// show sets the state vector S: the levels, their complements, and a 1 for the symbol.
func (f *Falcon) show(v *view, s *rl.State) {
	vector := art.ComplementCode(f.fields.vector[:0], s.Levels)
	vector = appendOneHot(vector, s.Symbol, f.shape.Symbols)
	f.fields.vector = vector

	state := v.withAnyAction.Field(State)
	size := len(state.Values())
	set(state, vector[:size])
	if f.config.SymbolChannel && v.symbol != s.Symbol {
		set(v.withAnyAction.Field(Symbol), vector[size:])
	}
	if g := f.config.Guarded; g.levels() > 0 {
		set(v.withAnyAction.Field(Guard), art.ComplementCode(vector[:0], s.Levels[g.From:g.To]))
	}
	v.source = s
	v.symbol = s.Symbol
	copy(v.levels, s.Levels)
}

// avoid presents every action but one.
func (fs *fields) avoid(action int) {
	fs.vector = append(fs.vector[:0], fs.anyAction.Values()...)
	fs.vector[action] = 0
	set(fs.anyAction, fs.vector)
}

// withdraw takes away what is presented only for learning.
func (fs *fields) withdraw() {
	set(fs.reward, nil)
	set(fs.anyAction, nil)
}

// appendOneHot appends n values, of which only the one at index i is 1.
func appendOneHot(dst []float64, i, n int) []float64 {
	dst = append(dst, make([]float64, n)...)
	if n > 0 {
		dst[len(dst)-n+i] = 1
	}
	return dst
}

// set panics on a vector that does not fit, which is a mistake in the program that made it.
func set(field *art.Field, vector []float64) {
	if err := field.Set(vector); err != nil {
		panic(err)
	}
}
