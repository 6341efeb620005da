package all_test

import (
	"cmp"
	"flag"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/resonance/resonance/core/lab"
	"github.com/resonance/resonance/core/lab/all"
	"github.com/resonance/resonance/core/lab/mines"
	"github.com/resonance/resonance/core/param"
)

var update = flag.Bool("update", false, "write docs/settings.md again")

const preface = `# Settings

Each setting has one name, which is its flag on the [command line](command-line.md), its key in a
link, and its name in ` + "`resonance.set`" + `. A setting marked ↺ starts the run again when it changes; the
others act from the next step. For example, ` + "`--rho-state 0.35`" + ` in a command is ` + "`rho-state=0.35`" + ` in a link.

A choice such as a preset is listed with the values in which it departs from the defaults. A value given by name
overrides it. With several vehicles the minefield's ` + "`tuned`" + ` has [other values](minefield.md#with-company).

This page is made from the labs' tables by ` + "`go test ./core/lab/all -update`" + `.
`

func TestSettingsReferenceIsCurrent(t *testing.T) {
	const path = "../../../docs/settings.md"
	want := reference(all.Labs)
	if *update {
		if err := os.WriteFile(path, []byte(want), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	if got, err := os.ReadFile(path); err != nil || strings.ReplaceAll(string(got), "\r\n", "\n") != want {
		t.Errorf("docs/settings.md is out of date; run: go test ./core/lab/all -update (%v)", err)
	}
}

func reference(catalog lab.Catalog) string {
	var page strings.Builder
	page.WriteString(preface + "\n")
	for _, l := range catalog {
		fmt.Fprintf(&page, "- [%s](#%s)\n", l.Title, strings.ToLower(strings.ReplaceAll(l.Title, " ", "-")))
	}
	page.WriteString("\n## Every lab\n")
	writeTable(&page, param.Table{lab.Seed})
	for _, l := range catalog {
		fmt.Fprintf(&page, "\n## %s\n\n%s Its name in commands and links is `%s`.\n", l.Title, l.About, l.Name)
		if l.Length != nil {
			writeTable(&page, param.Table{*l.Length})
		}
		for _, group := range l.Settings.Groups() {
			fmt.Fprintf(&page, "\n### %s\n", group.Heading())
			writeTable(&page, group)
			writeImplied(&page, group, l.Settings)
		}
	}
	return page.String()
}

func writeTable(page *strings.Builder, table param.Table) {
	cell := strings.NewReplacer("|", `\|`, "\n", " ").Replace
	page.WriteString("\n| name | takes | default | meaning |\n|---|---|---|---|\n")
	for _, s := range table {
		name := strings.TrimSpace("`" + s.Name + "` " + s.Symbol)
		takes := s.Range()
		byDefault := ""
		if s.Restart {
			name += " ↺"
		}
		if s.Kind == param.File || s.Kind == param.Text {
			takes += " of up to " + param.Format(s.Max) + " bytes"
		}
		if s.Default != "" {
			byDefault = "`" + s.Default + "`"
		}
		fmt.Fprintf(page, "| %s | %s | %s | %s |\n", name, takes, cell(byDefault), cell(s.Help))
	}
}

func writeImplied(page *strings.Builder, group, table param.Table) {
	for _, s := range group {
		for _, choice := range s.Choices {
			implied := table.Implied(s, choice)
			var pairs []string
			for _, name := range slices.Sorted(maps.Keys(implied)) {
				pairs = append(pairs, "`"+name+"="+implied[name]+"`")
			}
			if pairs != nil {
				fmt.Fprintf(page, "\n`%s=%s` stands for %s.\n", s.Name, choice, strings.Join(pairs, ", "))
			}
		}
	}
}

func TestAPresetIsListedWithTheValuesThatItGives(t *testing.T) {
	table := mines.Lab.Settings
	values, err := table.Read(map[string]string{mines.Preset.Name: mines.Tuned})
	if err != nil {
		t.Fatal(err)
	}
	preset, _ := table.Find(mines.Preset.Name)
	implied := table.Implied(preset, mines.Tuned)
	implied[preset.Name] = mines.Tuned
	for _, s := range table {
		if got, want := cmp.Or(implied[s.Name], s.Default), values.Text(s); got != want {
			t.Errorf("%s is listed as %s, and runs as %s", s.Name, got, want)
		}
	}
}
