package mines

import (
	"slices"

	"github.com/resonance/resonance/core/minefield"
	"github.com/resonance/resonance/core/param"
)

// The learners.
const (
	TDFalcon = "td-falcon"
	RFalcon  = "r-falcon"
	BPQ      = "bp-q"
	QTable   = "q-table"
)

// LearnerNames gives each learner's name as it is printed.
var LearnerNames = map[string]string{TDFalcon: "TD-FALCON", RFalcon: "R-FALCON", BPQ: "BP-Q", QTable: "Q table"}

var settings = withPresets(slices.Concat(
	group("Learner", learnerSettings), group("Channels", channelSettings()), group("Network", networkSettings),
	group("Values", valueSettings), group("Exploration", explorationSettings), group("World", worldSettings),
	group("As printed", printedSettings), group("Tuned", tunedSettings), group("BP-Q", perceptronSettings),
	group("Rules", ruleSettings), group("Results", resultSettings),
))

func group(name string, table param.Table) param.Table {
	for i := range table {
		table[i].Group = name
	}
	return table
}

var learnerSettings = param.Table{
	{Name: "preset", Label: "Preset", Kind: param.Choice, Default: "paper", Choices: []string{"paper", "tuned"}, Restart: true, Idle: only(TDFalcon),
		Help: "The settings that gave the paper's results, or ones that learn faster with fewer nodes."},
	{Name: "learner", Label: "Learner", Kind: param.Choice, Default: TDFalcon, Choices: []string{TDFalcon, RFalcon, BPQ, QTable}, Titles: LearnerNames, Restart: true,
		Help: "Fusion ART with values or without them, a back-propagation network, or a plain table."},
	{Name: "reward", Label: "Reward", Kind: param.Choice, Default: "delayed", Choices: []string{"delayed", "immediate"}, Idle: needsValues,
		Help: "Reward only at the target, or also at every step, by how near the target is."},
	{Name: "learning", Label: "Learning", Kind: param.Switch, Default: "true",
		Help: "Turn it off to test what has been learned: nothing changes, and no move is random."},
}

var networkSettings = param.Table{
	{Name: "fast-commit", Label: "Fast commit", Kind: param.Switch, Default: "true", Idle: needsART,
		Help: "A new node copies its input, whatever β is."},
	{Name: "prune", Label: "Prune", Kind: param.Switch, Default: "false", Idle: needsART,
		Help: "Deletes the nodes that advise badly or are long unused."},
	{Name: "capacity", Label: "Capacity", Kind: param.Whole, Default: "9999", Min: 1, Max: 50000, Log: true, Idle: needsART,
		Help: "The most nodes; past it, the least recently used makes room."},
}

var valueSettings = param.Table{
	{Name: "td", Label: "TD method", Kind: param.Choice, Default: "q-learning", Choices: []string{"q-learning", "sarsa"}, Titles: map[string]string{"sarsa": "SARSA"}, Idle: needsTD,
		Help: "Whether Q' is the value of the best next move, or of the one that is really made."},
	{Name: "step-size", Label: "Step size", Default: "0.5", Max: 1, Idle: needsTD,
		Help: "How much of the TD error one step corrects."},
	{Name: "discount", Label: "Discount", Default: "0.9", Max: 1, Idle: needsTD,
		Help: "What a reward is worth for each step that it lies ahead."},
	{Name: "bounded", Label: "Bounded rule", Kind: param.Switch, Default: "true", Idle: needsTD,
		Help: "Scales each change by 1 − Q, which keeps Q below 1."},
	{Name: "unknown-value", Label: "Unknown value", Default: "0.5", Max: 1, Idle: only(TDFalcon, QTable),
		Help: "The Q of a move that nothing is known about; a high one makes the learner try it."},
}

var explorationSettings = param.Table{
	{Name: "epsilon", Label: "Exploration", Symbol: "ε", Default: "0.5", Max: 1, Idle: needsLearning,
		Help: "The chance of a random move; it falls from here, trial by trial."},
	{Name: "epsilon-decay", Label: "Fall of ε", Default: "0.0005", Max: 0.01, Idle: needsExploration,
		Help: "How much ε falls after each trial."},
	{Name: "epsilon-floor", Label: "Least ε", Default: "0.005", Max: 1, Idle: needsExploration,
		Help: "Where ε stops falling."},
}

