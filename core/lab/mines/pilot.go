package mines

import (
	"math/rand/v2"
	"slices"

	"github.com/resonance/resonance/core/bpq"
	"github.com/resonance/resonance/core/minefield"
	"github.com/resonance/resonance/core/qtable"
	"github.com/resonance/resonance/core/rl"
	"github.com/resonance/resonance/core/tdfalcon"
)

// pilot is the learner of one vehicle.
type pilot struct {
	*rl.Agent
	falcon    *tdfalcon.Falcon // its memory, if that is an ART network
	now, next *rl.State
	order     int // the move that it has been told to make next, or rl.NoAction
}

func newPilot(c config, seed uint64, vehicle int) (pilot, error) {
	shape := minefield.Shape(c.world.Vehicles)
	random := rand.NewPCG(seed, uint64(vehicle)+1)
	p := pilot{now: shape.NewState(), next: shape.NewState(), order: rl.NoAction}
	var memory rl.Memory
	switch c.learner {
	case BPQ:
		memory = bpq.New(shape, c.bpq, rand.New(random))
	case QTable:
		memory = qtable.New(shape, c.falcon.Unknown)
	default:
		var err error
		if p.falcon, err = tdfalcon.New(shape, c.falcon); err != nil {
			return p, err
		}
		memory = p.falcon
	}
	p.Agent = rl.NewAgent(shape, memory, c.agent, *random)
	return p, nil
}

func (p *pilot) configure(c config) error {
	switch memory := p.Memory.(type) {
	case *tdfalcon.Falcon:
		if err := memory.Tune(c.falcon); err != nil {
			return err
		}
	case *bpq.Network:
		memory.Config = c.bpq
	case *qtable.Table:
		memory.Unknown = c.falcon.Unknown
	}
	p.Config = c.agent
	p.Interrupt()
	return nil
}

func (p pilot) clone() pilot {
	p.Agent, p.now, p.next = p.Clone(), cloneState(p.now), cloneState(p.next)
	p.falcon, _ = p.Memory.(*tdfalcon.Falcon)
	return p
}

func cloneState(s *rl.State) *rl.State {
	return &rl.State{Levels: slices.Clone(s.Levels), Cue: s.Cue, Offered: s.Offered}
}

// move returns the move that the pilot makes next.
func (p *pilot) move() int {
	if p.order != rl.NoAction {
		return p.order
	}
	return p.Choose(p.now).Action
}
