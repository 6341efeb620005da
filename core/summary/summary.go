// Package summary boils a network down to a few rules that people can read.
//
// A node has a bound on every input, and a network has hundreds of nodes. A summary keeps only the
// bounds that change a decision, so that one short rule stands for all the nodes that differ
// elsewhere, and keeps only the rules that carry the behaviour. It sees nothing but the network's
// nodes and what the network makes of cases that it met, so a poor network gives poor rules.
//
// A summary decides as inserted rules do: of those that hold, the most specific speaks. With
// [Source.Ordered] it is the first in the list.
package summary

import (
	"slices"

	"github.com/resonance/resonance/core/rules"
)

// The limits of a summary. A range counts as two conditions.
const (
	MostRules      = 12
	MostConditions = 3
	// MostCases is how many cases are looked at. More are thinned evenly.
	MostCases = 4096
)

// Source is a network, as far as a summary needs to know it.
type Source struct {
	Vocabulary rules.Vocabulary
	Output     int          // the nominal output whose words are the choices
	Nodes      []rules.Rule // every bound on a number is taken from one of these
	Cases      []Case
	// Specificity returns |w| for a rule's template, which must be a sum over its conditions.
	Specificity func(rules.Rule) float64
	// Ordered says that the user of the rules will obey the first that holds among different choices.
	// A rule then needs no condition just to be more specific than another.
	Ordered bool
}

// Case is an input that the network met, with what it thinks of each choice there.
type Case struct {
	// Inputs has a value for each of the Vocabulary's: a number in its own units, the index of a
	// word, or NaN if it is unknown.
	Inputs []float64
	Merits []Merit // a choice that is not listed has none
	// Otherwise is the merit of what is done when no rule holds.
	Otherwise float64
}

// Merit is how good the network takes a choice to be, from 0 to 1.
type Merit struct {
	Choice int
	Value  float64
}

func (c *Case) merit(choice int) float64 {
	for _, m := range c.Merits {
		if m.Choice == choice {
			return m.Value
		}
	}
	return 0
}

// best returns the choice with the highest merit.
func (c *Case) best() (best Merit) {
	for _, m := range c.Merits {
		if m.Value > best.Value {
			best = m
		}
	}
	return best
}

// Summary is a few rules, of which the first that holds speaks.
type Summary struct {
	Rules []Rule
	// Agreement is the share of the cases in which they make one of the network's best choices.
	Agreement float64

	inputs []rules.Attribute
}

// Rule is one rule of a Summary.
type Rule struct {
	rules.Rule
	Choice int
	Share  float64 // of the cases, in which it is the one that speaks
}

// Of returns the summary of a network.
func Of(source Source) Summary {
	s := NewSearch(source)
	for s.Step() {
	}
	return s.Summary()
}

// Speaker returns the index of the rule that speaks for the inputs, or -1 if none holds.
func (s Summary) Speaker(inputs []float64) int {
	fails := func(c rules.Condition) bool { return !c.Holds(s.inputs[c.Attribute], inputs[c.Attribute]) }
	return slices.IndexFunc(s.Rules, func(r Rule) bool { return !slices.ContainsFunc(r.If, fails) })
}

// Decide returns the choice that the rules make, if any holds.
func (s Summary) Decide(inputs []float64) (choice int, ok bool) {
	i := s.Speaker(inputs)
	if i < 0 {
		return 0, false
	}
	return s.Rules[i].Choice, true
}

// measure fills in the shares and the agreement.
func (s *Summary) measure(cases []Case) {
	spoken := make([]int, len(s.Rules))
	agreed := 0
	for _, c := range cases {
		i := s.Speaker(c.Inputs)
		if i < 0 {
			continue
		}
		spoken[i]++
		if merit := c.merit(s.Rules[i].Choice); merit > 0 && merit == c.best().Value {
			agreed++
		}
	}
	all := float64(max(1, len(cases)))
	s.Agreement = float64(agreed) / all
	for i, count := range spoken {
		s.Rules[i].Share = float64(count) / all
	}
}
