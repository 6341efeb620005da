package mines

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/resonance/resonance/core/rules"
	"github.com/resonance/resonance/core/turns"
)

// nodeComment follows each line of an export, and tells the node when the line is read back.
const nodeComment = "node %d, uses: %d"

// Rule returns node j as a rule, for the Language to write or draw.
func (p Pilot) Rule(j int) rules.Rule {
	r := p.model.language.Rule(p.falcon().Template(j))
	r.Learned = !p.Network().IsRule(j)
	if p.model.falcon.Reactive && !r.Learned {
		r.Q = 1 // its moves are the ones to make, whichever way they were put
	}
	return r
}

// Picture reads a vector for each channel, such as the input or the weights in a trace.
func (p Pilot) Picture(vectors [][]float64) Picture {
	language := p.model.language
	return language.Picture(language.Rule(p.falcon().Read(vectors)))
}

// ExportRules writes the network as rules: all its nodes, or so many of the most used.
// They keep the network's order, because that settles ties.
func (p Pilot) ExportRules(mostUsed int) (string, error) { return p.exportRules(mostUsed, nil) }

func (p Pilot) exportRules(mostUsed int, pause turns.Pause) (string, error) {
	const rulesPerTurn = 32
	net := p.Network()
	if net == nil {
		return "", errNoNodes(p.model)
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
	fmt.Fprintf(&text, "# %d of the %d nodes of %s after %d trials.\n", len(nodes), net.Len(), p.model.Learner(), p.model.Rounds())
	text.WriteString("# One marked \"learned\" is read back as an ordinary node, which also answers for states near it.\n")
	for i, j := range nodes {
		pause.Every(rulesPerTurn, i)
		node := net.Node(j)
		fmt.Fprintf(&text, "%s  # "+nodeComment+"\n", p.model.language.Exact(p.Rule(j)), node.ID, node.Uses)
	}
	return text.String(), nil
}

func exportNodes(m *Model, pause turns.Pause) (string, error) {
	return m.Pilot(0).exportRules(m.values.Whole(MostUsed), pause)
}

func errNoNodes(m *Model) error {
	return fmt.Errorf("%s has no nodes, so it can neither take rules nor give them", m.Learner())
}
