//go:build !js

package window

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"syscall"
	"time"

	"github.com/resonance/resonance/internal/safefile"
	"github.com/resonance/resonance/render/shell"
)

// Work is kept whole when the window closes. In between it is kept as often as is cheap, against a crash.
const (
	mostKeptBytes  = 1 << 30
	keepInterval   = 5 * time.Second
	keepingPerWork = 200 // so keeping takes at most a two-hundredth of the time
)

// keeper keeps a window's work in a file. Windows that are open together each have their own.
type keeper struct {
	app  *shell.App
	path string // "" if there is nowhere to keep it

	last     string
	due      time.Time
	writing  chan error // while a write is under way
	reported bool
}

// claimKeeper takes the first file that no running window has. A lock beside it names its process.
func claimKeeper(folder string, app *shell.App) *keeper {
	k := &keeper{app: app, due: time.Now().Add(keepInterval)}
	for n := 1; folder != "" && k.path == ""; n++ {
		path := filepath.Join(folder, fmt.Sprintf("window-%d.json", n))
		if isHeld(lockOf(path)) {
			continue
		}
		k.path = path
		_ = os.WriteFile(lockOf(path), []byte(strconv.Itoa(os.Getpid())), 0o600) // keeping will name the cause
	}
	return k
}

func lockOf(path string) string { return path + ".lock" }

func isHeld(lock string) bool {
	text, _ := os.ReadFile(lock)
	pid, err := strconv.Atoi(string(text))
	if err != nil || pid <= 0 || pid == os.Getpid() {
		return false
	}
	process, err := os.FindProcess(pid)
	return err == nil && !errors.Is(process.Signal(syscall.Signal(0)), os.ErrProcessDone)
}

func (k *keeper) release() {
	if k.path != "" {
		_ = os.Remove(lockOf(k.path)) // a stale lock does no harm
	}
}

// start opens the playground. A file that cannot be used is moved aside, and never written over.
func (k *keeper) start(link string) {
	kept, unread := os.ReadFile(k.path)
	if errors.Is(unread, fs.ErrNotExist) {
		unread = nil
	}
	if err := errors.Join(unread, k.app.Start(string(kept), link, "")); err != nil {
		aside := fmt.Sprintf("%s.unread-%d", k.path, time.Now().Unix())
		k.app.Fail(errors.Join(err, os.Rename(k.path, aside), errors.New("the file is now "+aside)))
	}
}

// tick keeps the work if that is due. The writing is left to the background.
func (k *keeper) tick() {
	select {
	case err := <-k.writing:
		k.writing = nil
		k.report(err)
	default:
	}
	began := time.Now()
	if k.writing != nil || began.Before(k.due) {
		return
	}
	kept, _ := k.app.Keep(mostKeptBytes)
	k.due = began.Add(max(keepInterval, keepingPerWork*time.Since(began)))
	if kept == k.last {
		return
	}
	k.last = kept
	writing := make(chan error, 1)
	k.writing = writing
	go func() { writing <- k.write(kept) }()
}

func (k *keeper) report(err error) {
	if err != nil && !k.reported {
		k.reported = true
		k.app.Fail(err)
	}
}

// finish keeps the work for the last time.
func (k *keeper) finish() error {
	if k.writing != nil {
		k.report(<-k.writing) // or it could replace what follows
	}
	kept, _ := k.app.Keep(mostKeptBytes)
	return k.write(kept)
}

func (k *keeper) write(kept string) error {
	err := errors.New("this system has no folder for a user's settings")
	if k.path != "" {
		err = safefile.Write(k.path, []byte(kept))
	}
	if err != nil {
		return fmt.Errorf("your work cannot be kept for next time, so save it from the Files menu: %w", err)
	}
	return nil
}
