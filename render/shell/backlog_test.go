package shell_test

import (
	"strings"
	"testing"

	"github.com/resonance/resonance/core/lab"
	"github.com/resonance/resonance/core/turns"
	"github.com/resonance/resonance/render/shell/shelltest"
	"github.com/resonance/resonance/render/ui"
)

// slowExport begins an export of the run's steps, which goes on until ready is true.
func slowExport(ready *bool) *shelltest.User {
	entry := shelltest.Walk("walk")
	entry.Lab.Exports = []lab.Export{lab.LongExport("digest", "Digest", "txt", func(m lab.Model, pause turns.Pause) ([]byte, error) {
		for !*ready {
			pause.Here()
		}
		return []byte(m.Digest()), nil
	})}
	u := shelltest.New("#lab=walk&at=20", entry)
	u.Stage().Export("digest")
	for u.Message() == "" {
		u.Glance()
	}
	return u
}

func TestALongExportIsOfTheRunAsItStoodWhileThatGoesOn(t *testing.T) {
	ready := false
	u := slowExport(&ready)
	if !strings.Contains(u.Message(), "walk-digest.txt") || u.Stage().Steps() <= 20 {
		t.Errorf("at step %d got the message %q", u.Stage().Steps(), u.Message())
	}
	ready = true
	u.Do()
	u.Stage().Seek(20)
	if got := string(u.Host.Files["walk-digest.txt"]); got != u.Stage().Model().Digest() || u.Message() != "" {
		t.Errorf("got the file %q and the message %q", got, u.Message())
	}
}

func TestALongExportCanBeCancelled(t *testing.T) {
	u := slowExport(new(false))
	u.Do(ui.Event{Kind: ui.Activate, ID: "notice-action"})
	if len(u.Host.Files) > 0 || u.Message() != "" {
		t.Errorf("got %d files and the message %q", len(u.Host.Files), u.Message())
	}
}
