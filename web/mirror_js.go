package web

import (
	"encoding/json"
	"slices"
	"strings"
	"syscall/js"

	"github.com/resonance/resonance/render/shell"
	"github.com/resonance/resonance/render/ui"
)

// mirror keeps the page's HTML controls in step with the widgets, by sending what has changed.
type mirror struct {
	app    *shell.App
	script js.Value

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
	Order   []string `json:"order,omitempty"`
	Changed []twin   `json:"changed,omitempty"`
}

// twin is a control as the page is told of it.
type twin struct {
	ui.Control
	Cut bool `json:"cut,omitempty"` // the Value is only the beginning, and the page may ask for the whole
}

func twinOf(c ui.Control) twin {
	const mostBytes = 20_000
	if c.Role != ui.EditorRole || len(c.Value) <= mostBytes {
		return twin{Control: c}
	}
	c.Value = strings.ToValidUTF8(c.Value[:mostBytes], "")
	return twin{Control: c, Cut: true}
}

// Updated sends changes at once after the user has acted or the run has arrived, and otherwise a few times a second.
func (m *mirror) Updated(hadEvents bool) {
	const interval = 0.25
	now := m.app.Frame.Now
	rushing, _, _ := m.app.Stage().Rushing()
	if !hadEvents && rushing == m.rushing && now-m.sentAt < interval && m.sent != nil {
		return
	}
	m.rushing = rushing
	m.sentAt = now

	u := update{state: m.present(), Order: m.newOrder()}
	for _, c := range m.app.Frame.Controls {
		// A box may hold typing that the program has refused, so it is told its text after every deed.
		retell := hadEvents && c.ID == m.state.Focus && c.Role == ui.FieldRole
		if c != m.sent[c.ID] || u.Zoom != m.state.Zoom || retell {
			u.Changed = append(u.Changed, twinOf(c))
			m.sent[c.ID] = c
		}
	}
	if u.state == m.state && u.Order == nil && u.Changed == nil {
		return
	}
	m.state = u.state
	if text, err := json.Marshal(u); err == nil {
		m.script.Call("mirror", string(text))
	}
}

func (m *mirror) present() state {
	const describingInterval = 8 // a screen reader needs time to speak
	f := m.app.Frame
	s := state{
		Focus:       f.Focused(),
		Cursor:      f.Cursor(),
		Title:       m.app.Stage().Lab().Title,
		Description: m.state.Description,
		Message:     m.app.Message(),
		Zoom:        m.app.Zoom(),
		Dark:        f.Theme == ui.Dark,
	}
	slowMotion := m.app.Stage().Rate() <= 1 // each stage of a search is then told
	if m.app.Stage().Paused() || slowMotion || f.Now-m.describedAt > describingInterval || s.Title != m.state.Title {
		s.Description = m.app.Describe()
		m.describedAt = f.Now
	}
	return s
}

// newOrder returns the IDs of the controls if they have changed, and forgets those that have gone.
func (m *mirror) newOrder() []string {
	controls := m.app.Frame.Controls
	if slices.EqualFunc(controls, m.order, func(c ui.Control, id string) bool { return c.ID == id }) {
		return nil
	}
	stillThere := map[string]ui.Control{}
	m.order = nil
	for _, c := range controls {
		m.order = append(m.order, c.ID)
		stillThere[c.ID] = m.sent[c.ID]
	}
	m.sent = stillThere
	return m.order
}
