package ui

// EventKind says what the user did.
type EventKind string

// The kinds of event. The last three come from the page's HTML counterparts of the controls.
const (
	Nothing  EventKind = ""
	Move     EventKind = "move"
	Press    EventKind = "press"
	Release  EventKind = "release"
	Cancel   EventKind = "cancel" // the pointer has left, or the system has taken it over
	Wheel    EventKind = "wheel"
	Key      EventKind = "key"
	Type     EventKind = "type" // Text was typed or pasted
	Focus    EventKind = "focus"
	Activate EventKind = "activate"
	Input    EventKind = "input" // the control's value is now Text
)

// Event is one thing that the user did.
type Event struct {
	Kind   EventKind
	At     Point
	Touch  bool
	Scroll float64
	Key    string // as browsers name it: "ArrowLeft", "Enter", " ", "s"; with "Ctrl+" in front if held
	Shift  bool
	ID     string
	Text   string
}

// Role is the kind of HTML element that stands for a control.
type Role string

// The roles.
const (
	ButtonRole Role = "button"
	ToggleRole Role = "toggle" // a button that stays pressed
	CheckRole  Role = "checkbox"
	SliderRole Role = "slider"
	SelectRole Role = "select"
	FieldRole  Role = "field"
	EditorRole Role = "editor"
	AreaRole   Role = "area"   // a picture that takes the pointer and the arrow keys
	FigureRole Role = "figure" // a picture that is only described
	NoteRole   Role = "note"   // text for a screen reader
)

// Control describes a widget to the keyboard, to screen readers, to lessons and to tests.
type Control struct {
	ID    string `json:"id"` // unique on the screen; a setting's control has the setting's name
	Role  Role   `json:"role"`
	Label string `json:"label"`
	Hint  string `json:"hint"` // one sentence
	// Idle says why the control has no effect just now. It is dimmed, but can still be changed.
	Idle     string `json:"idle"`
	Disabled bool   `json:"disabled"`
	// Grab keeps a finger that is dragged from the control from scrolling the page.
	Grab bool `json:"-"`

	// The widget fills in the rest.
	Rect    Rect    `json:"rect"`
	Shown   Rect    `json:"shown"` // the part of Rect that is not scrolled away
	Value   string  `json:"value"`
	On      bool    `json:"on"`
	Number  float64 `json:"number"`
	Min     float64 `json:"min"`
	Max     float64 `json:"max"`
	Options string  `json:"options"` // one on each line
}

func (c Control) takesFocus() bool { return !c.Disabled && c.Role != FigureRole && c.Role != NoteRole }

// Response is what the present event did to a control.
type Response struct {
	Hovered  bool
	Pressed  bool // the pointer went down on it in this pass
	Held     bool // the pointer went down on it, and has not been let go before this pass
	Released bool
	Clicked  bool // by the pointer, Enter, the space bar or a screen reader
	Focused  bool
	At       Point
	Key      string // pressed while it has the focus; call Frame.TakeKey if it is used
	Changed  bool   // its HTML counterpart now holds Text
	Text     string
}
