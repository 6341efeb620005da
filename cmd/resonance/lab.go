package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/resonance/resonance/core/lab"
	"github.com/resonance/resonance/core/param"
)

// request is one use of a lab's command.
type request struct {
	*cobra.Command
	catalog lab.Catalog
	lab     *lab.Lab
	given   flags // as they were typed, with files by their paths
	texts   flags // those that decide the run, with files by their content
}

func labCommand(catalog lab.Catalog, l *lab.Lab) *cobra.Command {
	use := []string{l.Name}
	for _, name := range l.Arguments {
		s, _ := l.Settings.Find(name)
		if s.Kind == param.Choice {
			use = append(use, "["+strings.Join(s.Choices, "|")+"]")
		} else {
			use = append(use, "["+placeholder(s)+"]")
		}
	}
	cmd := &cobra.Command{Use: strings.Join(use, " "), Short: l.About}
	given := declare(cmd, labTable(l))
	cmd.RunE = func(cmd *cobra.Command, arguments []string) error {
		r := request{Command: cmd, catalog: catalog, lab: l, given: given}
		if err := r.read(arguments); err != nil {
			return err
		}
		return given.locate(l.Settings, r.play())
	}
	return cmd
}

// read takes in the arguments and files, and finds what it can of bad input before any long work.
func (r *request) read(arguments []string) (err error) {
	if err := r.takeArguments(arguments); err != nil {
		return err
	}
	if err := r.given.check(labTable(r.lab)); err != nil {
		return err
	}
	if single, many := r.given.first(r.singleFlags()...), r.manyFlag(); single != "" && many != "" {
		return fmt.Errorf("--%s is for a single run, so it cannot go with --%s", single, many)
	}
	if err := r.given.checkStandardInput(append(runTable(r.lab), loadFlag)); err != nil {
		return err
	}
	if err := r.checkOutputs(); err != nil {
		return err
	}
	r.texts, err = r.given.readFiles(runTable(r.lab), r.InOrStdin())
	return err
}

func (r *request) takeArguments(arguments []string) error {
	for i, text := range arguments {
		if i >= len(r.lab.Arguments) {
			if slices.Contains(arguments, "true") || slices.Contains(arguments, "false") {
				return fmt.Errorf("a switch takes its value after an equals sign, as in --NAME=false (see %s --help)", r.CommandPath())
			}
			return fmt.Errorf("the argument %.60q is one too many; the form is %s", text, r.UseLine())
		}
		name := r.lab.Arguments[i]
		if r.given.first(name) != "" {
			return fmt.Errorf("--%s is given twice: as a flag, and as the argument %.60q", name, text)
		}
		r.given[name] = text
	}
	return nil
}

// singleFlags lists the flags that need the one model of a single run.
func (r *request) singleFlags() []string {
	names := []string{"load", "save"}
	for _, export := range r.lab.Exports {
		names = append(names, exportPrefix+export.Name)
	}
	return names
}

// manyFlag returns a flag that asks for more than one run, or "".
func (r *request) manyFlag() string {
	if r.given.count("runs", 1) > 1 {
		return "runs"
	}
	return r.given.first("sweep", "against")
}

func (r *request) play() error {
	play := r.playOne
	if r.manyFlag() != "" {
		play = r.playMany
	}
	result, err := play()
	if err != nil {
		return err
	}
	return r.deliver(result)
}
