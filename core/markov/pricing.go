package markov

import (
	"math/rand/v2"
	"slices"

	"github.com/resonance/resonance/core/bimatrix"
)

// Prices counts the prices that a seller can ask: 0.20, 0.25, and so on to 1.00.
const Prices = 17

// Cents returns the price that an action asks, in hundredths.
func Cents(action int) int { return 20 + 5*action }

// The quality and the unit cost of each seller's product, in hundredths.
const (
	quality1, cost1 = 100, 20
	quality2, cost2 = 90, 19
)

// Profits returns what each seller earns in a round. Each buyer has a level, spread evenly from 0
// to 1, and takes the cheapest product with at least that quality and at most that price:
//
//	p1 ≤ p2:  r1 = (1 − p1)(p1 − 0.20)            r2 = 0
//	p1 > p2:  r1 = (1 − max(p1, 0.9))(p1 − 0.20)  r2 = max(0, 0.9 − p2)(p2 − 0.19)
func Profits(prices bimatrix.Cell) [2]float64 {
	p1, p2 := Cents(prices[0]), Cents(prices[1])
	buyers1, buyers2 := quality1-p1, 0
	if p1 > p2 {
		buyers1, buyers2 = quality1-max(p1, quality2), max(0, quality2-p2)
	}
	return [2]float64{float64(buyers1*(p1-cost1)) / 1e4, float64(buyers2*(p2-cost2)) / 1e4}
}

// Pricing is a market with two sellers, in the style of Tesauro and Kephart. It has one state, and
// never ends.
type Pricing struct{}

// States returns 1.
func (Pricing) States() int { return 1 }

// Start returns the only state.
func (Pricing) Start() int { return 0 }

// Actions counts each seller's prices.
func (Pricing) Actions(int) [2]int { return [2]int{Prices, Prices} }

// Play sells for one round.
func (Pricing) Play(_ int, prices bimatrix.Cell, _ *rand.Rand) Move {
	return Move{Actions: prices, Rewards: Profits(prices)}
}

// PriceWar is the control for Pricing: two myopic sellers take turns, seller 1 first, and each asks
// the lowest price that pays most right now. No pair of prices suits both, so they go round for ever.
type PriceWar struct {
	Opening, Cycle []bimatrix.Cell // the prices after 0, 1, 2... moves
}

// NewPriceWar plays from the highest prices until the war repeats itself.
func NewPriceWar() PriceWar {
	history := []bimatrix.Cell{{Prices - 1, Prices - 1}}
	for move := 0; ; move++ {
		prices := undercut(Agents[move%2], history[move])
		for earlier := move - 1; earlier >= 0; earlier -= 2 { // with the same seller to move
			if history[earlier] == prices {
				return PriceWar{slices.Clip(history[:earlier]), history[earlier:]}
			}
		}
		history = append(history, prices)
	}
}

func undercut(seller bimatrix.Player, prices bimatrix.Cell) bimatrix.Cell {
	rival := prices[seller.Other()]
	best := bimatrix.CellOf(seller, 0, rival)
	for own := range Prices {
		if c := bimatrix.CellOf(seller, own, rival); Profits(c)[seller] > Profits(best)[seller]+bimatrix.Tie {
			best = c
		}
	}
	return best
}

// After returns the prices after the given number of moves.
func (w PriceWar) After(moves int) bimatrix.Cell {
	if moves < len(w.Opening) {
		return w.Opening[moves]
	}
	return w.Cycle[(moves-len(w.Opening))%len(w.Cycle)]
}

// MeanProfits returns what each seller earns in a round, over a cycle.
func (w PriceWar) MeanProfits() (mean [2]float64) {
	for _, prices := range w.Cycle {
		for seller, profit := range Profits(prices) {
			mean[seller] += profit / float64(len(w.Cycle))
		}
	}
	return mean
}
