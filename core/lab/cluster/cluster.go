// Package cluster is the Clusters lab: learning by similarity matching, section 3 of the paper.
//
// Rows arrive one at a time. Each joins the category that it matches well enough, which then grows
// to hold it, or starts a new one. With one channel that is fuzzy ART. With the columns split into
// several it is fusion ART, which can recall a channel that is left out. Any other member of the ART
// family can take its place (learner.go).
package cluster

import (
	"errors"
	"slices"

	"github.com/resonance/resonance/core/lab"
	"github.com/resonance/resonance/core/lab/dataset"
	"github.com/resonance/resonance/core/lab/trained"
	"github.com/resonance/resonance/core/param"
	"github.com/resonance/resonance/core/report"
	"github.com/resonance/resonance/core/turns"
)

const (
	name        = "cluster"
	groupFusion = "Fusion"
)

// Lab is the Clusters lab.
var Lab = &lab.Lab{
	Name:      name,
	Title:     "Clusters",
	Round:     "row",
	About:     "Points arrive one at a time, and each joins a box that it fits well enough or starts a new one.",
	Settings:  settings(),
	View:      display,
	Arguments: []string{dataset.TableFile.Name},
	Exports: []lab.Export{
		lab.LongExport("assignments", "Each row's category", "csv", exportAssignments),
		lab.LongExport("categories", "Each category's extent", "csv", exportCategories),
		{Name: "groups", Label: "Each group's means and ranges", Extension: "csv", Write: exportGroups},
		trained.Export(modelFile),
	},
	Plots: []lab.Plot{
		{Name: "boxes", Label: "The categories over the points", Draw: plotCategories},
		{Name: "tree", Label: "The tree of merges", Draw: plotTree},
	},
	New:       func(seed uint64, v param.Values) (lab.Model, error) { return New(seed, v) },
	Prepare:   prepare,
	Upgrade:   func(old *lab.Stored) { dataset.Upgrade(old, false) },
	Redact:    dataset.Redact,
	Summarize: summarize,
}

// The settings of fusion ART, whose columns are split into channels.
var (
	ChannelGamma = param.Setting{
		Name: "channel-gamma", Label: "contribution", Symbol: "γ", Kind: param.Text, Max: 200, Restart: true,
		Idle: dataset.Unless(dataset.SeveralChannels, "There is only one channel."),
		Help: "How much each channel counts in the choice, such as \"0.7,0.3\"; otherwise all count alike.",
	}
	ChannelRho = param.Setting{
		Name: "channel-rho", Label: "vigilance", Symbol: "ρ", Kind: param.Text, Max: 200, Restart: true,
		Idle: dataset.Unless(dataset.SeveralChannels, "There is only one channel."),
		Help: "Each channel's own vigilance, such as \"0.75,0.9\"; otherwise all have rho.",
	}
)

func settings() param.Table {
	fusion := param.Group(groupFusion, dataset.Channels, ChannelGamma, ChannelRho, dataset.Recall)
	all := dataset.Settings("blobs", slices.Concat(param.Group("Groups", GroupCount), fusion)...)
	rho := &all[slices.IndexFunc(all, func(s param.Setting) bool { return s.Name == dataset.Rho.Name })]
	otherwise := rho.Idle
	rho.Idle = func(v param.Values) string {
		if v.Text(dataset.Model) == dataset.Fuzzy && v.Text(ChannelRho) != "" {
			return "Each channel has its own ρ."
		}
		return otherwise(v)
	}
	return all
}

func exportAssignments(m *Model, pause turns.Pause) ([]byte, error) {
	return m.ResultInTurns(pause).listing().CSV(pause)
}

func exportCategories(m *Model, pause turns.Pause) ([]byte, error) {
	return m.Boxes().CSVInTurns(pause)
}

var errNoGroups = errors.New("there are no groups yet: set groups, and let the run finish")

func exportGroups(m lab.Model) ([]byte, error) {
	groups := m.(*Model).Groups()
	if groups == nil {
		return nil, errNoGroups
	}
	return groups.Sheet().CSV()
}

func plotTree(m lab.Model) (report.Plot, error) {
	groups := m.(*Model).Groups()
	if groups == nil || len(groups.Tree.Leaves) == 0 {
		return report.Plot{}, errNoGroups
	}
	return groups.TreePlot(), nil
}

func plotCategories(m lab.Model) (report.Plot, error) {
	model := m.(*Model)
	return model.Picture(model.set.Plane()), nil
}
