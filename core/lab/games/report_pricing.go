package games

import (
	"fmt"

	"github.com/resonance/resonance/core/lab"
	"github.com/resonance/resonance/core/markov"
	"github.com/resonance/resonance/core/report"
)

// PriceWar is what myopic sellers do in the same market.
var PriceWar = markov.NewPriceWar()

// PricingReport is the result of one or more runs of the pricing game. Its pairs are means over the
// runs, for seller 1 and seller 2.
type PricingReport struct {
	Prices  [2]float64   `json:"prices"`  // of greedy play
	Profits [2]float64   `json:"profits"` // in a round at those prices
	Values  [2]float64   `json:"values"`
	Myopic  Myopic       `json:"myopic"`
	Digest  string       `json:"digest"`
	Runs    []PricingRun `json:"runs"`
}

// Myopic sums up the price war.
type Myopic struct {
	Cycle   int        `json:"cycle"`   // its length, in moves
	Profits [2]float64 `json:"profits"` // in a round, over a cycle
}

// PricingRun is the result of one run of the pricing game.
type PricingRun struct {
	Prices     [2]float64 `json:"prices"`
	Profits    [2]float64 `json:"profits"`
	SteadyFrom int        `json:"steady_from"` // the step since which the prices have not changed
	Run
}

func (m *Model) pricingRun() PricingRun {
	play := m.Now().Play
	return PricingRun{[2]float64{Price(play[0]), Price(play[1])}, markov.Profits(play), m.steadyFrom, m.run()}
}

func newPricingReport(runs []PricingRun) *PricingReport {
	return &PricingReport{
		Prices:  meanPair(runs, func(r PricingRun) [2]float64 { return r.Prices }),
		Profits: meanPair(runs, func(r PricingRun) [2]float64 { return r.Profits }),
		Values:  meanPair(runs, func(r PricingRun) [2]float64 { return r.StartValues }),
		Myopic:  Myopic{len(PriceWar.Cycle), PriceWar.MeanProfits()},
		Digest:  lab.JoinDigests(runs, func(r PricingRun) string { return r.Digest }),
		Runs:    runs,
	}
}

// Sheet has a row for each run, with the myopic sellers' profits to compare.
func (r *PricingReport) Sheet() report.Sheet {
	sheet := report.Sheet{Columns: []string{
		"seed", "steady_from", "price_1", "price_2", "profit_1", "profit_2", "value_1", "value_2", "myopic_profit_1", "myopic_profit_2",
	}}
	for _, run := range r.Runs {
		row := []report.Cell{report.Number(int(run.Seed)), report.Number(run.SteadyFrom)}
		for _, pair := range [][2]float64{run.Prices, run.Profits, run.StartValues, r.Myopic.Profits} {
			row = append(row, report.Number(pair[0]), report.Number(pair[1]))
		}
		sheet.Rows = append(sheet.Rows, row)
	}
	return sheet
}

// Plot shows the greedy prices as they were learned.
func (r *PricingReport) Plot() report.Plot {
	plot := report.Plot{Title: "Greedy prices", X: report.Axis{Label: "step"}, Y: report.Axis{Label: "price", Max: 1}}
	for seller, style := range []report.Style{report.Line, report.Dashed} {
		look := report.Series{Name: fmt.Sprint("seller ", seller+1), Style: style, Color: seller}
		plot.Series = append(plot.Series, curve(look, r.Runs,
			func(r PricingRun) []Check { return r.checks },
			func(c Check) (int, float64) { return c.Step, Price(c.Play[seller]) }))
	}
	return plot
}

// Figures are means over the runs.
func (r *PricingReport) Figures() []report.Figure {
	return []report.Figure{
		{Name: "total_profit", Value: r.Profits[0] + r.Profits[1]},
		{Name: "price_1", Value: r.Prices[0]},
		{Name: "price_2", Value: r.Prices[1]},
		{Name: "profit_1", Value: r.Profits[0]},
		{Name: "profit_2", Value: r.Profits[1]},
		{Name: "steady_from", Value: mean(r.Runs, func(r PricingRun) float64 { return float64(r.SteadyFrom) })},
	}
}
