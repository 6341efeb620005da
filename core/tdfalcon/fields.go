package tdfalcon

import (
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
	levels []float64
	cue    int
	inputs []*art.Input // one for each action
	free   *art.Input   // with fields.anyAction
}

func (f *Falcon) newFields() *fields {
	fs := &fields{reward: f.net.NewField(Reward), anyAction: f.net.NewField(Action)}
	actions := make([]*art.Field, f.shape.Actions)
	for action := range actions {
		actions[action] = f.net.NewField(Action)
		fs.vector = oneHot(fs.vector[:0], action, len(actions))
		set(actions[action], fs.vector)
	}
	newView := func() *view {
		channels := []*art.Field{State: f.net.NewField(State), Reward: fs.reward}
		if f.config.CueChannel {
			channels = append(channels, f.net.NewField(Cue))
		}
		with := func(action *art.Field) *art.Input {
			channels[Action] = action
			in, _ := f.net.NewInput(channels...) // each field was made for its channel
			return in
		}
		v := &view{levels: make([]float64, f.shape.Levels), cue: -1, free: with(fs.anyAction)}
		for _, action := range actions {
			v.inputs = append(v.inputs, with(action))
		}
		return v
	}
	fs.recent, fs.older = newView(), newView()
	return fs
}

// view returns a view that shows s, and sets its fields only if neither view does already.
func (f *Falcon) view(s *rl.State) *view {
	if f.fields == nil {
		f.fields = f.newFields()
	}
	fs := f.fields
	if fs.recent.shows(s) {
		return fs.recent
	}
	fs.recent, fs.older = fs.older, fs.recent
	if v := fs.recent; !v.shows(s) {
		fs.vector = oneHot(art.ComplementCode(fs.vector[:0], s.Levels), s.Cue, f.shape.Cues)
		state := v.free.Field(State)
		size := len(state.Values())
		set(state, fs.vector[:size])
		if f.config.CueChannel && v.cue != s.Cue {
			set(v.free.Field(Cue), fs.vector[size:])
		}
		v.cue = s.Cue
		copy(v.levels, s.Levels)
	}
	return fs.recent
}

func (v *view) shows(s *rl.State) bool { return v.cue == s.Cue && slices.Equal(v.levels, s.Levels) }

// avoid presents every action but one.
func (fs *fields) avoid(action int) {
	fs.vector = append(fs.vector[:0], fs.anyAction.Values()...)
	fs.vector[action] = 0
	set(fs.anyAction, fs.vector)
}

// oneHot appends n values, of which only the one at index i is 1.
func oneHot(dst []float64, i, n int) []float64 {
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
