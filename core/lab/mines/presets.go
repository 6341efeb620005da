package mines

import (
	"maps"

	"github.com/resonance/resonance/core/param"
)

// tuned is what the preset of that name changes.
var tuned = map[string]string{
	"bearing-channel": "true", "strict-recall": "true", "rho-state": "0",
	"average-reward": "true", "beta-reward": "0.4", "teach-end": "true", "offered-only": "true", "discount": "0.97",
	"mirror": "true", "replay": "true", "replay-trace": "0.8", "epsilon": "0", "unknown-value": "0.95",
	"immediate-td": "true", "reward-rise": "true", "rule-step": "0.02",
}

var tunedSettings = param.Table{
	{Name: "bearing-channel", Label: "Bearing channel", Kind: param.Switch, Default: "false", Restart: true, Idle: needsART,
		Help: "The bearing gets a channel of its own with ρ = 1, so that no node blurs two bearings."},
	{Name: "strict-recall", Label: "Strict recall", Kind: param.Switch, Default: "false", Idle: needsART,
		Help: "A winner of another move or bearing counts as unknown, so that each is tried for itself."},
	{Name: "average-reward", Label: "Average the reward", Kind: param.Switch, Default: "false", Idle: needsART,
		Help: "Reward weights move β of the way to each value, where fuzzy AND could only shrink them."},
	{Name: "teach-end", Label: "Teach the ending", Kind: param.Switch, Default: "false", Idle: needsTD,
		Help: "A trial's last step teaches its reward itself, so that one mine is lesson enough."},
	{Name: "offered-only", Label: "Look only at offered moves", Kind: param.Switch, Default: "false", Idle: needsTD,
		Help: "Q' leaves out moves off the field, which are never made and so never corrected."},
	{Name: "reward-rise", Label: "Rise of the reward", Kind: param.Switch, Default: "false", Idle: needsImmediateTD,
		Help: "The TD step takes the rise of the immediate reward, so that lingering near the target earns nothing."},
	{Name: "mirror", Label: "Mirror", Kind: param.Switch, Default: "false", Idle: needsLearning,
		Help: "Each step is also learned with left and right swapped, which doubles experience."},
	{Name: "replay", Label: "Replay", Kind: param.Switch, Default: "false", Idle: needsLearning,
		Help: "A trial is learned again from last step to first, which carries its reward back at once."},
	{Name: "replay-trace", Label: "Trace in replay", Symbol: "λ", Default: "0", Max: 1, Idle: needs("replay", "Replay is off."),
		Help: "In a replay, Q' is this much what really followed, which says more than a young estimate."},
}

// learners holds what each learner but the first needs to differ in.
var learners = map[string]map[string]string{
	RFalcon: {"reward": "immediate", "epsilon": "0", "gamma-action": "0"},
	BPQ:     {"epsilon-decay": "0.00001"},
	QTable:  {},
}

// withPresets fills in what the choices of preset and learner imply. The preset is TD-FALCON's
// alone, so the other learners undo it.
func withPresets(table param.Table) param.Table {
	undo := map[string]string{}
	for name := range tuned {
		s, _ := table.Find(name)
		undo[name] = s.Default
	}
	for i, s := range table {
		switch s.Name {
		case "preset":
			table[i].Implies = map[string]map[string]string{"tuned": tuned}
		case "learner":
			table[i].Implies = map[string]map[string]string{}
			for learner, needs := range learners {
				table[i].Implies[learner] = maps.Clone(undo)
				maps.Copy(table[i].Implies[learner], needs)
			}
		}
	}
	return table
}
