package summary

import (
	"cmp"
	"maps"
	"slices"

	"github.com/resonance/resonance/core/rules"
)

// mostChoices is for how many choices a new rule is tried: those that are worst served so far.
const mostChoices = 10

// Search works a summary out in small steps. It adds the rule that gains most, revises all the
// rules in its light, and goes on until no rule is worth its price.
type Search struct {
	source  Source
	ofNodes [][]rules.Condition // the nodes' conditions on each input that is not yet in the pool
	pool    []*bound

	list     []draft
	climbs   []*climb // the candidates for a new rule, or the one rule that is being revised
	revising int      // the place of that rule; len(list) while adding
	rounds   int
	done     bool // no more rules are to be added
	trimming int  // the place of the next rule to trim
}

// NewSearch starts a search. The source's slices must not change until it is done.
func NewSearch(source Source) *Search {
	source.Cases = thinned(source.Cases, MostCases)
	s := &Search{source: source, ofNodes: make([][]rules.Condition, len(source.Vocabulary.Inputs))}
	for _, node := range source.Nodes {
		for _, c := range node.If {
			s.ofNodes[c.Attribute] = append(s.ofNodes[c.Attribute], c)
		}
	}
	return s
}

// Step does a millisecond's work or so, and reports whether more is left.
func (s *Search) Step() bool {
	unfinished := slices.IndexFunc(s.climbs, func(c *climb) bool { return !c.done() })
	switch {
	case s.done:
		s.trimNext()
	case len(s.ofNodes) > 0:
		input := len(s.source.Vocabulary.Inputs) - len(s.ofNodes)
		s.pool = append(s.pool, s.source.boundsOn(input, s.ofNodes[0])...)
		s.ofNodes = s.ofNodes[1:]
	case s.climbs == nil:
		s.startClimbs()
	case unfinished >= 0:
		s.climbs[unfinished].step()
	default:
		s.takeBest()
	}
	return !s.done || s.untrimmed()
}

func (s *Search) startClimbs() {
	v := newVacancy(s.source.Cases, s.list, s.revising)
	if s.revising < len(s.list) {
		s.climbs = []*climb{s.newClimb(v, s.list[s.revising])}
		return
	}
	// A revision can drop a rule, so the rounds are bounded as well as the rules.
	if len(s.list) < MostRules && s.rounds < 2*MostRules {
		for _, choice := range s.worstServed(v) {
			s.climbs = append(s.climbs, s.newClimb(v, draft{choice: choice}))
		}
	}
	s.rounds++
	s.done = s.climbs == nil
}

// worstServed returns the choices by which most merit is still to be gained.
func (s *Search) worstServed(v *vacancy) []int {
	missed := map[int]float64{}
	for i, c := range s.source.Cases {
		for _, m := range c.Merits {
			if m.Value > v.merit[i] {
				missed[m.Choice] += m.Value - v.merit[i]
			}
		}
	}
	choices := slices.SortedFunc(maps.Keys(missed), func(a, b int) int {
		return cmp.Or(cmp.Compare(missed[b], missed[a]), a-b)
	})
	return choices[:min(len(choices), mostChoices)]
}

func (s *Search) takeBest() {
	winner := slices.MaxFunc(s.climbs, func(a, b *climb) int { return cmp.Compare(a.bestGain, b.bestGain) })
	s.climbs = nil
	adding := s.revising == len(s.list)
	switch worthIt := winner.bestGain > 0; {
	case adding && worthIt:
		s.list = append(s.list, winner.best)
		s.revising = 0
	case adding:
		s.done = true
	case worthIt:
		s.list[s.revising] = winner.best
		s.revising++
	default:
		s.list = slices.Delete(s.list, s.revising, s.revising+1)
	}
}

// Summary returns the rules found so far.
func (s *Search) Summary() Summary {
	places := make([]int, len(s.list))
	for place := range places {
		places[place] = place
	}
	slices.SortFunc(places, func(a, b int) int { return cmp.Compare(s.list[b].priority(b), s.list[a].priority(a)) })
	summary := Summary{inputs: s.source.Vocabulary.Inputs}
	for _, place := range places {
		summary.Rules = append(summary.Rules, s.list[place].rule(s.source.Output))
	}
	summary.measure(s.source.Cases)
	return summary
}
