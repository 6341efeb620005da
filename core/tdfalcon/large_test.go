package tdfalcon_test

import (
	"math/rand/v2"
	"testing"

	"github.com/resonance/resonance/core/art"
	"github.com/resonance/resonance/core/rl"
	"github.com/resonance/resonance/core/tdfalcon"
)

// A trace ranks every node by Equation 1, where a plain search looks only at those that the sieve
// proposes. A large network is laid out differently there, and must give the same winners.
func TestALargeNetworkFindsTheWinnersOfAFullRanking(t *testing.T) {
	for name, change := range map[string]func(*tdfalcon.Config){
		"growing":       func(*tdfalcon.Config) {},
		"full":          func(c *tdfalcon.Config) { c.Capacity = 900 },
		"a weak action": func(c *tdfalcon.Config) { c.Action.Gamma = 0.05 },
		"mixed actions": func(c *tdfalcon.Config) {
			c.Action.Gamma = 0.05
			c.Action.Rho = 0
		},
		"a third channel": func(c *tdfalcon.Config) { c.SymbolChannel = true },
	} {
		c := tdfalcon.Paper()
		c.State.Rho = 0.93
		change(&c)
		shape := rl.Shape{Levels: 4, Symbols: 3, Actions: 4}
		f, err := tdfalcon.New(shape, c)
		if err != nil {
			t.Fatal(err)
		}
		random := rand.New(rand.NewPCG(1, 1))
		s := shape.NewState()
		for step := range 2500 {
			for i := range s.Levels {
				s.Levels[i] = float64(random.IntN(11)) / 10
			}
			s.Symbol = random.IntN(shape.Symbols)
			action := random.IntN(shape.Actions)
			if step%25 == 0 {
				var trace art.Trace
				values := make([]rl.Estimate, shape.Actions)
				f.EstimateAll(s, values)
				got := values[action].Node
				f.Predict(s, action, &trace)
				if want := trace.Ranking[0].Node; got != want {
					t.Fatalf("%s, step %d: got node %d, want %d", name, step, got, want)
				}
			}
			q := random.Float64()
			want := art.Uncommitted
			if step%25 == 1 {
				var trace art.Trace
				f.Preview(s, action, q, &trace)
				want = trace.ID
			}
			f.History.Clear()
			f.Teach(s, action, q)
			if got := f.History.Lessons[0].Learner; want != art.Uncommitted && got != want {
				t.Fatalf("%s, step %d: node %d learned, want %d", name, step, got, want)
			}
			if step%10 == 9 {
				f.Network().Delete(random.IntN(f.Len()))
			}
		}
		if f.Len() < 850 {
			t.Errorf("%s: got only %d nodes", name, f.Len())
		}
	}
}
