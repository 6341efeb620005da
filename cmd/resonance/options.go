package main

import (
	"runtime"
	"slices"
	"strconv"
	"strings"

	"github.com/resonance/resonance/core/experiment"
	"github.com/resonance/resonance/core/lab"
	"github.com/resonance/resonance/core/param"
)

const (
	exportPrefix = "export-"
	longestList  = 10000     // bytes in a flag that holds a list
	largestRun   = 512 << 20 // bytes in a saved run
)

var (
	formatFlag = param.Setting{
		Name: "format", Group: "Output", Kind: param.Choice, Default: "table", Choices: []string{"table", "csv", "json"},
		Help: "How to print the results.",
	}
	jobsFlag = param.Setting{
		Name: "jobs", Group: "Run", Kind: param.Whole, Min: 1, Max: 1024,
		Help: "How many runs to play at once, which never changes a result. Unless given, one for each core.",
	}
	loadFlag = param.Setting{
		Name: "load", Group: "Run", Kind: param.File, Max: largestRun,
		Help: "Replays a saved run and goes on from its end. Settings given with it change at that point.",
	}
)

// runTable lists the flags that decide a run: the lab's settings, its length and the seed.
func runTable(l *lab.Lab) param.Table {
	table := param.Table{lab.Seed}
	if l.Length != nil {
		table = param.Table{*l.Length, lab.Seed}
	}
	for i := range table {
		table[i].Group = "Run"
	}
	return append(table, l.Settings...)
}

// optionTable lists the other flags of a lab: how often to run it, and what to do with the results.
func optionTable(l *lab.Lab) param.Table {
	table := param.Table{
		{
			Name: "runs", Group: "Run", Kind: param.Whole, Default: "1", Min: 1, Max: experiment.MostRuns,
			Help: "How many runs to average, on the seeds from --seed upward.",
		},
		jobsFlag, loadFlag, formatFlag,
		{Name: "plot", Group: "Output", Kind: param.File, Help: "Draws the results in an .svg or .png file."},
		{Name: "plot-data", Group: "Output", Kind: param.File, Help: "Writes the plot's numbers as CSV."},
		{Name: "curves", Group: "Output", Kind: param.Text, Max: longestList, Help: "Which curves to plot, by their names in a single run's legend, with commas between."},
		{Name: "log-x", Group: "Output", Kind: param.Switch, Default: "false", Help: "Gives the plot a logarithmic horizontal axis."},
		{Name: "save", Group: "Output", Kind: param.File, Help: "Saves the run with its trained network, for --load, the page or the window."},
	}
	for _, export := range l.Exports {
		table = append(table, param.Setting{
			Name: exportPrefix + export.Name, Group: "Output", Kind: param.File,
			Help: "Writes the export “" + export.Label + "” (." + strings.TrimPrefix(export.Extension, ".") + ").",
		})
	}
	return append(table,
		param.Setting{
			Name: "sweep", Group: "Compare", Kind: param.Text, Max: longestList,
			Help: "NAME=A,B,C runs the lab once for each value of one setting, and compares the results.",
		},
		param.Setting{
			Name: "against", Group: "Compare", Kind: param.Text, Max: longestList,
			Help: "NAME=A,OTHER=B races the run against one that differs in these settings, or in its length, on the same seeds.",
		},
	)
}

func labTable(l *lab.Lab) param.Table { return slices.Concat(runTable(l), optionTable(l)) }

// count returns a whole number among flags that have been checked.
func (f flags) count(name string, otherwise int) int {
	if n, err := strconv.Atoi(f[name]); err == nil {
		return n
	}
	return otherwise
}

func (f flags) jobs() int { return f.count(jobsFlag.Name, runtime.GOMAXPROCS(0)) }

// list splits a text at its commas.
func list(text string) []string {
	var items []string
	for item := range strings.SplitSeq(text, ",") {
		if item = strings.TrimSpace(item); item != "" {
			items = append(items, item)
		}
	}
	return items
}
