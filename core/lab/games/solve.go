package games

import (
	"github.com/resonance/resonance/core/bimatrix"
)

// Solved is a matrix game with its solutions. Pairs of values are for the row and the column player.
type Solved struct {
	Layout
	RowLeads    Commitment    `json:"stackelberg"`
	ColumnLeads Commitment    `json:"stackelberg_col_leads"`
	Nash        []Equilibrium `json:"nash"`
	// NashComplete is false for a game too large for every mixed equilibrium to be listed.
	NashComplete bool `json:"nash_complete"`
	// NashRanges is true if ties make whole ranges of equilibria, of which Nash holds the ends.
	NashRanges bool    `json:"nash_ranges"`
	Correlated *Advice `json:"correlated"` // nil if rounding errors defeated the linear program

	matrix Matrix
}

// Commitment is the outcome when one player leads.
type Commitment struct {
	Row    int        `json:"row"`
	Column int        `json:"col"`
	Values [2]float64 `json:"values"`
	Unique bool       `json:"unique"` // no rule for ties decided it
}

// Equilibrium is a Nash equilibrium: the chance of each row, and of each column.
type Equilibrium struct {
	X      []float64  `json:"x"`
	Y      []float64  `json:"y"`
	Values [2]float64 `json:"values"`
	Exact  struct {
		X      []string `json:"x"`
		Y      []string `json:"y"`
		Values []string `json:"values"`
	} `json:"exact"`
}

// Advice is the correlated equilibrium with the highest total.
type Advice struct {
	Total      float64     `json:"total"`
	TotalExact string      `json:"total_exact"`
	Values     [2]float64  `json:"values"`
	P          [][]float64 `json:"p"`
	Unique     bool        `json:"p_unique"`
}

// Led returns the outcome when the given player leads.
func (s *Solved) Led(leader bimatrix.Player) Commitment {
	return [2]Commitment{s.RowLeads, s.ColumnLeads}[leader]
}

// Caution says in what way the solutions listed are not all that there are, or returns "".
func (s *Solved) Caution() string {
	switch {
	case len(s.Nash) == 0 || s.Correlated == nil:
		return "The payoffs are too close to ties, for their size, for every solution to be found."
	case !s.NashComplete:
		return "The game is too large for every mixed equilibrium to be found."
	case s.NashRanges:
		return "Ties make whole ranges of equilibria, and only their ends are listed."
	}
	return ""
}

// BestNash returns the place in Nash of the first equilibrium with the highest total.
func (s *Solved) BestNash() (best int) {
	for i, e := range s.Nash {
		if e.Values[0]+e.Values[1] > s.Nash[best].Values[0]+s.Nash[best].Values[1]+bimatrix.Tie {
			best = i
		}
	}
	return best
}

func solve(m Matrix) *Solved {
	g := &m.Game
	equilibria := g.Equilibria()
	s := &Solved{
		Layout: m.layout(), RowLeads: commit(g, bimatrix.Row), ColumnLeads: commit(g, bimatrix.Column),
		Nash: make([]Equilibrium, len(equilibria)), NashComplete: g.Enumerable(), NashRanges: g.HasRange(equilibria), matrix: m,
	}
	for i, found := range equilibria {
		e := &s.Nash[i]
		e.X, e.Y, e.Values = g.Strategy(found, bimatrix.Row), g.Strategy(found, bimatrix.Column), found.Values
		e.Exact.X, e.Exact.Y, e.Exact.Values = tidy(e.X), tidy(e.Y), tidy(e.Values[:])
	}
	if best, ok := g.Correlated(); ok {
		p, total := make([]float64, g.Cells()), []float64{best.Total()}
		for i := range p {
			p[i] = g.Chance(best, g.CellAt(i))
		}
		exact := tidy(total)[0]
		tidy(p)
		tidy(best.Values[:])
		s.Correlated = &Advice{total[0], exact, best.Values, m.inRows(p), g.CorrelatedIsUnique(best)}
	}
	return s
}

func commit(g *bimatrix.Game, leader bimatrix.Player) Commitment {
	s := g.Stackelberg(leader)
	return Commitment{s.Play[0], s.Play[1], s.Values, g.StackelbergIsUnique(leader)}
}
