package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"sync/atomic"

	"github.com/spf13/cobra"
	"golang.org/x/sync/errgroup"

	"github.com/resonance/resonance/assets/lessons"
	"github.com/resonance/resonance/core/lab"
	"github.com/resonance/resonance/core/lab/homework"
	"github.com/resonance/resonance/core/lab/lesson"
	"github.com/resonance/resonance/core/param"
	"github.com/resonance/resonance/core/report"
	"github.com/resonance/resonance/internal/safefile"
)

var (
	keyFlag = param.Setting{
		Name: "key", Kind: param.File,
		Help: "Writes the teacher's answers as CSV: each student's par, an answer, and a link that wins.",
	}
	pageFlag = param.Setting{
		Name: "page", Kind: param.Text, Max: 2000,
		Help: "The address of your copy of the playground, with which each link then begins.",
	}

	homeworkFile = param.Setting{Name: "a challenge", Kind: param.File, Max: lesson.MostBytes}
	classFile    = param.Setting{Name: "a class's table", Kind: param.File, Max: homework.MostBytes}
)

func aboutHomework() string {
	return "HOMEWORK is a file, or one of these challenges:\n  " + lessons.Names(lessons.Challenges())
}

func assignCommand(catalog lab.Catalog) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "assign HOMEWORK ROSTER",
		Short: "Gives each student on a roster a personal link to a challenge.",
		Long: "Gives each student on a roster a personal link to a challenge. ROSTER is a CSV with a header,\n" +
			"whose first column names the students.\n" + aboutHomework(),
		Example: "  resonance assign fewest-boxes roster.csv --key key.csv --format csv > links.csv",
	}
	table := slices.Concat(param.Group("Run", jobsFlag), param.Group("Output", formatFlag, pageFlag, keyFlag))
	given := declare(cmd, table)
	cmd.RunE = func(cmd *cobra.Command, arguments []string) error {
		h, roster, err := readClass(cmd, given, table, catalog, arguments)
		if err != nil {
			return err
		}
		if err := checkKey(cmd, given, arguments); err != nil {
			return err
		}
		assignment, err := h.Assign(roster, given.text(pageFlag))
		if err != nil {
			return fmt.Errorf("%s: %w", shown(arguments[1]), err)
		}
		doRows(cmd, given, "Dealing", assignment.Len(), assignment.Do)
		if err := assignment.Err(); err != nil {
			return err
		}
		err = errors.Join(writeKey(given, assignment.Key()), printClass(cmd, given, assignment.Links(), assignment.Summary()))
		warnOfClass(cmd, assignment.Warning())
		return err
	}
	return cmd
}

func markCommand(catalog lab.Catalog) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "mark HOMEWORK ANSWERS",
		Short: "Gives each student pass, fail or error, with the reason, and names copies.",
		Long: "Gives each student pass, fail or error, with the reason, and names copies. ANSWERS is a form's\n" +
			"CSV, with the roster's first column and a link.\n" + aboutHomework(),
		Example: "  resonance mark fewest-boxes answers.csv --format excel > marks.csv",
	}
	table := slices.Concat(param.Group("Run", jobsFlag), param.Group("Output", formatFlag))
	given := declare(cmd, table)
	cmd.RunE = func(cmd *cobra.Command, arguments []string) error {
		h, answers, err := readClass(cmd, given, table, catalog, arguments)
		if err != nil {
			return err
		}
		marking, err := h.Mark(answers)
		if err != nil {
			return fmt.Errorf("%s: %w", shown(arguments[1]), err)
		}
		doRows(cmd, given, "Marking", marking.Len(), marking.Do)
		err = printClass(cmd, given, marking.Table(), marking.Summary())
		warnOfClass(cmd, marking.Warning())
		return err
	}
	return cmd
}

func warnOfClass(cmd *cobra.Command, warning string) {
	if warning != "" {
		cmd.PrintErrln("Warning:", report.Text(warning))
	}
}

// readClass checks a command's flags, and reads its homework and its table.
func readClass(cmd *cobra.Command, given flags, table param.Table, catalog lab.Catalog, arguments []string) (*homework.Homework, string, error) {
	if err := given.check(table); err != nil {
		return nil, "", err
	}
	if len(arguments) != 2 {
		return nil, "", fmt.Errorf("the command reads: %s (see %s --help)", cmd.Use, cmd.CommandPath())
	}
	h, err := readHomework(catalog, arguments[0], cmd.InOrStdin())
	if err != nil {
		return nil, "", err
	}
	text, err := readText(classFile, arguments[1], cmd.InOrStdin())
	return h, text, err
}

// readHomework prefers a built-in challenge to a file of the same name, so that marks never depend on the folder.
func readHomework(catalog lab.Catalog, name string, stdin io.Reader) (*homework.Homework, error) {
	_, builtIn := lessons.Find(name)
	if _, err := os.Stat(name); builtIn || err != nil && name != standardInput {
		return homework.BuiltIn(catalog, name, nil)
	}
	text, err := readText(homeworkFile, name, stdin)
	if err != nil {
		return nil, err
	}
	h, err := homework.Own(catalog, text, nil)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", shown(name), err)
	}
	return h, nil
}

func checkKey(cmd *cobra.Command, given flags, inputs []string) error {
	for _, input := range inputs {
		if given.has(keyFlag) && reads(cmd, input, given[keyFlag.Name]) {
			return fmt.Errorf("--key %s: it would replace an input; choose another name", given[keyFlag.Name])
		}
	}
	return given.checkOutputs(cmd, nil, []target{{keyFlag, tableFile}})
}

func writeKey(given flags, key homework.Table) error {
	if !given.has(keyFlag) {
		return nil
	}
	format := "csv"
	if given.text(formatFlag) == "excel" {
		format = "excel"
	}
	err := safefile.Stream(given[keyFlag.Name], func(w io.Writer) error { return printResults(w, key, format) })
	if err != nil {
		return fmt.Errorf("--key %w", err)
	}
	return nil
}

func doRows(cmd *cobra.Command, given flags, title string, rows int, do func(row int)) {
	var done atomic.Int64
	progress := func() float64 { return float64(done.Load()) / float64(rows) }
	_ = watch(cmd, title, progress, func() error { // each row keeps its own error
		var group errgroup.Group
		group.SetLimit(given.jobs())
		for row := range rows {
			group.Go(func() error {
				do(row)
				done.Add(1)
				return nil
			})
		}
		return group.Wait()
	})
}

func printClass(cmd *cobra.Command, given flags, table homework.Table, summary string) error {
	err := printResults(cmd.OutOrStdout(), table, given.text(formatFlag))
	if err == nil && given.text(formatFlag) != "json" {
		cmd.PrintErrln(report.Text(summary))
	}
	return err
}
