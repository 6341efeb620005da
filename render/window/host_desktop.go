//go:build !js

package window

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/atotto/clipboard"
	"github.com/hajimehoshi/ebiten/v2"

	"github.com/resonance/resonance/render/paint"
	"github.com/resonance/resonance/render/shell"
	"github.com/resonance/resonance/render/stage"
	"github.com/resonance/resonance/render/ui"
)

// desktop is the shell.Host and the Platform of a window.
type desktop struct {
	*paint.Painter
	app *shell.App
	input
}

// Open shows the playground in a window: at a link, and with a file if a path is given.
func Open(entries []stage.Entry, link, path string) error {
	d := &desktop{Painter: paint.New()}
	d.app = shell.New(d, entries)
	d.app.Open(link)
	if path != "" {
		data, err := d.Read(path)
		if err != nil {
			return err
		}
		d.app.Receive(filepath.Base(path), data, false, nil)
	}
	monitor := ebiten.Monitor()
	if monitor == nil {
		return errNoDisplay
	}
	width, height := monitor.Size()
	ebiten.SetWindowTitle("Resonance")
	ebiten.SetWindowSize(min(1440, width), min(900, height*15/16))
	ebiten.SetWindowSizeLimits(320, 320, -1, -1)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	if err := Run(d.app, d, d.Painter, nil); err != nil {
		return errors.Join(err, errNoDisplay)
	}
	return nil
}

var errNoDisplay = errors.New("no window could be opened. Without a display, use the playground in a browser (go run ./cmd/wasmserve) or run a lab in the terminal (go run ./cmd/resonance minefield)")

func (d *desktop) SetAddress(string, bool) {}

func (d *desktop) Address(fragment string) string { return fragment }

func (d *desktop) Copy(text string) {
	if err := clipboard.WriteAll(text); err != nil {
		fmt.Println(text)
		d.app.Fail(fmt.Errorf("the clipboard is out of reach, so the text was printed in the terminal: %w", err))
	}
}

// Save writes into the working folder, under a name that no file there has yet.
func (d *desktop) Save(name string, data []byte) (string, error) {
	extension := filepath.Ext(name)
	for n, path := 2, name; ; n++ {
		file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
		if errors.Is(err, fs.ErrExist) {
			path = fmt.Sprintf("%s-%d%s", strings.TrimSuffix(name, extension), n, extension)
			continue
		} else if err != nil {
			return "", err
		}
		_, err = file.Write(data)
		if err = errors.Join(err, file.Close()); err != nil {
			return "", errors.Join(err, os.Remove(path))
		}
		return filepath.Abs(path)
	}
}

func (d *desktop) Pick() bool { return false }

func (d *desktop) Read(path string) ([]byte, error) { return read(os.Open(path)) }

func read(file fs.File, err error) ([]byte, error) {
	if err != nil {
		return nil, err
	}
	defer file.Close()
	if info, err := file.Stat(); err == nil && info.Size() > shell.LargestFile {
		return nil, shell.ErrTooLarge
	}
	return io.ReadAll(io.LimitReader(file, shell.LargestFile))
}

// takeFiles hands dropped files to the playground.
func (d *desktop) takeFiles() {
	if dropped := ebiten.DroppedFiles(); dropped != nil {
		entries, err := fs.ReadDir(dropped, ".")
		d.app.Fail(err)
		for _, entry := range entries {
			data, err := read(dropped.Open(entry.Name()))
			d.app.Receive(entry.Name(), data, false, err)
		}
	}
}

// paste returns the clipboard as typing if a text box wants it, and otherwise treats it as a file.
func (d *desktop) paste() []ui.Event {
	text, err := clipboard.ReadAll()
	switch {
	case err != nil:
		d.app.Fail(fmt.Errorf("the clipboard is out of reach: %w", err))
	case d.app.Frame.Typing():
		return []ui.Event{{Kind: ui.Type, Text: text}}
	default:
		d.app.Paste(text)
	}
	return nil
}
