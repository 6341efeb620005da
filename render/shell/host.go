package shell

import (
	"github.com/resonance/resonance/core/experiment"
	"github.com/resonance/resonance/core/turns"
	"github.com/resonance/resonance/render/desk"
	"github.com/resonance/resonance/render/ui"
)

// Host is the platform under the playground: a desktop window or a page.
type Host interface {
	// SetAddress shows the link of what is on screen, as a new entry in the history or in place of
	// the last. The visit goes with it unseen, and comes back through App.Navigate.
	SetAddress(fragment, visit string, newEntry bool)
	// Address returns a fragment as the link to pass on.
	Address(fragment string) string
	// Copy puts text on the clipboard, and calls copied once it is known to be there.
	Copy(text string, copied func())
	// Remember keeps a short text on the device, for every later visit to Recall.
	Remember(key, text string)
	Recall(key string) string
	// Shelf takes the large texts out of what App.Keep returns. It is nil where that may be of any size.
	Shelf() desk.Shelf
	// Save hands the user a file, and returns where it went if the platform does not say so itself.
	// It pauses only before the user has any of the file.
	Save(name string, data []byte, pause turns.Pause) (where string, err error)
	// Pick shows the platform's file chooser, whose file comes back through App.Receive. It reports
	// false if there is no chooser; the user then types a path for Read.
	Pick() bool
	Read(path string) ([]byte, error)
	// Crew plays runs on other cores. It is nil where there is none.
	Crew() experiment.Crew
	PNG(drawing *ui.Drawing) ([]byte, error)
}

// Window is what the host knows of the screen and of the user's wishes.
type Window struct {
	Size  ui.Point // in CSS pixels
	Scale float64  // device pixels to one of those
	Dark  bool
	Still bool // less motion
}
