package mines

import (
	"iter"

	"github.com/resonance/resonance/core/minefield"
	"github.com/resonance/resonance/core/qtable"
	"github.com/resonance/resonance/core/rl"
	"github.com/resonance/resonance/core/tdfalcon"
)

// TowardTarget, in place of a heading, has each cell face its bearing of the target.
const TowardTarget minefield.Heading = -1

// Outlook is what a vehicle would make of one place on a field.
type Outlook struct {
	minefield.Cell
	Heading minefield.Heading
	Values  [minefield.Moves]rl.Estimate
	Offered rl.Actions
	Best    rl.Actions // the offered moves that share the highest value
	Move    int        // the first of those, which leads the way of Heading.After(Move)
	Q       float64    // its value
	Known   bool       // that value was learned, and is not the unknown value
}

// Tied reports that no one move is the best, so that no arrow should be drawn.
func (o *Outlook) Tied() bool { return o.Best.Len() > 1 }

// Wins reports whether node j would win here, for some move that is offered.
func (o *Outlook) Wins(j int) bool {
	for move, value := range o.Values {
		if value.Node == j && o.Offered.Has(move) {
			return true
		}
	}
	return false
}

// Survey yields the outlook from each cell without a mine or the target, were the vehicle there with
// the given heading. It leaves out a corner from which no move is offered.
func (p Pilot) Survey(heading minefield.Heading) iter.Seq[Outlook] {
	return func(yield func(Outlook) bool) {
		s := newSurveyor(p.model.Field(), p.vehicle, p.Memory())
		for c := range p.model.Field().OpenCells() {
			h := heading
			if heading == TowardTarget {
				h = c.Toward(s.field.Target)
			}
			if o, ok := s.outlook(c, h); ok && !yield(o) {
				return
			}
		}
	}
}

// surveyor asks a memory about places where the vehicle is not.
type surveyor struct {
	field   *minefield.Field
	vehicle int
	memory  rl.Memory
	state   *rl.State
	values  []rl.Estimate
}

func newSurveyor(field *minefield.Field, vehicle int, memory rl.Memory) surveyor {
	return surveyor{
		field:   field,
		vehicle: vehicle,
		memory:  memory,
		state:   field.Config.Shape().NewState(),
		values:  make([]rl.Estimate, minefield.Moves),
	}
}

func (s surveyor) outlook(c minefield.Cell, h minefield.Heading) (o Outlook, ok bool) {
	percept := s.field.Perceive(s.vehicle, c, h)
	if percept.Offered == 0 {
		return o, false
	}
	s.field.Config.Encode(&percept, s.state)
	s.memory.EstimateAll(s.state, s.values)
	o = Outlook{Cell: c, Heading: h, Values: [minefield.Moves]rl.Estimate(s.values), Offered: s.state.Offered}
	o.Best = rl.Greedy(s.values, o.Offered)
	o.Move = o.Best.First()
	o.Q = s.values[o.Move].Q
	for move := range minefield.Moves {
		o.Known = o.Known || o.Best.Has(move) && s.knows(move)
	}
	return o, true
}

// knows reports whether the value of a move in the state last looked at was learned.
func (s surveyor) knows(move int) bool {
	switch memory := s.memory.(type) {
	case *tdfalcon.Falcon:
		return s.values[move].Node != rl.NoNode
	case *qtable.Table:
		return s.values[move].Q != memory.Unknown
	default:
		return true // a perceptron has an answer for everything
	}
}
