package games

import (
	"fmt"
	"strings"

	"github.com/resonance/resonance/core/bimatrix"
	"github.com/resonance/resonance/core/report"
)

const solveAbout = "A pays the row player and B the column player; indices count from 0, and values are [row player, column player]. " +
	"stackelberg has the row player lead, and stackelberg_col_leads the column player. " +
	"In nash, x mixes the rows and y the columns. correlated is the equilibrium with the highest total, and p its chance of each cell."

// SolveReport is a file of matrix games with their solutions.
type SolveReport struct {
	About  string     `json:"about"`
	Games  []*Solved  `json:"games"`
	Digest string     `json:"digest"`
	Runs   []SolveRun `json:"runs"` // always one, since solving involves no chance

	shown int
}

// SolveRun counts the games solved.
type SolveRun struct {
	Games  int    `json:"games"`
	Digest string `json:"digest"`
}

// Sheet has a row for each solution of each game.
func (r *SolveReport) Sheet() report.Sheet {
	sheet := report.Sheet{Columns: []string{"game", "solution", "value_1", "value_2", "play"}}
	for _, s := range r.Games {
		add := func(solution string, values [2]float64, play string) {
			sheet.Rows = append(sheet.Rows, []report.Cell{
				report.Text(s.Name), report.Text(solution), report.Number(values[0]), report.Number(values[1]), report.Text(play),
			})
		}
		for leader, c := range []Commitment{s.RowLeads, s.ColumnLeads} {
			add(fmt.Sprintf("agent %d leads", leader+1), c.Values, s.cellName(c.Row, c.Column))
		}
		for _, e := range s.Nash {
			add("nash", e.Values, s.Describe(e))
		}
		if s.Correlated != nil {
			add("correlated", s.Correlated.Values, s.adviceName())
		}
	}
	return sheet
}

// Notes name the games whose solutions are not all listed.
func (r *SolveReport) Notes() (cautions []string) {
	for _, s := range r.Games {
		if caution := s.Caution(); caution != "" {
			cautions = append(cautions, fmt.Sprintf("%.40q: %s", s.Name, caution))
		}
	}
	return cautions
}

func (s *Solved) cellName(row, column int) string {
	return s.matrix.Label(bimatrix.Row, row) + ", " + s.matrix.Label(bimatrix.Column, column)
}

// Describe says how an equilibrium is played: "2/3 swerve + 1/3 straight, swerve".
func (s *Solved) Describe(e Equilibrium) string {
	return s.mixName(bimatrix.Row, e.Exact.X) + ", " + s.mixName(bimatrix.Column, e.Exact.Y)
}

func (s *Solved) mixName(p bimatrix.Player, chances []string) string {
	var parts []string
	for action, chance := range chances {
		if chance != "0" {
			parts = append(parts, weighted(chance, s.matrix.Label(p, action)))
		}
	}
	return strings.Join(parts, " + ")
}

func (s *Solved) adviceName() string {
	var parts []string
	for row, chances := range s.Correlated.P {
		for column, chance := range chances {
			if chance > 0 {
				parts = append(parts, weighted(Fraction(chance), "("+s.cellName(row, column)+")"))
			}
		}
	}
	return strings.Join(parts, " + ")
}

func weighted(chance, name string) string {
	if chance == "1" {
		return name
	}
	return chance + " " + name
}

// Plot is that of the game shown.
func (r *SolveReport) Plot() report.Plot { return r.Games[r.shown].Plot() }

// Plot places the cells and the solutions by what they pay each agent.
func (s *Solved) Plot() report.Plot {
	plot := report.Plot{Title: s.Name, X: report.Axis{Label: "payoff to agent 1"}, Y: report.Axis{Label: "payoff to agent 2"}}
	add := func(name string, color int, points ...[2]float64) {
		series := report.Series{Name: name, Style: report.Points, Color: color}
		for _, p := range points {
			series.X, series.Y = append(series.X, p[0]), append(series.Y, p[1])
		}
		plot.Series = append(plot.Series, series)
	}
	var cells, nash [][2]float64
	for i, a := range s.matrix.Game.Payoffs[0] {
		cells = append(cells, [2]float64{a, s.matrix.Game.Payoffs[1][i]})
	}
	for _, e := range s.Nash {
		nash = append(nash, e.Values)
	}
	add("cells", 6, cells...)
	add("Nash", 2, nash...)
	add("agent 1 leads", 0, s.RowLeads.Values)
	add("agent 2 leads", 1, s.ColumnLeads.Values)
	if s.Correlated != nil {
		add("correlated", 3, s.Correlated.Values)
	}
	return plot
}

// Figures describe the game shown.
func (r *SolveReport) Figures() []report.Figure {
	s := r.Games[r.shown]
	var nash [2]float64
	if len(s.Nash) > 0 {
		nash = s.Nash[s.BestNash()].Values
	}
	total := nash[0] + nash[1]
	if s.Correlated != nil {
		total = s.Correlated.Total
	}
	return []report.Figure{
		{Name: "equilibria", Value: float64(len(s.Nash))},
		{Name: "value_leading", Value: s.RowLeads.Values[0]},
		{Name: "value_following", Value: s.ColumnLeads.Values[0]},
		{Name: "value_nash", Value: nash[0]},
		{Name: "correlated_total", Value: total},
	}
}
