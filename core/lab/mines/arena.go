package mines

import (
	"slices"

	"github.com/resonance/resonance/core/lab"
	"github.com/resonance/resonance/core/minefield"
	"github.com/resonance/resonance/core/rl"
)

// arena is the trial under way as an rl.Arena. It logs what passes between the field and the agents.
type arena struct {
	field   *minefield.Field
	reward  minefield.Reward
	logs    []log // one for each vehicle
	digest  lab.Digest
	hitMine bool // in the latest step
}

func newArena(c config) arena {
	a := arena{field: &minefield.Field{}, reward: c.reward}
	for range c.world.Vehicles {
		a.logs = append(a.logs, newLog(c.world.MaxSteps))
	}
	return a
}

func (a *arena) Active(vehicle int) bool {
	return a.field.Vehicles[vehicle].Status == minefield.UnderWay
}

func (a *arena) Sense(vehicle int, s *rl.State) {
	v := &a.field.Vehicles[vehicle]
	here := &a.logs[vehicle].here
	here.From = v.Cell
	a.field.PerceiveInto(vehicle, v.Cell, v.Heading, &here.Percept)
	a.field.Config.Encode(&here.Percept, s)
}

func (a *arena) Act(moves []int, feedback []rl.Feedback) {
	for vehicle := range a.logs {
		if a.Active(vehicle) {
			a.digest.Add(moves[vehicle])
			a.logs[vehicle].leave()
		}
	}
	a.field.Step(moves, a.reward, feedback)
}

// completeStep completes the logs of a step with what only the agents know.
func (a *arena) completeStep(loop *rl.Loop) {
	a.hitMine = false
	for vehicle := range a.logs {
		if turn := &loop.Seats[vehicle].Last; turn.Taken {
			l := &a.logs[vehicle]
			l.random = append(l.random, turn.Explored)
			a.hitMine = a.hitMine || a.field.Vehicles[vehicle].Status == minefield.HitMine
		}
	}
}

func (a *arena) endTrial(loop *rl.Loop) {
	for vehicle := range a.logs {
		l := &a.logs[vehicle]
		l.final = decisionOf(l.left, &loop.Seats[vehicle].Last)
		l.random, l.endedRandom = l.endedRandom, l.random
		l.restartTrail()
	}
}

func (a arena) clone() arena {
	a.field = a.field.Clone()
	a.logs = slices.Clone(a.logs)
	for i := range a.logs {
		l := &a.logs[i]
		l.random = slices.Clone(l.random)
		l.endedRandom = slices.Clone(l.endedRandom)
		l.met = slices.Clone(l.met)
	}
	return a
}

// mostMet is how many of a vehicle's latest states are kept for its summary.
const mostMet = 4096

// log is what is remembered of one vehicle, for those who watch it.
type log struct {
	here, left Place    // where it is, and where it last moved from
	final      Decision // its last move in the trial that ended
	// For each move of its trail, and of that in the trial that ended, whether it was a random one.
	random, endedRandom []bool

	met   []minefield.Percept // a ring of the latest states that it acted in
	moves int
}

func newLog(maxSteps int) log {
	return log{
		random:      make([]bool, 0, maxSteps),
		endedRandom: make([]bool, 0, maxSteps),
		met:         make([]minefield.Percept, 0, mostMet),
	}
}

func (l *log) leave() {
	l.left = l.here
	if len(l.met) < mostMet {
		l.met = append(l.met, l.here.Percept)
	} else {
		l.met[l.moves%mostMet] = l.here.Percept
	}
	l.moves++
}

func (l *log) restartTrail() { l.random = l.random[:0] }

func (l *log) bytes() int {
	const perceptBytes = 13
	return perceptBytes*len(l.met) + len(l.random) + len(l.endedRandom)
}
