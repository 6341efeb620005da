package shelltest

import (
	"errors"
	"io/fs"

	"github.com/resonance/resonance/core/experiment"
	"github.com/resonance/resonance/core/turns"
	"github.com/resonance/resonance/render/desk"
	"github.com/resonance/resonance/render/ui"
)

// Host stands in for the platform, and remembers what was asked of it.
type Host struct {
	History     []string // of addresses
	Clipboard   string
	NoClipboard bool // as over plain HTTP
	Files       map[string][]byte
	Remembered  map[string]string
	// Paint makes a PNG. Without it there are none, for want of a display.
	Paint func(*ui.Drawing) ([]byte, error)

	shelf  shelf
	visits []string // one for each address
	at     int
}

func newHost(address string) *Host {
	return &Host{
		History:    []string{address},
		Files:      map[string][]byte{},
		Remembered: map[string]string{},
		shelf:      shelf{},
		visits:     []string{""},
	}
}

// Present returns the address that shows.
func (h *Host) Present() string { return h.History[h.at] }

// SetAddress replaces the present entry of the history, or puts a new one in place of all later ones.
func (h *Host) SetAddress(fragment, visit string, newEntry bool) {
	if newEntry {
		h.at++
		h.History = append(h.History[:h.at], "")
		h.visits = append(h.visits[:h.at], "")
	}
	h.History[h.at] = fragment
	h.visits[h.at] = visit
}

// Address returns the fragment.
func (h *Host) Address(fragment string) string { return fragment }

// Copy fills the Clipboard, if there is one.
func (h *Host) Copy(text string, copied func()) {
	if !h.NoClipboard {
		h.Clipboard = text
		copied()
	}
}

// Remember adds to what is Remembered.
func (h *Host) Remember(key, text string) { h.Remembered[key] = text }

// Recall returns what is Remembered.
func (h *Host) Recall(key string) string { return h.Remembered[key] }

// Shelf returns one that outlives a reload.
func (h *Host) Shelf() desk.Shelf { return h.shelf }

type shelf map[string]string

func (s shelf) Put(key, text string) { s[key] = text }

func (s shelf) Get(key string) (string, bool) {
	text, ok := s[key]
	return text, ok
}

// Save adds to the Files.
func (h *Host) Save(name string, data []byte, _ turns.Pause) (string, error) {
	h.Files[name] = data
	return "", nil
}

// Pick reports that there is no chooser.
func (h *Host) Pick() bool { return false }

// Read returns one of the Files.
func (h *Host) Read(path string) ([]byte, error) {
	if data, ok := h.Files[path]; ok {
		return data, nil
	}
	return nil, fs.ErrNotExist
}

// Crew returns none, so that experiments are played between frames.
func (h *Host) Crew() experiment.Crew { return nil }

// PNG calls Paint.
func (h *Host) PNG(drawing *ui.Drawing) ([]byte, error) {
	if h.Paint == nil {
		return nil, errors.ErrUnsupported
	}
	return h.Paint(drawing)
}
