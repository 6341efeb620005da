package summary_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/resonance/resonance/core/rules"
	"github.com/resonance/resonance/core/summary"
)

var vocabulary = rules.Vocabulary{
	Inputs: []rules.Attribute{
		{Name: "width", Max: 10},
		{Name: "noise", Max: 10},
		{Name: "colour", Words: []string{"red", "green", "blue"}, Several: true},
	},
	Outputs: []rules.Attribute{{Name: "kind", Words: []string{"weed", "crop"}}},
}

func specificity(r rules.Rule) (norm float64) {
	low, high := vocabulary.Box(r)
	for i := range low {
		norm += low[i] + 1 - high[i]
	}
	if words := rules.WordsOf(r.If, 2); words != nil {
		norm += float64(3 - len(words))
	}
	return norm
}

// source is a network with one node for each case that it met.
func source(cases int, answer func(inputs []float64) int) summary.Source {
	random := rand.New(rand.NewPCG(1, 2))
	s := summary.Source{Vocabulary: vocabulary, Specificity: specificity}
	for range cases {
		x := []float64{float64(random.IntN(11)), float64(random.IntN(11)), float64(random.IntN(3))}
		s.Cases = append(s.Cases, summary.Case{Inputs: x, Merits: []summary.Merit{{Choice: answer(x), Value: 1}}})
		s.Nodes = append(s.Nodes, rules.Rule{If: []rules.Condition{
			{Attribute: 0, Low: x[0], High: x[0]}, {Attribute: 1, Low: x[1], High: x[1]}, {Attribute: 2, Words: []int{int(x[2])}},
		}})
	}
	return s
}

func TestManyNodesComeDownToTheRuleBehindThem(t *testing.T) {
	got := summary.Of(source(6000, func(x []float64) int {
		if x[0] >= 3 && x[0] <= 6 && x[2] != 1 {
			return 1
		}
		return 0
	}))
	var sentences []string
	for _, r := range got.Rules {
		sentences = append(sentences, summary.Sentence(vocabulary, r.Rule))
	}
	want := []string{"When width is from 3 to 6 and colour is red or blue, kind is crop.", "When nothing else applies, kind is weed."}
	if !slices.Equal(sentences, want) || got.Agreement != 1 {
		t.Errorf("got %q with agreement %v, want %q", sentences, got.Agreement, want)
	}
	if choice, ok := got.Decide([]float64{math.NaN(), 0, 0}); choice != 0 || !ok {
		t.Errorf("got %d, %t for an unknown width, want the last rule's choice", choice, ok)
	}
}

func TestTrimmingLeavesRulesOfOneChoiceInOrderOfSpecificity(t *testing.T) {
	for seed := range uint64(20) {
		random := rand.New(rand.NewPCG(seed, 4))
		s := source(300, func([]float64) int { return random.IntN(2) })
		s.Ordered = true
		got := summary.Of(s).Rules
		for i, r := range got {
			for _, earlier := range got[:i] {
				if earlier.Choice == r.Choice && specificity(r.Rule) > specificity(earlier.Rule)+1e-7 {
					t.Errorf("got %s after %s", vocabulary.Format(r.Rule), vocabulary.Format(earlier.Rule))
				}
			}
		}
	}
}

func TestASummaryOfNoiseKeepsToItsLimits(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	got := summary.Of(source(300, func([]float64) int { return random.IntN(2) }))
	if len(got.Rules) > summary.MostRules || got.Agreement > 0.85 {
		t.Errorf("got %d rules with agreement %v", len(got.Rules), got.Agreement)
	}
	for i, r := range got.Rules {
		if i > 0 && specificity(r.Rule) > specificity(got.Rules[i-1].Rule)+1e-7 || len(r.If) > summary.MostConditions {
			t.Errorf("got %s in place %d", vocabulary.Format(r.Rule), i)
		}
	}
}

func TestAnEmptyNetworkHasNoRules(t *testing.T) {
	if got := summary.Of(source(0, nil)); got.Rules != nil || got.Agreement != 0 {
		t.Errorf("got %+v", got)
	}
}
