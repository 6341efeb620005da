// Package worlds is the minefield lab's model for its further worlds, the mountain car and the
// cart-pole. Their learner is that of core/anyworld, as in the command `resonance agent`.
package worlds

import (
	"math/rand/v2"

	"github.com/resonance/resonance/core/cartpole"
	"github.com/resonance/resonance/core/mountaincar"
	"github.com/resonance/resonance/core/rl"
	"github.com/resonance/resonance/core/rules"
)

// longestTrial is where a trial is cut short, in steps.
const longestTrial = 200

// Kind describes one world.
type Kind struct {
	Name, Title, About string
	// Senses names each sense, with what its levels of 0 and 1 stand for. Actions names each action.
	Senses  []rules.Attribute
	Actions []string
	// Worst and Best bound a trial's return, and Mark is one that counts as having learned the task.
	Worst, Best, Mark float64

	deal  func(random *rand.Rand) rl.World
	clone func(rl.World) rl.World
}

// The worlds.
var (
	Car = &Kind{
		Name: "mountain-car", Title: "Mountain car",
		About: "The car is too weak to drive straight up to the flag. Each step costs a point, and it must find out how to swing.",
		Senses: []rules.Attribute{
			{Name: "Position", Min: mountaincar.Left, Max: mountaincar.Right},
			{Name: "Speed", Min: -mountaincar.Fastest, Max: mountaincar.Fastest},
		},
		Actions: []string{"Left", "Coast", "Right"},
		Worst:   -longestTrial, Best: -80, Mark: -150,
		deal:  func(random *rand.Rand) rl.World { return &mountaincar.World{Random: random} },
		clone: func(w rl.World) rl.World { return new(*w.(*mountaincar.World)) },
	}
	Pole = &Kind{
		Name: "cart-pole", Title: "Cart-pole",
		About: "A cart is pushed left or right to keep a pole up. Each step that the pole stays up earns a point.",
		Senses: []rules.Attribute{
			{Name: "Position", Min: -2.4, Max: 2.4},
			{Name: "Speed", Min: -2, Max: 2},
			{Name: "Angle", Min: -12, Max: 12},
			{Name: "Spin", Min: -2, Max: 2},
		},
		Actions: []string{"Left", "Right"},
		Worst:   0, Best: longestTrial, Mark: 195,
		deal:  func(random *rand.Rand) rl.World { return &cartpole.World{Reward: 1, Random: random} },
		clone: func(w rl.World) rl.World { return new(*w.(*cartpole.World)) },
	}

	// Kinds has them by name.
	Kinds = map[string]*Kind{Car.Name: Car, Pole.Name: Pole}
)

func (k *Kind) shape() rl.Shape { return rl.Shape{Levels: len(k.Senses), Actions: len(k.Actions)} }

// trial is an rl.World that keeps its own score, and is cut short at longestTrial. Only its Reset is random.
type trial struct {
	rl.World
	steps int
	total float64
}

func (t *trial) Act(action int) rl.Feedback {
	f := t.World.Act(action)
	t.steps++
	t.total += f.Reward
	f.Truncated = !f.Terminated && t.steps == longestTrial
	return f
}
