package markov_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/resonance/resonance/core/bimatrix"
	"github.com/resonance/resonance/core/markov"
)

var paper = markov.Grid{GoalReward: 100, CollisionPenalty: 1}

func TestGridRules(t *testing.T) {
	icy := markov.Grid{GoalReward: 100, CollisionPenalty: 1, Slippery: 4, Slip: 1}
	for name, c := range map[string]struct {
		grid     markov.Grid
		from, to markov.Positions
		actions  bimatrix.Cell
		rewards  [2]float64
		ends     bool
	}{
		"both north":           {paper, markov.Starts, markov.Positions{3, 5}, bimatrix.Cell{0, 0}, [2]float64{}, false},
		"a collision":          {paper, markov.Starts, markov.Starts, bimatrix.Cell{1, 1}, [2]float64{-1, -1}, false},
		"a collision on goal":  {paper, markov.Positions{1, 5}, markov.Positions{1, 5}, bimatrix.Cell{0, 0}, [2]float64{-1, -1}, false},
		"one arrives":          {paper, markov.Positions{5, 7}, markov.Positions{2, 4}, bimatrix.Cell{0, 0}, [2]float64{100, 0}, true},
		"both arrive":          {paper, markov.Positions{5, 3}, markov.Goals, bimatrix.Cell{0, 0}, [2]float64{100, 100}, true},
		"the other's goal":     {paper, markov.Positions{3, 5}, markov.Positions{0, 2}, bimatrix.Cell{0, 0}, [2]float64{}, false},
		"a slip":               {icy, markov.Positions{4, 8}, markov.Positions{4, 5}, bimatrix.Cell{0, 0}, [2]float64{}, false},
		"a slip into the path": {icy, markov.Positions{4, 7}, markov.Positions{4, 7}, bimatrix.Cell{0, 0}, [2]float64{-1, -1}, false},
	} {
		want := markov.Move{State: c.from.State(), Actions: c.actions, Rewards: c.rewards, Next: c.to.State(), Ends: c.ends}
		if got := c.grid.Play(c.from.State(), c.actions, rand.New(rand.NewPCG(1, 1))); got != want {
			t.Errorf("%s: got %v, want %v", name, got, want)
		}
	}
}

func TestBothUpdatesUseOneSolutionTakenBeforehand(t *testing.T) {
	l := markov.NewLearner(markov.Pricing{}, markov.Params{StepSize: 0.5, Discount: 0.5})
	move := markov.Move{Actions: bimatrix.Cell{2, 3}, Rewards: [2]float64{8, 4}}
	l.Learn(move)
	want := markov.Update{Before: [2]float64{4, 2}, Future: [2]float64{4, 2}, After: [2]float64{7, 3.5}}
	if got := l.Learn(move); got != want {
		t.Errorf("got %v, want %v", got, want)
	}
	if move.Ends = true; l.Learn(move).Future != [2]float64{} {
		t.Error("the end of an episode has a value")
	}
}

func TestIndependentLearnersAreOrdinaryQLearners(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	l := markov.NewLearner(paper, markov.Params{Concept: markov.Independent, StepSize: 0.5, Discount: 0.9, Epsilon: 1})
	zeros, state := l.Snapshot(nil), paper.Start()
	var q [2][81][4]float64
	for range 3000 {
		actions, _ := l.Act(state, random)
		m := paper.Play(state, actions, random)
		l.Learn(m)
		for i := range q {
			best := math.Inf(-1)
			for a := range paper.Actions(m.Next)[i] {
				best = max(best, q[i][m.Next][a])
			}
			q[i][state][actions[i]] += 0.5 * (m.Rewards[i] + 0.9*best - q[i][state][actions[i]])
		}
		if state = m.Next; m.Ends {
			state = paper.Start()
		}
	}
	squares := 0.0
	for s := range 81 {
		for a := range 4 {
			squares += q[0][s][a]*q[0][s][a] + q[1][s][a]*q[1][s][a]
		}
	}
	if got, want := l.Distance(zeros), math.Sqrt(squares); math.Abs(got-want) > 1e-6 || want == 0 {
		t.Errorf("got a distance of %v, want %v", got, want)
	}
}

func TestTheFollowerRepliesToWhatTheLeaderReallyDid(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, leader := range markov.Agents {
		l := markov.NewLearner(markov.Pricing{}, markov.Params{Leader: leader, StepSize: 1, Epsilon: 0.5})
		for price := range markov.Prices {
			l.Learn(markov.Move{Actions: bimatrix.Cell{price, price}, Rewards: [2]float64{1, 1}})
		}
		for range 200 {
			if actions, explored := l.Act(0, random); !explored[leader.Other()] && actions[0] != actions[1] {
				t.Fatalf("agent %d leads: got %v, want the follower to match", leader+1, actions)
			}
		}
	}
}

func TestNoPairOfPricesIsANashEquilibrium(t *testing.T) {
	market := bimatrix.New(markov.Prices, markov.Prices)
	for i := range market.Cells() {
		profits := markov.Profits(market.CellAt(i))
		market.Payoffs[0][i], market.Payoffs[1][i] = profits[0], profits[1]
	}
	for i := range market.Cells() {
		if market.IsPureNash(market.CellAt(i)) {
			t.Errorf("%v is an equilibrium", market.CellAt(i))
		}
	}
}

func Example() {
	grid, random := markov.Grid{GoalReward: 100, CollisionPenalty: 1}, rand.New(rand.NewPCG(1, 2))
	learner := markov.NewLearner(grid, markov.Params{Concept: markov.Stackelberg, StepSize: 1, Discount: 0.99, Epsilon: 1})
	state := grid.Start()
	for range 10_000 {
		actions, _ := learner.Act(state, random)
		move := grid.Play(state, actions, random)
		learner.Learn(move)
		if state = move.Next; move.Ends {
			state = grid.Start()
		}
	}
	fmt.Printf("%v %.4f\n", grid.Optimal(learner), learner.Solution(grid.Start()).Values)
	// Output: true [97.0299 97.0299]
}
