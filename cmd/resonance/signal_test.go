//go:build unix

package main

import (
	"context"
	"errors"
	"os"
	"syscall"
	"testing"

	"github.com/spf13/cobra"
)

func TestCtrlCEndsTheWork(t *testing.T) {
	cmd := &cobra.Command{}
	cmd.SetContext(t.Context())
	err := watch(cmd, "Waiting", func() float64 { return 0 }, func(ctx context.Context) error {
		if err := syscall.Kill(os.Getpid(), syscall.SIGINT); err != nil {
			return err
		}
		<-ctx.Done()
		return ctx.Err()
	})
	if !errors.Is(err, errInterrupted) {
		t.Errorf("got %v, want %v", err, errInterrupted)
	}
}
