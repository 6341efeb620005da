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

	"github.com/resonance/resonance/core/experiment"
	"github.com/resonance/resonance/core/lab"
	"github.com/resonance/resonance/core/turns"
	"github.com/resonance/resonance/internal/safefile"
	"github.com/resonance/resonance/render/desk"
	"github.com/resonance/resonance/render/paint"
	"github.com/resonance/resonance/render/shell"
)

// host is the shell.Host of a window.
type host struct {
	*paint.Painter
	folder string // for what is remembered; "" if there is none
}

func (h *host) SetAddress(string, string, bool) {}

func (h *host) Address(fragment string) string { return fragment }

// Copy prints the text in the terminal where there is no clipboard.
func (h *host) Copy(text string, copied func()) {
	if clipboard.WriteAll(text) != nil {
		fmt.Println(text)
		return
	}
	copied()
}

func (h *host) Remember(key, text string) {
	if h.folder != "" {
		_ = safefile.Write(filepath.Join(h.folder, key+".txt"), []byte(text)) // the keeper reports a folder that fails
	}
}

func (h *host) Recall(key string) string {
	if h.folder == "" {
		return ""
	}
	text, _ := os.ReadFile(filepath.Join(h.folder, key+".txt")) // none is nothing remembered
	return string(text)
}

func (h *host) Shelf() desk.Shelf { return nil }

// Save writes into the working folder, under a name that no file there has yet.
func (h *host) Save(name string, data []byte, _ turns.Pause) (string, error) {
	file, err := createNew(name)
	if err != nil {
		return "", err
	}
	_, err = file.Write(data)
	if err := errors.Join(err, file.Close()); err != nil {
		return "", errors.Join(err, os.Remove(file.Name()))
	}
	return filepath.Abs(file.Name())
}

func createNew(name string) (*os.File, error) {
	extension := filepath.Ext(name)
	path := name
	for n := 2; ; n++ {
		file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
		if !errors.Is(err, fs.ErrExist) {
			return file, err
		}
		path = fmt.Sprintf("%s-%d%s", strings.TrimSuffix(name, extension), n, extension)
	}
}

func (h *host) Crew() experiment.Crew { return newCrew() }

func (h *host) Pick() bool { return false }

func (h *host) Read(path string) ([]byte, error) { return read(os.Open(path)) }

func read(file fs.File, err error) ([]byte, error) {
	if err != nil {
		return nil, err
	}
	defer file.Close()
	if info, err := file.Stat(); err == nil && info.Size() > lab.MostFileBytes {
		return nil, shell.ErrTooLarge
	}
	data, err := io.ReadAll(io.LimitReader(file, lab.MostFileBytes+1))
	if len(data) > lab.MostFileBytes {
		return nil, shell.ErrTooLarge
	}
	return data, err
}
