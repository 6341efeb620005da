package mines

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/resonance/resonance/core/minefield"
	"github.com/resonance/resonance/core/rules"
	"github.com/resonance/resonance/core/tdfalcon"
)

// Vocabulary returns the words of this run's rules. Its inputs are the sonars, then those that see
// vehicles if there are several, and last Target. Its one output is Move.
func (m *Model) Vocabulary() rules.Vocabulary {
	v := rules.Vocabulary{Q: true, Outputs: []rules.Attribute{{Name: "Move", Words: minefield.MoveNames[:], Several: true}}}
	for _, sense := range []string{"Sonar", "Vehicle"}[:min(2, len(m.pilots))] {
		for _, way := range minefield.MoveNames {
			v.Inputs = append(v.Inputs, rules.Attribute{Name: way + sense, Max: 1, Reciprocal: true})
		}
	}
	v.Inputs = append(v.Inputs, rules.Attribute{Name: "Target", Words: minefield.BearingNames[:], Several: true})
	return v
}

// Situation returns node j of a vehicle's network as sonar ranges, bearings (Cues), moves and Q.
func (m *Model) Situation(vehicle, j int) tdfalcon.Template {
	return m.pilots[vehicle].falcon.Template(j)
}

// Rule returns node j of a vehicle's network as a rule, for the Vocabulary to write.
func (m *Model) Rule(vehicle, j int) rules.Rule {
	t, node := m.Situation(vehicle, j), m.NetworkOf(vehicle).Node(j)
	r := rules.Rule{If: m.Vocabulary().Conditions(t.Low, t.High), Then: []rules.Condition{{Words: t.Actions}}, Q: t.Q, Learned: !node.Rule}
	if t.Cues != nil {
		r.If = append(r.If, rules.Condition{Attribute: len(t.Low), Words: t.Cues})
	}
	if m.falcon.Reactive && node.Rule {
		r.Q = 1 // its moves are the ones to make, whichever way they were put
	}
	return r
}

// ExportRules writes a vehicle's network as rules: all its nodes, or so many of the most used.
// They keep the network's order, because that settles ties.
func (m *Model) ExportRules(vehicle, mostUsed int) (string, error) {
	net := m.NetworkOf(vehicle)
	if net == nil {
		return "", m.errNoNodes()
	}
	nodes := make([]int, net.Len())
	for j := range nodes {
		nodes[j] = j
	}
	if mostUsed > 0 && mostUsed < len(nodes) {
		slices.SortStableFunc(nodes, func(a, b int) int { return cmp.Compare(net.Node(b).Uses, net.Node(a).Uses) })
		nodes = nodes[:mostUsed]
		slices.Sort(nodes)
	}
	var text strings.Builder
	fmt.Fprintf(&text, "# %d of the %d nodes of %s after %d trials.\n", len(nodes), net.Len(), m.Learner(), m.Rounds())
	text.WriteString("# One marked \"learned\" is read back as an ordinary node, which also answers for states near it.\n")
	vocabulary := m.Vocabulary()
	for _, j := range nodes {
		fmt.Fprintf(&text, "%s  # node %d, uses: %d\n", vocabulary.Exact(m.Rule(vehicle, j)), net.Node(j).ID, net.Node(j).Uses)
	}
	return text.String(), nil
}

func (m *Model) errNoNodes() error {
	return fmt.Errorf("%s has no nodes, so it can neither take rules nor give them", m.Learner())
}

// insertFile inserts the rules that a run starts with. Nobody is there to mend a mistake, so one is too many.
func (m *Model) insertFile(text string) error {
	read, mistakes := m.Vocabulary().Parse(text)
	if mistakes != nil || m.Network() == nil {
		return mistakes.Err()
	}
	return m.insert(read)
}

// insertTyped inserts the rules that can be read, and fails only if there is none.
func (m *Model) insertTyped(text string) error {
	read, mistakes := m.Vocabulary().Parse(text)
	switch {
	case m.Network() == nil:
		return m.errNoNodes()
	case read == nil:
		return cmp.Or(mistakes.Err(), errors.New("there is no rule to insert"))
	}
	return m.insert(read)
}

// insert gives the rules to every vehicle, or to none if they do not all fit.
func (m *Model) insert(read []rules.Rule) error {
	var learned, taught []tdfalcon.Template
	vocabulary := m.Vocabulary()
	for _, r := range read {
		if t := template(vocabulary, r); r.Learned {
			learned = append(learned, t)
		} else {
			taught = append(taught, m.cases(t)...)
		}
		if len(learned)+len(taught) > m.falcon.Capacity {
			return fmt.Errorf("line %d: the rules need more nodes than the capacity of %d", r.Line, m.falcon.Capacity)
		}
	}
	pilots := make([]pilot, len(m.pilots))
	for i, p := range m.pilots {
		pilots[i] = p.clone()
		falcon := pilots[i].falcon
		if cmp.Or(each(learned, falcon.Add), each(taught, falcon.Insert)) != nil {
			return fmt.Errorf("the network is full of rules, at its capacity of %d", m.falcon.Capacity)
		}
	}
	m.pilots = pilots
	return nil
}

func each(templates []tdfalcon.Template, do func(tdfalcon.Template) error) error {
	for _, t := range templates {
		if err := do(t); err != nil {
			return err
		}
	}
	return nil
}

func template(v rules.Vocabulary, r rules.Rule) tdfalcon.Template {
	low, high := v.Box(r)
	target := len(low) - 1
	return tdfalcon.Template{Low: low[:target], High: high[:target], Cues: rules.WordsOf(r.If, target), Actions: rules.WordsOf(r.Then, 0), Q: r.Q}
}

// cases splits a rule into one for each bearing and move that it lists, since a node cannot say
// "or". R-FALCON keeps its moves together, and takes a low Q as advice to make any other.
func (m *Model) cases(t tdfalcon.Template) (cases []tdfalcon.Template) {
	all := []int{minefield.Left, minefield.DLeft, minefield.Front, minefield.DRight, minefield.Right}
	if t.Actions == nil {
		t.Actions = all
	}
	bearings, moves := slices.Collect(slices.Chunk(t.Cues, 1)), slices.Collect(slices.Chunk(t.Actions, 1))
	if bearings == nil {
		bearings = [][]int{nil}
	}
	if m.falcon.Reactive {
		if moves = [][]int{t.Actions}; t.Q < 0.5 {
			moves[0] = slices.DeleteFunc(slices.Clone(all), func(move int) bool { return slices.Contains(t.Actions, move) })
		}
	}
	for _, t.Cues = range bearings {
		for _, t.Actions = range moves {
			cases = append(cases, t)
		}
	}
	return cases
}
