package main

import (
	"context"
	"errors"
	"os"
	"os/signal"
	"time"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"
	"golang.org/x/term"
)

const (
	barInterval = 200 * time.Millisecond // work that ends sooner shows no bar
	barSteps    = 1000
)

var errInterrupted = errors.New("interrupted; nothing was written")

// watch does work that Ctrl-C can end, and shows its progress if standard error is a terminal.
func watch(cmd *cobra.Command, title string, progress func() float64, work func(context.Context) error) error {
	ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt)
	defer stop()
	context.AfterFunc(ctx, stop) // a second Ctrl-C ends the program at once

	done := make(chan error, 1)
	go func() { done <- work(ctx) }()

	var ticks <-chan time.Time
	screen, ok := cmd.ErrOrStderr().(*os.File)
	if ok && term.IsTerminal(int(screen.Fd())) {
		ticks = time.Tick(barInterval)
	}
	var bar *progressbar.ProgressBar
	for {
		select {
		case <-ticks:
			if bar == nil {
				bar = progressbar.NewOptions(barSteps, progressbar.OptionSetWriter(screen),
					progressbar.OptionSetDescription(title), progressbar.OptionSetWidth(30), progressbar.OptionSetRenderBlankState(true))
				defer bar.Clear() //nolint:errcheck // a bar that cannot be drawn is no reason to fail
			}
			_ = bar.Set(min(int(progress()*barSteps), barSteps-1))
		case err := <-done:
			if ctx.Err() != nil {
				return errInterrupted
			}
			return err
		}
	}
}
