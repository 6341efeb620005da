package shell

import (
	"math"
	"strings"

	"github.com/resonance/resonance/render/ui"
)

// notice is the message at the foot of the window.
type notice struct {
	frame   *ui.Frame
	message string
	failed  bool
	until   float64
	label   string // of its button, if it has one
	do      func()
}

// Notify shows a message for a while.
func (n *notice) Notify(message string) { n.Offer(message, "", nil) }

// Offer shows a message with a button for a while.
func (n *notice) Offer(message, label string, do func()) {
	const seconds, perLetter, forButton = 6, 0.04, 10
	until := n.frame.Now + seconds + perLetter*float64(len(message))
	if do != nil {
		until += forButton
	}
	*n = notice{frame: n.frame, message: message, until: until, label: label, do: do}
	n.frame.Again()
}

// Hold is Offer until the message is dismissed.
func (n *notice) Hold(message, label string, do func()) {
	n.Offer(message, label, do)
	n.until = math.Inf(1)
}

// Fail shows an error until it is dismissed. Nil shows nothing.
func (n *notice) Fail(err error) {
	if err != nil {
		*n = notice{frame: n.frame, message: shortened(err.Error()), failed: true, until: math.Inf(1)}
		n.frame.Again()
	}
}

func shortened(message string) string {
	const mostLines, mostLetters = 5, 700
	lines := strings.Split(message, "\n")
	if more := len(lines) - mostLines; more > 0 {
		lines = append(lines[:mostLines], "… and "+ui.Count(more)+" more.")
	}
	letters := []rune(strings.Join(lines, "\n"))
	if len(letters) > mostLetters {
		letters = append(letters[:mostLetters], '…')
	}
	return string(letters)
}

// Message returns the message being shown, or "".
func (n *notice) Message() string { return n.message }

// Failed reports whether that message is an error.
func (n *notice) Failed() bool { return n.failed }

func (n *notice) dismissNotice() {
	*n = notice{frame: n.frame}
	n.frame.Again()
}

func (n *notice) expireNotice() {
	if n.message != "" && n.frame.Now > n.until {
		n.dismissNotice()
	}
}

// draw puts the message on a strip of its own, cut off the foot of the page, so it hides nothing.
func (n *notice) draw(page *ui.Rect) {
	if n.message == "" {
		return
	}
	f := n.frame
	do := n.do
	act := ui.Primary(ui.Control{ID: "notice-action", Label: n.label, Hint: n.message}, func() {
		n.dismissNotice()
		do()
	})
	closer := ui.Button(ui.Control{ID: "notice-close", Label: "Close", Hint: "Close this message (Esc)."}, n.dismissNotice)
	text := ui.Note("notice", n.message, ui.Body).Middle().Wider(1)
	content := ui.Columns(text, ui.If(do != nil, act), closer)
	if f.Layout == ui.Phone && do != nil {
		content = ui.Rows(text, ui.Columns(act.Wider(1), closer))
	}
	content = content.Pad(ui.Margin, ui.Gap)

	edge := f.Theme.Accent
	if n.failed {
		edge = f.Theme.Bad
	}
	strip := page.CutBottom(content.Height(f, page.W))
	f.Fill(strip, 0, f.Theme.Card.Toward(edge, 0.1))
	f.Fill(strip.Tall(2), 0, edge)
	f.Place(strip, content)
}
