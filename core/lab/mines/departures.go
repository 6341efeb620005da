package mines

import (
	"slices"

	"github.com/resonance/resonance/core/art"
	"github.com/resonance/resonance/core/minefield"
	"github.com/resonance/resonance/core/rl"
)

// Stage is a part of a step.
type Stage int

// The stages at which a step can depart from the paper.
const (
	InMatch      Stage = iota // the vigilance test, reset and match tracking
	InLearning                // the change of weights
	InUpdate                  // the value that is taught
	InPrediction              // the values of the five moves
)

// Departure is something that a step does and the printed paper does not.
type Departure struct {
	Stage   Stage
	Setting string // the one that governs it
	Text    string
}

// departures lists those that act in the explained step.
func (m *Model) departures(e *Explanation, nextOffered rl.Actions) (acted []Departure) {
	add := func(acts bool, stage Stage, setting, text string) {
		if acts {
			acted = append(acted, Departure{stage, setting, text})
		}
	}
	u, agent := e.Update, e.Agent
	byRule := e.Values[e.Move].Rule
	add(agent.Method == rl.Direct, InUpdate, "immediate-td", "Immediate reward is taught as it is. The paper takes a TD step.")
	add(agent.Method <= rl.SARSA && u.Formula == rl.RewardItself && !byRule, InUpdate, "teach-end", "The last step teaches its reward itself. The paper takes a TD step.")
	add(byRule, InUpdate, "rules", "A rule holds, so it alone learns, moving 5% of the way to the taught value.")
	add(u.Formula == rl.BoundedTD, InUpdate, "bounded", "The factor 1 − Q comes from the authors' simulator. The paper prints ΔQ = α TDerr.")
	add(agent.RewardRise && m.reward == minefield.Immediate && u.NextAction != rl.NoAction, InUpdate, "reward-rise", "r is how much the reward rose. The paper takes the reward itself.")
	add(agent.OfferedOnly && agent.Method == rl.QLearning && u.NextAction != rl.NoAction && nextOffered != rl.All(minefield.Moves),
		InUpdate, "offered-only", "Q' leaves out the moves off the field.")
	add(agent.Mirror && !byRule, InLearning, "mirror", "The step is also learned with left and right swapped.")
	add(agent.Replay && e.Outcome != minefield.UnderWay, InLearning, "replay", "The whole trial is then learned again, last step first.")
	if e.Learning == nil {
		return acted
	}
	falcon, verdict := m.falcon, e.Learning.Result.Verdict
	add(!falcon.TrackAll && e.Learning.Result.Searched, InMatch, "track-all", "Only the state's vigilance is raised. The paper raises every channel's.")
	add(verdict == art.Overwritten, InMatch, "overwrite", "The state matches perfectly, so the input overwrites the node. The paper resets it.")
	slow := slices.ContainsFunc(e.Learning.Config.Channels, func(c art.Channel) bool { return c.Beta < 1 })
	add(verdict == art.NewNode && falcon.FastCommit && slow, InLearning, "fast-commit", "A new node copies its input. Equation 5 would move it only β of the way.")
	add(verdict == art.Resonance && falcon.AverageReward, InLearning, "average-reward", "The reward weights move β of the way to the input. Equation 5 could only lower them.")
	refused := false
	for move, prediction := range e.Predictions {
		refused = refused || prediction.Result.Node != e.Values[move].Node
	}
	add(refused, InPrediction, "strict-recall", "A winner of another move or bearing counts as unknown.")
	return acted
}
