package main

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/resonance/resonance/core/param"
)

const (
	helpWidth  = 100
	helpColumn = 27
)

var placeholders = map[param.Kind]string{
	param.Real:   "X",
	param.Whole:  "N",
	param.Choice: "NAME",
	param.Text:   "TEXT",
	param.File:   "FILE",
}

func usage(cmd *cobra.Command, table param.Table) string {
	var text strings.Builder
	fmt.Fprintf(&text, "Usage:\n  %s\n", cmd.UseLine())
	if cmd.Example != "" {
		fmt.Fprintf(&text, "\nExamples:\n%s\n", cmd.Example)
	}
	for _, group := range table.Groups() {
		fmt.Fprintf(&text, "\n%s:\n", group.Heading())
		for _, s := range group {
			text.WriteString(flagHelp(s.Name+" "+placeholders[s.Kind], s.Help+limits(s, table)))
		}
	}
	return text.String()
}

// limits says in brackets what a flag takes, and what it is unless given.
func limits(s param.Setting, table param.Table) string {
	var notes []string
	switch s.Kind {
	case param.Real, param.Whole:
		notes = append(notes, param.Format(s.Min)+" to "+param.Format(s.Max))
	case param.Choice:
		notes = append(notes, strings.Join(s.Choices, ", "))
	}
	switch {
	case s.Kind == param.Switch && s.Default == "true":
		notes = append(notes, "on unless --"+s.Name+"=false")
	case s.Kind != param.Switch && s.Kind != param.File && s.Default != "":
		notes = append(notes, "default "+brief(s.Default))
	}
	notes = append(notes, otherDefaults(s, table)...)
	if notes == nil {
		return ""
	}
	return " [" + strings.Join(notes, "; ") + "]"
}

// otherDefaults lists the values that presets and models give a setting: "0.9 with --model topo".
func otherDefaults(s param.Setting, table param.Table) []string {
	var notes []string
	for _, chooser := range table {
		for _, choice := range chooser.Choices {
			if value, implied := table.Implied(chooser, choice)[s.Name]; implied {
				notes = append(notes, fmt.Sprintf("%s with --%s %s", brief(value), chooser.Name, choice))
			}
		}
	}
	return notes
}

// flagHelp sets a flag beside its help, which is wrapped in a column.
func flagHelp(flag, help string) string {
	var text strings.Builder
	line := fmt.Sprintf("  --%-*s", helpColumn-4, flag)
	for word := range strings.FieldsSeq(help) {
		if len([]rune(line+word)) >= helpWidth {
			text.WriteString(line + "\n")
			line = strings.Repeat(" ", helpColumn)
		}
		line += " " + word
	}
	return text.String() + line + "\n"
}

// brief stands a count of lines or bytes in for a value that is too long to show.
func brief(value string) string {
	const longest = 40
	if breaks := strings.Count(strings.TrimSpace(value), "\n"); breaks > 0 {
		return fmt.Sprintf("(%d lines)", breaks+1)
	}
	if len(value) > longest {
		return fmt.Sprintf("(%d bytes)", len(value))
	}
	return value
}
