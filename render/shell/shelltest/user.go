// Package shelltest drives the real playground without a display, as a user would.
package shelltest

import (
	"fmt"

	"github.com/resonance/resonance/render/shell"
	"github.com/resonance/resonance/render/stage"
	"github.com/resonance/resonance/render/ui"
)

// Sizes are the windows that every screen must suit.
var Sizes = []ui.Point{{X: 390, Y: 844}, {X: 1024, Y: 768}, {X: 1366, Y: 768}, {X: 1920, Y: 1080}, {X: 3840, Y: 2160}}

// User is a playground, with a clock and a pointer of its own.
type User struct {
	*shell.App
	Host    *Host
	Window  shell.Window
	now     float64
	entries []stage.Entry
}

// New opens a link in a window of 1366 by 768.
func New(link string, entries ...stage.Entry) *User {
	u := &User{Host: newHost(link), Window: shell.Window{Size: Sizes[2], Scale: 1}, entries: entries}
	u.load("")
	return u
}

// Do gives the playground one frame, with the events in it, and waits for any file or change that
// is being worked on between frames.
func (u *User) Do(events ...ui.Event) {
	u.Glance(events...)
	for u.Occupied() {
		u.Glance()
	}
}

// Receive takes a file, and waits until it has been read.
func (u *User) Receive(name string, data []byte, picked bool, err error) {
	u.App.Receive(name, data, picked, err)
	if u.Occupied() {
		u.Do()
	}
}

// Paste takes a text, and waits until it has been read.
func (u *User) Paste(text string) {
	u.App.Paste(text)
	if u.Occupied() {
		u.Do()
	}
}

// Glance gives the playground one frame, with the events in it.
func (u *User) Glance(events ...ui.Event) {
	u.now += 1.0 / 60
	u.Update(u.now, u.Window, events)
}

// Wait lets some seconds pass, ten frames to a second.
func (u *User) Wait(seconds float64) {
	for end := u.now + seconds; u.now < end; u.now += 0.1 - 1.0/60 {
		u.Do()
	}
}

// Arrive waits until the run has got to where it is rushing, and the screen and any lesson are at rest.
func (u *User) Arrive() {
	for u.Do(); (u.Teaching() || u.Stage().Busy() && u.Stage().Paused() || u.rushing()) && u.Crash() == ""; {
		u.Do()
	}
	u.Do()
}

func (u *User) rushing() bool {
	rushing, _, _ := u.Stage().Rushing()
	return rushing
}

// Run makes so many more rounds, and pauses.
func (u *User) Run(rounds int) {
	u.RunRounds(rounds)
	u.Arrive()
}

// Resize changes the size of the window.
func (u *User) Resize(size ui.Point) {
	u.Window.Size = size
	u.Frame.Again()
	u.Do()
}

// Place scrolls to a control, and returns where it is in the window. It panics if there is none.
func (u *User) Place(id string) ui.Rect {
	u.Frame.Reveal(id)
	u.Do()
	c, ok := u.Frame.Find(id)
	if !ok || c.Shown.Empty() {
		var ids []string
		for _, c := range u.Frame.Controls {
			ids = append(ids, c.ID)
		}
		panic(fmt.Sprintf("no control %q shows among %q %s", id, ids, u.Crash()))
	}
	z := u.Zoom()
	return ui.Rect{X: c.Shown.X * z, Y: c.Shown.Y * z, W: c.Shown.W * z, H: c.Shown.H * z}
}

// Click clicks in the middle of a control.
func (u *User) Click(id string) { u.Drag(u.Place(id).Center()) }

// Slide clicks on a slider, the given share of the way along.
func (u *User) Slide(id string, share float64) { u.Drag(u.Place(id).Pad(8*u.Zoom(), 0).At(share, 0.5)) }

// Drag presses at the first point, moves through the others, lets go and takes the pointer away.
func (u *User) Drag(path ...ui.Point) {
	u.Do(ui.Event{Kind: ui.Move, At: path[0]}, ui.Event{Kind: ui.Press, At: path[0]})
	for _, at := range path[1:] {
		u.Do(ui.Event{Kind: ui.Move, At: at})
	}
	u.Do(ui.Event{Kind: ui.Release, At: path[len(path)-1]}, ui.Event{Kind: ui.Cancel})
}

// Press presses keys, one a frame.
func (u *User) Press(keys ...string) {
	for _, key := range keys {
		u.Do(ui.Event{Kind: ui.Key, Key: key})
	}
}

// Type replaces the text in a box, and leaves the box.
func (u *User) Type(id, text string) {
	u.Click(id)
	u.Do(ui.Event{Kind: ui.Key, Key: "Ctrl+a"}, ui.Event{Kind: ui.Type, Text: text}, ui.Event{Kind: ui.Focus})
}

// Enter replaces the text in a box, and confirms it with the Enter key.
func (u *User) Enter(id, text string) {
	u.Click(id)
	u.Do(ui.Event{Kind: ui.Key, Key: "Ctrl+a"}, ui.Event{Kind: ui.Type, Text: text})
	u.Press("Enter")
}

// Undo presses Ctrl+Z, and waits for the run to be replayed.
func (u *User) Undo() {
	u.Press("Ctrl+z")
	u.Arrive()
}

// Redo presses Ctrl+Y, and waits for the run to be replayed.
func (u *User) Redo() {
	u.Press("Ctrl+y")
	u.Arrive()
}

// Choose picks the item with the given label from a menu.
func (u *User) Choose(id, label string) {
	u.Click(id)
	for _, item := range u.Frame.Controls {
		if item.Label == label {
			u.Click(item.ID)
			return
		}
	}
	panic(fmt.Sprintf("menu %q has no item %q", id, label))
}
