package classify

import (
	"github.com/resonance/resonance/core/lab"
	"github.com/resonance/resonance/core/lab/dataset"
	"github.com/resonance/resonance/core/param"
)

// Group is the heading of the lab's own settings.
const Group = "Classifying"

const mostVoters = 200

// The choices of Preset, Vote and Twins.
const (
	Paper = "paper"
	Tuned = "tuned"

	Majority = "majority"
	Weighed  = "weighed"

	twinsCommonest = "commonest"
	twinsNetwork   = "network"
)

// The lab's own settings. Those that it shares with Clusters are in package dataset.
var (
	Preset = param.Setting{
		Name:    "preset",
		Label:   "Preset",
		Kind:    param.Choice,
		Default: Paper,
		Choices: []string{Paper, Tuned},
		Implies: map[string]map[string]string{
			Tuned: {Voters.Name: "48", Vote.Name: Weighed, dataset.Rho.Name: "0.8"},
		},
		Restart: true,
		Help:    "Paper is the single network that a class can work by hand; tuned is a committee that does far better on real tables.",
	}
	Vote = param.Setting{
		Name:    "vote",
		Label:   "Vote",
		Kind:    param.Choice,
		Default: Majority,
		Choices: []string{Majority, Weighed},
		Restart: true,
		Idle:    dataset.Unless(canWeigh, "Weighed votes are for classes alone, without numeric outputs."),
		Help:    "By majority, voters differ only in their order of rows; weighed, each has its own features and rows, and counts as much as it has earned.",
	}
	Twins = param.Setting{
		Name:    "twins",
		Label:   "Identical rows",
		Kind:    param.Choice,
		Default: twinsCommonest,
		Choices: []string{twinsCommonest, twinsNetwork},
		Titles:  map[string]string{twinsCommonest: "Commonest label", twinsNetwork: "The winner"},
		Help:    "What a row gets when training rows identical with it have different labels, which no category can tell apart.",
	}
	Voters = param.Setting{
		Name:    "voters",
		Label:   "Voters",
		Kind:    param.Whole,
		Default: "1",
		Min:     1,
		Max:     mostVoters,
		Restart: true,
		Help:    "How many networks learn the rows, each in its own order, and vote on every answer.",
	}
	Abstain = param.Setting{
		Name:    "abstain",
		Label:   "May answer “no match”",
		Kind:    param.Switch,
		Default: "false",
		Help:    "Holds test rows to vigilance too, and answers that no category matches if none passes.",
	}
	Folds = param.Setting{
		Name:    "folds",
		Label:   "Cross-validation folds",
		Kind:    param.Whole,
		Default: "1",
		Min:     1,
		Max:     10,
		Restart: true,
		Help:    "Splits the training rows into this many parts, and tests on each after learning the rest; 1 does not.",
	}
	ByClass = param.Setting{
		Name:    "by-class",
		Label:   "Class after class",
		Kind:    param.Switch,
		Default: "false",
		Restart: true,
		Help:    "Presents all the rows of one class before any of the next.",
	}
	WithBackprop = param.Setting{
		Name:    "backprop",
		Label:   "Back-propagation too",
		Kind:    param.Switch,
		Default: "false",
		Restart: true,
		Help:    "Teaches the same rows to a back-propagation learner, for comparison.",
	}
	RhoOutputs = param.Setting{
		Name:    "rho-outputs",
		Label:   "output vigilance",
		Symbol:  "ρ",
		Default: "0.9",
		Max:     1,
		Restart: true,
		Idle:    dataset.Unless(hasOutputs, "There are no numeric outputs."),
		Help:    "How closely a category's numeric outputs must match a row's: higher gives finer answers.",
	}
	Rules = param.Setting{
		Name:    "rules",
		Label:   "Rules",
		Kind:    param.File,
		Max:     mostRuleBytes,
		Restart: true,
		Help:    "Rules to insert before training, such as \"IF petal_length ≤ 2 THEN label = setosa\".",
	}
)

var settings = param.Group(Group,
	Preset, Voters, Vote, Abstain, Twins,
	Folds, strictFolds(), dataset.Holdout, dataset.Mislabel,
	ByClass, WithBackprop, dataset.Outputs, RhoOutputs, Rules,
)

func strictFolds() param.Setting {
	s := dataset.StrictFolds
	s.Idle = dataset.Unless(holdsOut, "No rows are held out.")
	return s
}

// keptInModel returns the settings that a model file keeps: all that shapes or questions its networks.
func keptInModel(all param.Table) param.Table {
	kept := param.Table{dataset.Scale, dataset.Units, dataset.NumberLabels, Preset, Voters, Vote, Abstain, Twins, RhoOutputs}
	for _, setting := range all {
		if setting.Group == dataset.GroupNetwork {
			kept = append(kept, setting)
		}
	}
	return kept
}

// fixedByModel are those that cannot differ from a trained model's.
var fixedByModel = param.Table{dataset.Model, Voters, Vote, dataset.Complement}

func hasOutputs(v param.Values) bool { return v.Text(dataset.Outputs) != "" }

func hasFolds(v param.Values) bool { return v.Whole(Folds) > 1 }

func holdsOut(v param.Values) bool { return hasFolds(v) || v.Real(dataset.Holdout) > 0 }

func canWeigh(v param.Values) bool { return !hasOutputs(v) }

// upgrade spells out what a run of format 1 took for granted.
func upgrade(old *lab.Stored) {
	dataset.Upgrade(old, true)
	old.Assume(Twins.Name, twinsNetwork)
	_, folded := old.Settings[Folds.Name]
	_, heldOut := old.Settings[dataset.Holdout.Name]
	if folded || heldOut {
		old.Assume(dataset.StrictFolds.Name, "false")
	}
}