var worldSettings = param.Table{
	{Name: "size", Label: "Size", Kind: param.Whole, Default: "16", Min: minefield.MinSize, Max: minefield.MaxSize,
		Help: "The number of cells along each side, from the next trial on."},
	{Name: "mines", Label: "Mines", Kind: param.Whole, Default: "10", Max: minefield.MaxSize*minefield.MaxSize - 2, Log: true,
		Help: "The number of mines, from the next trial on."},
	{Name: "max-steps", Label: "Time limit", Kind: param.Whole, Default: "30", Min: 1, Max: minefield.MaxSteps, Log: true,
		Help: "The number of steps after which a trial is out of time, from the next trial on."},
	{Name: "vehicles", Label: "Vehicles", Kind: param.Whole, Default: "1", Min: 1, Max: minefield.MaxVehicles, Restart: true,
		Help: "How many vehicles share the field, each with a learner of its own."},
	{Name: "moving-target", Label: "Moving target", Kind: param.Switch, Default: "false",
		Help: "The target takes a random step after every move, from the next trial on."},
}

var printedSettings = param.Table{
	{Name: "track-all", Label: "Track every channel", Kind: param.Switch, Default: "false", Idle: needsART,
		Help: "On, as printed, a reset raises every channel's vigilance; the authors' simulator raises only the state's."},
	{Name: "overwrite", Label: "Overwrite", Kind: param.Switch, Default: "true", Idle: needsART,
		Help: "A winner that fails vigilance but matches the state perfectly is replaced; as printed, it is reset."},
	{Name: "immediate-td", Label: "TD with immediate reward", Kind: param.Switch, Default: "false", Idle: needsImmediate,
		Help: "On, as printed, immediate reward goes through the TD step; the authors' simulator teaches it as it is."},
}

var perceptronSettings = param.Table{
	{Name: "hidden", Label: "Hidden units", Kind: param.Whole, Default: "36", Min: 1, Max: 256, Log: true, Restart: true, Idle: only(BPQ),
		Help: "The size of the hidden layer."},
	{Name: "bp-rate", Label: "Learning rate", Default: "0.25", Max: 2, Idle: only(BPQ),
		Help: "The length of each step of gradient descent."},
	{Name: "momentum", Label: "Momentum", Default: "0.5", Max: 0.99, Idle: only(BPQ),
		Help: "How much of a weight's last change is repeated."},
}

var ruleSettings = param.Table{
	{Name: "rules", Label: "Rules", Kind: param.File, Max: 16 << 20, Restart: true, Idle: needsART,
		Help: "IF-THEN rules to insert before the first trial."},
	{Name: "rule-step", Label: "Step size of rules", Default: "1", Max: 1, Idle: needsTD,
		Help: "The TD step size for an inserted rule, which then moves 5% of the way to the result."},
	{Name: "most-used", Label: "Export only the most used", Kind: param.Whole, Default: "0", Max: 50000, Log: true, Idle: needsART,
		Help: "How many nodes to export as rules, taking the most used; 0 exports them all."},
}

var resultSettings = param.Table{
	{Name: "window", Label: "Window", Kind: param.Whole, Default: "100", Min: 1, Max: 100000, Log: true, Restart: true,
		Help: "How many of the latest trials each rate is taken over."},
}

// channelSettings returns α, β, γ and ρ for each channel.
func channelSettings() (table param.Table) {
	for _, p := range []struct {
		param.Setting
		defaults [3]string
	}{
		{param.Setting{Name: "alpha", Label: "choice", Symbol: "α", Min: 0.001, Max: 100, Log: true,
			Help: "Higher α favours narrow nodes, and new ones, over broad ones"}, [3]string{"0.1", "0.1", "0.1"}},
		{param.Setting{Name: "beta", Label: "learning rate", Symbol: "β", Max: 1,
			Help: "Lower β moves a node only part of the way to each input"}, [3]string{"1", "1", "1"}},
		{param.Setting{Name: "gamma", Label: "contribution", Symbol: "γ", Max: 1, Log: true,
			Help: "Higher γ gives more say in which node wins"}, [3]string{"1", "1", "0"}},
		{param.Setting{Name: "rho", Label: "vigilance", Symbol: "ρ", Max: 1,
			Help: "Higher ρ makes a node fit more closely, so that more and narrower nodes form"}, [3]string{"0.2", "0.2", "0.5"}},
	} {
		for k, channel := range []string{"state", "action", "reward"} {
			s := p.Setting
			s.Name, s.Label, s.Help = s.Name+"-"+channel, s.Label+", "+channel, s.Help+" ("+channel+" channel)."
			s.Default, s.Idle = p.defaults[k], channelIdle(p.Name, channel)
			table = append(table, s)
		}
	}
	return table
}
