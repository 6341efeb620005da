package mines

import (
	"math/rand/v2"
	"slices"

	"github.com/resonance/resonance/core/bpq"
	"github.com/resonance/resonance/core/minefield"
	"github.com/resonance/resonance/core/param"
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
	agent, err := c.newAgent(shape, rand.NewPCG(seed, uint64(vehicle)+1))
	if err != nil {
		return pilot{}, err
	}
	falcon, _ := agent.Memory.(*tdfalcon.Falcon)
	return pilot{agent, falcon, shape.NewState(), shape.NewState(), rl.NoAction}, nil
}

// NewAgent returns the learner that the lab's settings describe, for a world of any valid shape.
func NewAgent(shape rl.Shape, values param.Values, seed uint64) (*rl.Agent, error) {
	c, err := readConfig(values)
	if err != nil {
		return nil, err
	}
	return c.newAgent(shape, rand.NewPCG(seed, 1))
}

func (c config) newAgent(shape rl.Shape, random *rand.PCG) (*rl.Agent, error) {
	var memory rl.Memory
	switch c.learner {
	case BPQ:
		memory = bpq.New(shape, c.bpq, rand.New(random))
	case QTable:
		memory = qtable.New(shape, c.falcon.Unknown)
	default:
		falcon, err := tdfalcon.New(shape, c.falcon)
		if err != nil {
			return nil, err
		}
		memory = falcon
	}
	return rl.NewAgent(shape, memory, c.agent, *random), nil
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
