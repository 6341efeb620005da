package main

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/resonance/resonance/core/param"
)

const helpWidth = 100

// flags holds the text of each flag that was given.
type flags map[string]string

// declare gives a command one flag for each row of the table, and a --help that lists them by group.
func declare(cmd *cobra.Command, table param.Table) flags {
	given := flags{}
	for _, s := range table {
		cmd.Flags().Func(s.Name, s.Help, func(text string) error {
			given[s.Name] = text
			return nil
		})
		if s.Kind == param.Switch {
			cmd.Flags().Lookup(s.Name).NoOptDefVal = "true"
		}
	}
	cmd.SetUsageFunc(func(cmd *cobra.Command) error {
		_, err := fmt.Fprint(cmd.OutOrStderr(), usage(cmd, table))
		return err
	})
	return given
}

// check puts each value in canonical form, or names the first flag whose value is bad.
func (f flags) check(table param.Table) error {
	for _, s := range table {
		if text, ok := f[s.Name]; ok && s.Kind != param.File {
			var err error
			if f[s.Name], err = s.Parse(text); err != nil {
				return fmt.Errorf("--%w", err)
			}
		}
	}
	return nil
}

// within returns the flags that are rows of the table.
func (f flags) within(table param.Table) flags {
	some := flags{}
	for _, s := range table {
		if text, ok := f[s.Name]; ok {
			some[s.Name] = text
		}
	}
	return some
}

// first returns the first of the named flags that was given, or "".
func (f flags) first(names ...string) string {
	for _, name := range names {
		if _, ok := f[name]; ok {
			return name
		}
	}
	return ""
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
			text.WriteString(flagHelp(strings.TrimSpace(s.Name+" "+placeholder(s)), s.Help+limits(s)))
		}
	}
	var others strings.Builder
	cmd.Flags().VisitAll(func(f *pflag.Flag) {
		if _, listed := table.Find(f.Name); !listed && f.Name != "help" {
			value, help := pflag.UnquoteUsage(f)
			others.WriteString(flagHelp(f.Name+" "+value, help))
		}
	})
	return text.String() + others.String()
}

func placeholder(s param.Setting) string {
	return map[param.Kind]string{param.Real: "X", param.Whole: "N", param.Choice: "NAME", param.Text: "TEXT", param.File: "FILE"}[s.Kind]
}

// limits says in brackets what a flag takes and what it is unless given.
func limits(s param.Setting) string {
	var notes []string
	switch s.Kind {
	case param.Real, param.Whole:
		notes = append(notes, param.Format(s.Min)+" to "+param.Format(s.Max))
	case param.Choice:
		notes = append(notes, strings.Join(s.Choices, ", "))
	case param.Switch:
		if s.Default == "true" {
			return " [on unless --" + s.Name + "=false]"
		}
		return ""
	}
	if s.Default != "" && s.Kind != param.File {
		notes = append(notes, "default "+brief(s.Default))
	}
	if notes == nil {
		return ""
	}
	return " [" + strings.Join(notes, "; ") + "]"
}

// flagHelp sets a flag beside its help, which is wrapped in a column.
func flagHelp(flag, help string) string {
	const column = 27
	var text strings.Builder
	line := fmt.Sprintf("  --%-*s", column-4, flag)
	for word := range strings.FieldsSeq(help) {
		if len([]rune(line+word)) >= helpWidth {
			text.WriteString(line + "\n")
			line = strings.Repeat(" ", column)
		}
		line += " " + word
	}
	return text.String() + line + "\n"
}

// brief stands a count of lines or bytes in for a value that is too long to show.
func brief(value string) string {
	if lines := strings.Count(strings.TrimSpace(value), "\n"); lines > 0 {
		return fmt.Sprintf("(%d lines)", lines+1)
	}
	if len(value) > 40 {
		return fmt.Sprintf("(%d bytes)", len(value))
	}
	return value
}
