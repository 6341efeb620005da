package mines

import (
	"iter"

	"github.com/resonance/resonance/core/minefield"
	"github.com/resonance/resonance/core/rl"
)

// TowardTarget, in place of a heading, has each cell face its bearing of the target.
const TowardTarget minefield.Heading = -1

// Outlook is what a vehicle would make of one place on the present field.
type Outlook struct {
	minefield.Cell
	Heading minefield.Heading
	Values  [minefield.Moves]rl.Estimate
	Offered rl.Actions
	Best    rl.Actions // the offered moves that share the highest value
	Move    int        // the straightest of those, which leads the way of Heading.After(Move)
	Q       float64    // its value
}

// Survey yields the greedy move and its value for each cell without a mine or the target, were the
// vehicle there with the given heading. It leaves out a corner from which no move is offered.
func (m *Model) Survey(vehicle int, heading minefield.Heading) iter.Seq[Outlook] {
	return func(yield func(Outlook) bool) {
		f, state, values := m.field, minefield.Shape(len(m.pilots)).NewState(), make([]rl.Estimate, minefield.Moves)
		for i := range f.Config.Size * f.Config.Size {
			o := Outlook{Cell: minefield.Cell{X: i % f.Config.Size, Y: i / f.Config.Size}, Heading: heading}
			if heading == TowardTarget {
				o.Heading = o.Toward(f.Target)
			}
			if f.SenseAt(vehicle, o.Cell, o.Heading, state); f.Mined(o.Cell) || o.Cell == f.Target || state.Offered == 0 {
				continue
			}
			m.pilots[vehicle].Memory.EstimateAll(state, values)
			o.Values, o.Offered, o.Best = [minefield.Moves]rl.Estimate(values), state.Offered, rl.Greedy(values, state.Offered)
			for _, move := range []int{minefield.Right, minefield.Left, minefield.DRight, minefield.DLeft, minefield.Front} {
				if o.Best.Has(move) {
					o.Move, o.Q = move, values[move].Q
				}
			}
			if !yield(o) {
				return
			}
		}
	}
}

// Wins reports whether node j would win here, for some move that is offered.
func (o *Outlook) Wins(j int) bool {
	for move, value := range o.Values {
		if value.Node == j && o.Offered.Has(move) {
			return true
		}
	}
	return false
}
