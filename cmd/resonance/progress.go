package main

import (
	"io"
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"
	"golang.org/x/term"
)

const (
	barInterval = 200 * time.Millisecond // work that ends sooner shows no bar
	barSteps    = 1000
	endless     = -1 // the length of a bar that only spins
)

func isTerminal(w io.Writer) bool {
	file, ok := w.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

// watch does work, and shows its progress if standard error is a terminal. Work that has no measure
// of progress gets a spinner.
func watch(cmd *cobra.Command, title string, progress func() float64, work func() error) error {
	if !isTerminal(cmd.ErrOrStderr()) {
		return work()
	}
	return showProgress(cmd.ErrOrStderr(), title, progress, work)
}

func showProgress(screen io.Writer, title string, progress func() float64, work func() error) error {
	done := make(chan error, 1)
	go func() { done <- work() }()
	length := barSteps
	if progress == nil {
		length = endless
		progress = func() float64 { return 0 }
	}
	progress() // so that the first tick has an answer
	var bar *progressbar.ProgressBar
	ticks := time.Tick(barInterval)
	for {
		select {
		case <-ticks:
			if bar == nil {
				bar = newBar(screen, title, length)
			}
			_ = bar.Set(min(int(progress()*barSteps), barSteps-1)) // a bar that cannot be drawn is no reason to fail
			bar.Describe(title)                                    // this draws it again, so that its clock or spinner moves between two percents
		case err := <-done:
			if bar != nil {
				_ = bar.Clear()
			}
			return err
		}
	}
}

func newBar(screen io.Writer, title string, length int) *progressbar.ProgressBar {
	return progressbar.NewOptions(length,
		progressbar.OptionSetWriter(screen),
		progressbar.OptionSetDescription(title),
		progressbar.OptionSetWidth(30),
		progressbar.OptionSetRenderBlankState(true),
		progressbar.OptionSetSpinnerChangeInterval(0),
	)
}
