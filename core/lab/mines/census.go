package mines

import (
	"fmt"
	"slices"

	"github.com/resonance/resonance/core/rules"
	"github.com/resonance/resonance/core/turns"
)

// census lists a network's learned nodes, to recognise them in an export that is read back.
type census struct {
	language *Language
	byID     map[int]rules.Rule
	byText   map[string]bool
}

// unknownTo leaves out the rules that are nodes of a vehicle's network.
func unknownTo(p Pilot, read []rules.Rule, pause turns.Pause) (unknown []rules.Rule) {
	if !slices.ContainsFunc(read, func(r rules.Rule) bool { return r.Learned }) {
		return read
	}
	c := newCensus(p, pause)
	for i, r := range read {
		pause.Every(rulesPerTurn, i)
		if !c.has(r) {
			unknown = append(unknown, r)
		}
	}
	return unknown
}

func newCensus(p Pilot, pause turns.Pause) census {
	c := census{language: p.model.language, byID: map[int]rules.Rule{}, byText: map[string]bool{}}
	for j := range p.Network().Len() {
		pause.Every(rulesPerTurn, j)
		if r := p.Rule(j); r.Learned {
			c.byID[p.Network().Node(j).ID] = r
			c.byText[c.text(r)] = true
		}
	}
	return c
}

// text leaves out the value, which changes with every use.
func (c census) text(r rules.Rule) string {
	r.Q = 0
	return c.language.Exact(r)
}

// has reports whether a rule is one of the nodes, as that is now or as it was before it grew.
func (c census) has(r rules.Rule) bool {
	if !r.Learned {
		return false
	}
	if c.byText[c.text(r)] {
		return true
	}
	var id, uses int
	if _, err := fmt.Sscanf(r.Comment, nodeComment, &id, &uses); err != nil {
		return false
	}
	node, ok := c.byID[id]
	return ok && covers(c.language.Picture(node), c.language.Picture(r))
}

// covers reports whether learning could have taken a node from one picture to the other.
func covers(grown, young Picture) bool {
	for i, span := range young.Sonars {
		if span.Low < grown.Sonars[i].Low-slack || span.High > grown.Sonars[i].High+slack {
			return false
		}
	}
	return within(grown.Bearings, young.Bearings) && within(grown.Moves, young.Moves)
}

// within reports whether every word is among the others. Fuzzy AND only ever switches words off.
func within(words, others []int) bool {
	return !slices.ContainsFunc(words, func(word int) bool { return !slices.Contains(others, word) })
}
