package all_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/resonance/resonance/render/screens/all"
	"github.com/resonance/resonance/render/shell/shelltest"
	"github.com/resonance/resonance/render/ui"
)

var (
	monkeyActions = flag.Int("monkey", 1500, "how many things the monkey does")
	monkeySeed    = flag.Uint64("monkey-seed", 1, "the monkey's seed")
)

var (
	monkeyKeys  = strings.Split("Tab,Tab,Enter,Enter,Escape, ,ArrowLeft,ArrowRight,ArrowUp,ArrowDown,Home,End,PageUp,PageDown,Backspace,Delete,Ctrl+a,Ctrl+x,s,b,t,r,+,-,?,w,a,d,q,e,m,v,g", ",")
	monkeyTexts = []string{"", "0", "1", "-1", "0.5", "0,5", "1e999", "nan", "3", "64", "99999999999999999999", "1 2\n3 4\n5 6", "a,b,label\n1,2,x\n2,,y\n3,1,x", "héllo wörld 世界 again", "IF FrontSonar<=0.5 THEN Move=Front", "IF THEN", "\x00\xff", "<b>=1+1</b>"}
)

// monkey does random things to the real playground, and makes sure that no work vanishes.
type monkey struct {
	*shelltest.User
	*rand.Rand
	t       *testing.T
	done    []string // the last few things
	strayed bool     // Back may have left an older run on the screen
}

// TestMonkey is short by default. For a long run: go test ./render/screens/all -run Monkey -monkey 100000 -timeout 1h
func TestMonkey(t *testing.T) {
	t.Parallel()
	m := &monkey{User: shelltest.New("", all.Entries...), Rand: rand.New(rand.NewPCG(*monkeySeed, 0)), t: t}
	for i := range *monkeyActions {
		switch roll := m.IntN(100); {
		case roll < 2:
			m.checkReload()
		case roll < 4:
			m.checkBackAndForward()
		case roll < 8:
			m.checkEnter()
		default:
			m.checkUndo(m.act)
		}
		m.Do()
		if faults := m.Broken(); faults != nil {
			m.fail("%q", faults)
		}
		if i%250 == 249 {
			m.checkNothingIsStuck()
		}
	}
}

func (m *monkey) note(what ...any) {
	m.done = append(m.done[max(0, len(m.done)-7):], strings.TrimSpace(fmt.Sprintln(what...)))
}

func (m *monkey) fail(format string, args ...any) {
	m.t.Helper()
	m.t.Fatalf("after %q at %v:\n%.3000s\n%s\n%.1000s", m.done, m.Window.Size, fmt.Sprintf(format, args...), m.Message(), m.Link())
}

func pick[T any](m *monkey, from []T) T { return from[m.IntN(len(from))] }

func (m *monkey) anywhere() ui.Point {
	return ui.Point{X: (1.1*m.Float64() - 0.05) * m.Window.Size.X, Y: (1.1*m.Float64() - 0.05) * m.Window.Size.Y}
}

func (m *monkey) reveal(c ui.Control) ui.Control {
	m.Frame.Reveal(c.ID)
	m.Do()
	c, _ = m.Frame.Find(c.ID)
	return c
}

func (m *monkey) anyLabKey() string { return fmt.Sprint(1 + m.IntN(len(all.Entries))) }

// anyControl first makes room in a window so low that an open box has none for its controls.
func (m *monkey) anyControl() ui.Control {
	if len(m.Frame.Controls) == 0 {
		m.Resize(shelltest.Sizes[2])
	}
	if len(m.Frame.Controls) == 0 {
		m.fail("the screen has no controls")
	}
	return pick(m, m.Frame.Controls)
}

// act does one thing.
func (m *monkey) act() {
	c := m.reveal(m.anyControl())
	on := func() ui.Point { return c.Shown.At(m.Float64(), m.Float64()).Times(m.Zoom()) }
	text := pick(m, monkeyTexts)
	switch roll := m.IntN(100); {
	case roll < 45:
		m.note("click", c.ID)
		m.Drag(on())
	case roll < 58:
		m.note("drag", c.ID)
		m.Drag(on(), on(), m.anywhere())
	case roll < 60:
		m.note("switch labs while dragging", c.ID)
		m.Do(ui.Event{Kind: ui.Press, At: on()}, ui.Event{Kind: ui.Move, At: on()})
		m.Press(m.anyLabKey())
		m.Do(ui.Event{Kind: ui.Move, At: on()}, ui.Event{Kind: ui.Release, At: on()})
	case roll < 65:
		m.note("swipe", c.ID)
		m.Do(ui.Event{Kind: ui.Press, At: on(), Touch: true}, ui.Event{Kind: ui.Move, At: m.anywhere(), Touch: true})
		m.Do(ui.Event{Kind: ui.Release, At: m.anywhere(), Touch: true})
	case roll < 83:
		key := pick(m, monkeyKeys)
		m.note("press", key, "on", c.ID)
		m.Do(ui.Event{Kind: ui.Focus, ID: c.ID, Key: "Tab"}, ui.Event{Kind: ui.Key, Key: key, Shift: m.IntN(4) == 0})
	case roll < 88:
		m.typeInto(c, text)
	case roll < 92:
		m.note("scroll", c.ID)
		m.Do(ui.Event{Kind: ui.Wheel, At: on(), Scroll: 600 * m.NormFloat64()}, ui.Event{Kind: ui.Move, At: on()})
	case roll < 94:
		m.Window.Scale = pick(m, []float64{1, 1.5, 3})
		m.Resize(ui.Point{X: float64(1 + m.IntN(2200)), Y: float64(1 + m.IntN(1400))})
		m.note("resize")
	case roll < 96:
		m.note("paste", text)
		m.Paste(text)
	case roll < 97:
		m.note("open the link")
		m.Visit(m.Link())
	default:
		m.note("switch labs")
		m.Press("Escape", "Escape", m.anyLabKey())
	}
}

func (m *monkey) typeInto(c ui.Control, text string) {
	m.note("type", text, "into", c.ID)
	typing := ui.Event{Kind: pick(m, []ui.EventKind{ui.Type, ui.Input}), ID: c.ID, Text: strings.ToValidUTF8(text, "?")}
	m.Do(ui.Event{Kind: ui.Focus, ID: c.ID}, typing, ui.Event{Kind: ui.Key, Key: "Enter"})
}
