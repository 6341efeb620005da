package naming

import (
	"math/rand/v2"
	"slices"
)

// Names holds each agent's name for the centre of each kind.
type Names [][Kinds]Word

// Names asks every agent to name every kind, and appends the answers to the given slice.
func (s *Society) Names(names Names) Names {
	for i := range s.Agents {
		names = append(names, s.namesOf(&s.Agents[i]))
	}
	return names
}

func (s *Society) namesOf(a *Agent) (names [Kinds]Word) {
	for kind := range names {
		names[kind] = a.Name(a.See(Center(kind)), &s.Rules)
	}
	return names
}

// Lexicon counts the distinct names. A shared language has one for each kind.
func (n Names) Lexicon() int {
	distinct := make([]Word, 0, 256)
	for _, names := range n {
		for _, w := range names {
			if w != Silence && !slices.Contains(distinct, w) {
				distinct = append(distinct, w)
			}
		}
	}
	return len(distinct)
}

// Coherence is the share of cases, over all pairs of agents and all kinds, that have the same name.
func (n Names) Coherence() float64 {
	same := 0
	for i := range n {
		for j := range i {
			for kind, w := range n[i] {
				if w != Silence && w == n[j][kind] {
					same++
				}
			}
		}
	}
	return float64(same) / float64(Kinds*len(n)*(len(n)-1)/2)
}

// Disagreements returns D(i, j) for every j: the share of the kinds for which agent i has learned
// that j uses a word other than its own.
func (s *Society) Disagreements(i int) []float64 {
	a, shares := &s.Agents[i], make([]float64, len(s.Agents))
	for kind, own := range s.namesOf(a) {
		node := a.See(Center(kind)).Node
		for j := range shares {
			if theirs := a.Partners[j].Top(node); theirs != Silence && theirs != own {
				shares[j] += 1.0 / Kinds
			}
		}
	}
	return shares
}

// Pairs lists the pairs of different agents that keep accepts.
func (s *Society) Pairs(keep func(Pair) bool) []Pair {
	var pairs []Pair
	for speaker := range s.Agents {
		for hearer := range s.Agents {
			if pair := (Pair{speaker, hearer}); speaker != hearer && keep(pair) {
				pairs = append(pairs, pair)
			}
		}
	}
	return pairs
}

// Probe returns the share of successes in test games among the given pairs. Nothing is learned or
// coined, so the society is left as it was.
func (s *Society) Probe(pairs []Pair, games int, random *rand.Rand) float64 {
	successes := 0
	for range games {
		g := s.begin(pairs[random.IntN(len(pairs))], random)
		if s.point(&g, random); g.Success() {
			successes++
		}
	}
	return float64(successes) / float64(games)
}
