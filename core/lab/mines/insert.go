package mines

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/resonance/resonance/core/minefield"
	"github.com/resonance/resonance/core/report"
	"github.com/resonance/resonance/core/rules"
	"github.com/resonance/resonance/core/tdfalcon"
	"github.com/resonance/resonance/core/turns"
)

const rulesPerTurn = 16

// Insertion says what became of the lines of a text of rules, in the first vehicle's network.
type Insertion struct {
	Rules    int // went in as rules, or replaced one with the same conditions
	Nodes    int // were marked "learned", and went in as ordinary nodes
	Known    int // were marked "learned", and were left out because the network has those nodes
	Mistakes int
}

// Inserted says what the latest insertion did.
func (m *Model) Inserted() Insertion { return m.inserted }

// Notice tells the user.
func (in Insertion) Notice() string {
	var parts []string
	if in.Rules > 0 {
		parts = append(parts, report.Counted(in.Rules, "rule")+" inserted, marked ★")
	}
	if in.Nodes > 0 {
		parts = append(parts, report.Counted(in.Nodes, "learned node")+" added")
	}
	if in.Known > 0 {
		parts = append(parts, report.Counted(in.Known, "node")+" already in the network, and left unchanged")
	}
	if in.Mistakes > 0 {
		parts = append(parts, "lines with a mistake left out")
	}
	return strings.Join(parts, "; ") + "."
}

// insertTyped inserts the rules that can be read, and fails only if there is none.
func insertTyped(m *Model, text string, skipKnown bool, pause turns.Pause) error {
	read, mistakes := m.language.ParseInTurns(text, pause)
	switch {
	case m.Network() == nil:
		return errNoNodes(m)
	case read == nil:
		return cmp.Or(mistakes.Err(), errors.New("there is no rule to insert"))
	}
	if err := insert(m, read, skipKnown, pause); err != nil {
		return err
	}
	m.inserted.Mistakes = len(mistakes)
	return nil
}

// insert gives the rules to every vehicle, or to none if they do not all fit.
func insert(m *Model, read []rules.Rule, skipKnown bool, pause turns.Pause) error {
	loop := m.loop.Clone()
	var done Insertion
	for vehicle := range slices.Backward(owners(loop)) {
		fresh := read
		if skipKnown {
			fresh = unknownTo(m.Pilot(vehicle), read, pause)
		}
		var err error
		done, err = m.insertInto(falconOf(loop.Seats[vehicle].Agent), m.language, fresh, pause)
		if err != nil {
			return err
		}
		done.Known = len(read) - len(fresh)
	}
	m.loop = loop
	m.inserted = done
	return nil
}

func (c *config) insertInto(falcon *tdfalcon.Falcon, language *Language, read []rules.Rule, pause turns.Pause) (done Insertion, err error) {
	capacity := c.falcon.Capacity
	var learned, taught []tdfalcon.Template
	for i, r := range read {
		pause.Every(rulesPerTurn, i)
		t := language.template(r)
		if r.Learned {
			done.Nodes++
			learned = append(learned, t)
		} else {
			done.Rules++
			taught = append(taught, cases(t, c.falcon.Reactive)...)
		}
		if len(learned)+len(taught) > capacity {
			return done, fmt.Errorf("line %d: the rules need more nodes than the capacity of %d", r.Line, capacity)
		}
	}
	falcon.Network().Reserve(len(learned) + len(taught))
	for i, t := range learned {
		pause.Every(rulesPerTurn, i)
		err = cmp.Or(err, falcon.Add(t))
	}
	for i, t := range taught {
		pause.Every(rulesPerTurn, i)
		err = cmp.Or(err, falcon.Insert(t))
	}
	if err != nil {
		return done, fmt.Errorf("the network is full of rules, at its capacity of %d", capacity)
	}
	return done, nil
}

// cases splits a rule into one for each bearing and move that it lists, since a node cannot say
// "or". R-FALCON keeps its moves together, and takes a low Q as advice to make any other.
func cases(t tdfalcon.Template, reactive bool) (cases []tdfalcon.Template) {
	all := []int{minefield.Left, minefield.DLeft, minefield.Front, minefield.DRight, minefield.Right}
	if t.Actions == nil {
		t.Actions = all
	}
	bearings := slices.Collect(slices.Chunk(t.Symbols, 1))
	if bearings == nil {
		bearings = [][]int{nil}
	}
	var moves [][]int
	switch {
	case !reactive:
		moves = slices.Collect(slices.Chunk(t.Actions, 1))
	case t.Q >= 0.5:
		moves = [][]int{t.Actions}
	default:
		others := slices.DeleteFunc(slices.Clone(all), func(move int) bool { return slices.Contains(t.Actions, move) })
		moves = [][]int{others}
	}
	for _, bearing := range bearings {
		for _, move := range moves {
			t.Symbols = bearing
			t.Actions = move
			cases = append(cases, t)
		}
	}
	return cases
}
