package mines

import (
	"errors"

	"github.com/resonance/resonance/core/bpq"
	"github.com/resonance/resonance/core/minefield"
	"github.com/resonance/resonance/core/param"
	"github.com/resonance/resonance/core/rl"
	"github.com/resonance/resonance/core/tdfalcon"
)

// config is the settings in the form that each part takes them.
type config struct {
	values  param.Values
	learner string
	world   minefield.Config
	reward  minefield.Reward
	agent   rl.Config
	falcon  tdfalcon.Config
	bpq     bpq.Config
}

func readConfig(v param.Values) (config, error) {
	c := config{
		values: v, learner: v.Text("learner"), agent: agentConfig(v), falcon: falconConfig(v),
		world: minefield.Config{
			Size: v.Whole("size"), Mines: v.Whole("mines"), MaxSteps: v.Whole("max-steps"),
			Vehicles: v.Whole("vehicles"), MovingTarget: v.On("moving-target"),
		},
		bpq: bpq.Config{Hidden: v.Whole("hidden"), Rate: v.Real("bp-rate"), Momentum: v.Real("momentum")},
	}
	if v.Text("reward") == "immediate" {
		c.reward = minefield.Immediate
	} else if c.learner == RFalcon {
		return c, errors.New("reward must be immediate for r-falcon, which has no values to carry a delayed one back")
	}
	return c, c.world.Check()
}

func teachesRewardItself(v param.Values) bool {
	return v.Text("reward") == "immediate" && !v.On("immediate-td")
}

// agentConfig returns the agent that the settings describe.
func agentConfig(v param.Values) rl.Config {
	c := rl.Config{
		StepSize: v.Real("step-size"), Discount: v.Real("discount"), RuleStep: v.Real("rule-step"), Bounded: v.On("bounded"), Frozen: !v.On("learning"),
		Schedule: rl.Schedule{Start: v.Real("epsilon"), Decay: v.Real("epsilon-decay"), Floor: v.Real("epsilon-floor")},
		TeachEnd: v.On("teach-end"), OfferedOnly: v.On("offered-only"), Mirror: v.On("mirror"), Replay: v.On("replay"),
		Trace: v.Real("replay-trace"), RewardRise: v.On("reward-rise"),
	}
	switch {
	case v.Text("learner") == RFalcon:
		c.Method = rl.Reactive
	case teachesRewardItself(v):
		c.Method = rl.Direct
	case v.Text("td") == "sarsa":
		c.Method = rl.SARSA
	}
	return c
}

// falconConfig returns the network that the settings describe.
func falconConfig(v param.Values) tdfalcon.Config {
	channel := func(name string) tdfalcon.Params {
		return tdfalcon.Params{Alpha: v.Real("alpha-" + name), Beta: v.Real("beta-" + name), Gamma: v.Real("gamma-" + name), Rho: v.Real("rho-" + name)}
	}
	return tdfalcon.Config{
		State: channel("state"), Action: channel("action"), Reward: channel("reward"),
		Unknown: v.Real("unknown-value"), Capacity: v.Whole("capacity"), FastCommit: v.On("fast-commit"),
		Reactive: v.Text("learner") == RFalcon, Prune: v.On("prune"), TrackAll: v.On("track-all"), Overwrite: v.On("overwrite"),
		CueChannel: v.On("bearing-channel"), AverageReward: v.On("average-reward"), StrictRecall: v.On("strict-recall"),
	}
}
