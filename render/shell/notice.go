package shell

import (
	"math"
	"strings"

	"github.com/resonance/resonance/render/ui"
)

// notice is the message at the foot of the window.
type notice struct {
	message string
	failed  bool
	until   float64
	label   string // of its button, if it has one
	do      func()
}

// Notify shows a message for a while.
func (a *App) Notify(message string) { a.Offer(message, "", nil) }

// Offer shows a message with a button for a while.
func (a *App) Offer(message, label string, do func()) {
	const seconds, perLetter = 6, 0.04
	a.notice = notice{message: message, until: a.Frame.Now + seconds + perLetter*float64(len(message)), label: label, do: do}
	a.Frame.Again()
}

// Fail shows an error until it is dismissed. Nil shows nothing.
func (a *App) Fail(err error) {
	const mostLines, mostLetters = 5, 700
	if err == nil {
		return
	}
	lines := strings.Split(err.Error(), "\n")
	if more := len(lines) - mostLines; more > 0 {
		lines = append(lines[:mostLines], "… and "+ui.Count(more)+" more.")
	}
	message := []rune(strings.Join(lines, "\n"))
	if len(message) > mostLetters {
		message = append(message[:mostLetters], '…')
	}
	a.notice = notice{message: string(message), failed: true, until: math.Inf(1)}
	a.Frame.Again()
}

// Message returns the message being shown, or "".
func (a *App) Message() string { return a.message }

// Failed reports whether that message is an error.
func (a *App) Failed() bool { return a.failed }

func (a *App) expireNotice() {
	if a.message != "" && a.Frame.Now > a.until {
		a.notice = notice{}
		a.Frame.Again()
	}
}

// drawNotice puts the message on a strip of its own, cut off the foot of the page, so it hides nothing.
func (a *App) drawNotice(page *ui.Rect) {
	if a.message == "" {
		return
	}
	f, buttons := a.Frame, 72.0
	if a.do != nil {
		buttons += f.ButtonWidth(a.label) + ui.Gap
	}
	width, edge := page.W-buttons-2*ui.Margin-ui.Gap, f.Theme.Accent
	strip := page.CutBottom(f.Height(a.message, width, ui.Body) + 28)
	if a.failed {
		edge = f.Theme.Bad
	}
	f.Fill(strip, 0, f.Theme.Card.Toward(edge, 0.1))
	f.Fill(strip.Tall(2), 0, edge)
	strip = strip.Pad(ui.Margin, ui.Gap)
	place := strip.CutRight(buttons).Tall(ui.Row)
	f.Note(&ui.Rect{X: strip.X, Y: strip.Y + 6, W: width}, "notice", a.message, ui.Body)
	do := a.do
	acted := do != nil && f.Primary(place.CutLeft(f.ButtonWidth(a.label)), ui.Control{ID: "notice-action", Label: a.label, Hint: a.message})
	if f.Button(place.CutRight(72), ui.Control{ID: "notice-close", Label: "Close", Hint: "Close this message (Esc)."}) || acted {
		a.notice = notice{}
	}
	if acted {
		do()
	}
}
