package mines

import (
	"github.com/resonance/resonance/core/art"
	"github.com/resonance/resonance/core/minefield"
	"github.com/resonance/resonance/core/rl"
)

// Reason says why a move is made.
type Reason int

// The reasons.
const (
	Best     Reason = iota // it has the highest value
	Tie                    // it was drawn from among those that share the highest value
	Explored               // it was drawn from all that are offered, with probability ε
	ByRule                 // it has the highest value, and an inserted rule gave that
	Driven                 // it was chosen by hand
	Planned                // it was the best when SARSA chose it, before the last step was learned
	Stopped                // no move is made, since this vehicle's trial is over
)

// Decision is the move that a vehicle is about to make.
type Decision struct {
	// Values holds each move's Q, and the index of the node behind it. R-FALCON has no values, and
	// gives its one winner's action weights.
	Values  [minefield.Moves]rl.Estimate
	Offered rl.Actions
	Best    rl.Actions // the offered moves that share the highest value
	Move    int
	Reason  Reason
}

// Peek looks at a vehicle's next move. It is cheap, and changes nothing.
func (m *Model) Peek(vehicle int) Decision {
	p := &m.pilots[vehicle]
	d := Decision{Offered: p.now.Offered, Move: minefield.Front, Reason: Stopped}
	if m.field.Vehicles[vehicle].Status != minefield.UnderWay {
		for move := range d.Values {
			d.Values[move].Node = rl.NoNode
		}
		return d
	}
	p.Memory.EstimateAll(p.now, d.Values[:])
	d.Best, d.Move = rl.Greedy(d.Values[:], d.Offered), p.move()
	switch {
	case p.order != rl.NoAction:
		d.Reason = Driven
	case p.Choose(p.now).Explored:
		d.Reason = Explored
	case !d.Best.Has(d.Move):
		d.Reason = Planned
	case d.Best.Len() > 1:
		d.Reason = Tie
	case d.Values[d.Move].Rule:
		d.Reason = ByRule
	default:
		d.Reason = Best
	}
	return d
}

// Explanation holds every number of the step that a vehicle is about to make.
type Explanation struct {
	Decision
	// Predictions has the search behind each move's value. It is empty for a learner without ART.
	Predictions []art.Trace

	// What comes of the move.
	To      minefield.Cell
	Outcome minefield.Status

	// Learns is false if learning is off, and then the rest is empty.
	Learns bool
	Agent  rl.Config // with the step size and the discount
	Update rl.Update
	// Learning is the search that learns the step, or nil for a learner without ART. Further holds
	// those that follow it: of its mirror image, and of a replay.
	Learning   *art.Trace
	Further    []art.Trace
	Departures []Departure
}

// mostFurther bounds the traces kept of a replay, each of which lists every node.
const mostFurther = 8

// Explain makes the next step on a copy of the model, and tells all that happened to one vehicle.
func (m *Model) Explain(vehicle int) Explanation {
	c := m.Clone().(*Model)
	p := &c.pilots[vehicle]
	e := Explanation{Decision: c.Peek(vehicle), Agent: p.Config}
	if e.Reason == Stopped {
		e.To, e.Outcome = c.field.Vehicles[vehicle].Cell, c.field.Vehicles[vehicle].Status
		return e
	}
	searches := make([]art.Trace, 0, 1+mostFurther)
	if p.falcon != nil {
		e.Predictions = make([]art.Trace, minefield.Moves)
		for move := range e.Predictions {
			p.falcon.Predict(p.now, move, &e.Predictions[move])
		}
		p.falcon.Record(&searches)
	}
	field := c.field
	c.Step()
	e.To, e.Outcome = field.Vehicles[vehicle].Cell, field.Vehicles[vehicle].Status
	if e.Learns = !p.Frozen; e.Learns {
		e.Update = p.LastUpdate()
		if len(searches) > 0 {
			e.Learning, e.Further = &searches[0], searches[1:]
		}
		e.Departures = c.departures(&e, field.Offered(e.To, field.Vehicles[vehicle].Heading))
	}
	return e
}
