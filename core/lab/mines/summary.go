package mines

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/resonance/resonance/core/minefield"
	"github.com/resonance/resonance/core/report"
	"github.com/resonance/resonance/core/rl"
	"github.com/resonance/resonance/core/rules"
	"github.com/resonance/resonance/core/summary"
	"github.com/resonance/resonance/core/tdfalcon"
	"github.com/resonance/resonance/core/turns"
)

// Summarizer works out the few rules that a network comes down to. It has its own copy of the
// network, so the run can go on meanwhile.
type Summarizer struct {
	falcon   *tdfalcon.Falcon
	language *Language
	world    minefield.Config
	met      []minefield.Percept
	heading  string

	source summary.Source
	search *summary.Search
}

// Summarize starts on a summary of the network as it is now, over the latest states that it acted in.
func (p Pilot) Summarize() (*Summarizer, error) {
	m := p.model
	if p.falcon() == nil {
		return nil, errNoNodes(m)
	}
	return &Summarizer{
		falcon:   p.falcon().Clone().(*tdfalcon.Falcon),
		language: m.language,
		world:    m.world,
		met:      slices.Clone(p.log().met),
		heading:  fmt.Sprintf("%s of %s after %s", report.Counted(p.falcon().Len(), "node"), m.Learner(), report.Counted(m.Rounds(), "trial")),
		source:   summary.Source{Vocabulary: m.language.Vocabulary, Specificity: m.language.specificity, Ordered: true},
	}, nil
}

// Step does a millisecond's work or less, and reports whether more is left.
func (s *Summarizer) Step() bool {
	const nodesAtOnce, casesAtOnce = 128, 16
	switch nodes, cases := len(s.source.Nodes), len(s.source.Cases); {
	case nodes < s.falcon.Len():
		for j := nodes; j < min(nodes+nodesAtOnce, s.falcon.Len()); j++ {
			s.source.Nodes = append(s.source.Nodes, s.language.Rule(s.falcon.Template(j)))
		}
	case cases < len(s.met):
		state := s.world.Shape().NewState()
		for _, percept := range s.met[cases:min(cases+casesAtOnce, len(s.met))] {
			s.source.Cases = append(s.source.Cases, s.judge(percept, state))
		}
	case s.search == nil:
		s.search = summary.NewSearch(s.source)
	default:
		return s.search.Step()
	}
	return true
}

// judge ranks the offered moves in one state. Values can be tiny, so only their order counts: a
// move's merit is the share of the others that it beats.
func (s *Summarizer) judge(percept minefield.Percept, state *rl.State) summary.Case {
	s.world.Encode(&percept, state)
	values := make([]rl.Estimate, minefield.Moves)
	s.falcon.EstimateAll(state, values)

	c := summary.Case{Otherwise: 0.5} // the mean merit, since a move is then drawn by lot
	for input := range s.language.Inputs {
		c.Inputs = append(c.Inputs, s.language.Value(percept, input))
	}
	for move, value := range values {
		if !state.Offered.Has(move) {
			continue
		}
		beaten := 0.0
		for other, rival := range values {
			switch {
			case other == move || !state.Offered.Has(other):
			case value.Q > rival.Q:
				beaten++
			case value.Q == rival.Q:
				beaten += 0.5
			}
		}
		merit := summary.Merit{Choice: move, Value: 0.5}
		if others := state.Offered.Len() - 1; others > 0 {
			merit.Value = beaten / float64(others)
		}
		c.Merits = append(c.Merits, merit)
	}
	return c
}

// specificity is |w| in the state channel. A rule becomes one node for each bearing that it lists.
func (l *Language) specificity(r rules.Rule) float64 {
	t := l.template(r)
	norm := level(t.Symbols != nil)
	for i := range t.Low {
		norm += t.Low[i] + 1 - t.High[i]
	}
	return norm
}

// Summary returns the rules found so far. Each has a Q just below that of any earlier rule that
// can hold with it, so that an empty network given them obeys the first that holds.
func (s *Summarizer) Summary() summary.Summary {
	if s.search == nil {
		return summary.Summary{}
	}
	found := s.search.Summary()
	depths := make([]int, len(found.Rules))
	deepest := 0
	for i, r := range found.Rules {
		for k, earlier := range found.Rules[:i] {
			if earlier.Choice != r.Choice && s.language.overlap(earlier.Rule, r.Rule) {
				depths[i] = max(depths[i], depths[k]+1)
			}
		}
		deepest = max(deepest, depths[i])
	}
	// All stay above the unknown value of either preset.
	thousandths := 10
	if deepest > 3 {
		thousandths = 3
	}
	for i, depth := range depths {
		found.Rules[i].Q = float64(1000-depth*thousandths) / 1000
	}
	return found
}

// overlap reports whether two rules can hold at once.
func (l *Language) overlap(a, b rules.Rule) bool {
	for _, x := range a.If {
		for _, y := range b.If {
			inBoth := func(word int) bool { return slices.Contains(y.Words, word) }
			switch {
			case x.Attribute != y.Attribute:
			case x.Words != nil && !slices.ContainsFunc(x.Words, inBoth):
				return false
			case x.Low > y.High+slack || y.Low > x.High+slack:
				return false
			}
		}
	}
	return true
}

// Text writes the summary in the language that the rules setting reads, with each rule's sentence.
func (s *Summarizer) Text() string {
	found := s.Summary()
	var text strings.Builder
	fmt.Fprintf(&text, "# A summary of the %s.\n", s.heading)
	fmt.Fprintf(&text, "# It makes the network's own move in %v%% of the last %s.\n", math.Floor(100*found.Agreement), report.Counted(len(s.met), "state"))
	text.WriteString("# The first rule that holds decides, which is all that the values of Q say.\n")
	for _, r := range found.Rules {
		fmt.Fprintf(&text, "\n# %s\n%s\n", s.language.Sentence(r.Rule), s.language.Exact(r.Rule))
	}
	return text.String()
}

func exportSummary(m *Model, pause turns.Pause) (string, error) {
	s, err := m.Pilot(0).Summarize()
	if err != nil {
		return "", err
	}
	for s.Step() {
		pause.Here()
	}
	return s.Text(), nil
}
