package web

import (
	"encoding/json"
	"slices"

	"github.com/resonance/resonance/render/ui"
)

// mirror keeps the page's HTML controls in step with the widgets, by sending what has changed.
type mirror struct {
	sent        map[string]ui.Control
	state       state
	order       []string
	sentAt      float64
	describedAt float64
	rushing     bool
}

// state is all that the page needs to know besides the controls.
type state struct {
	Focus       string  `json:"focus"`
	Cursor      string  `json:"cursor"`
	Title       string  `json:"title"`
	Description string  `json:"description"`
	Message     string  `json:"message"`
	Zoom        float64 `json:"zoom"`
	Dark        bool    `json:"dark"`
}

type update struct {
	state
	Order   []string     `json:"order,omitempty"`
	Changed []ui.Control `json:"changed,omitempty"`
}

// Updated sends changes at once after the user has acted or the run has arrived, and otherwise a few times a second.
func (p *page) Updated(hadEvents bool) {
	const interval, describingInterval = 0.25, 8 // a screen reader needs time to speak
	f := p.app.Frame
	rushing, _, _ := p.app.Stage().Rushing()
	if !hadEvents && rushing == p.rushing && f.Now-p.sentAt < interval && p.sent != nil {
		return
	}
	p.rushing = rushing
	u := update{state: state{
		f.Focused(), f.Cursor(), p.app.Stage().Lab().Title, p.state.Description, p.app.Message(), p.app.Zoom(), f.Theme == ui.Dark,
	}}
	if p.app.Stage().Paused() || f.Now-p.describedAt > describingInterval || u.Title != p.state.Title {
		u.Description, p.describedAt = p.app.Describe(), f.Now
	}
	if !slices.EqualFunc(f.Controls, p.order, func(c ui.Control, id string) bool { return c.ID == id }) {
		stillThere := map[string]ui.Control{}
		for _, c := range f.Controls {
			u.Order, stillThere[c.ID] = append(u.Order, c.ID), p.sent[c.ID]
		}
		p.order, p.sent = u.Order, stillThere
	}
	for _, c := range f.Controls {
		if c != p.sent[c.ID] || u.Zoom != p.state.Zoom {
			u.Changed, p.sent[c.ID] = append(u.Changed, c), c
		}
	}
	if p.sentAt = f.Now; u.state != p.state || u.Order != nil || u.Changed != nil {
		text, err := json.Marshal(u)
		if p.state = u.state; err == nil {
			p.script.Call("mirror", string(text))
		}
	}
}
