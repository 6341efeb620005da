package games

import (
	"encoding/json"
	"slices"
	"strconv"

	"github.com/resonance/resonance/core/bimatrix"
)

// Matrix is a matrix game with its words. Its methods return changed copies, and leave it as it is.
type Matrix struct {
	Name, Note string
	Labels     [2][]string // of each player's actions; nil if they have none
	Game       bimatrix.Game
}

// Label returns the name of an action.
func (m Matrix) Label(p bimatrix.Player, action int) string {
	if action < len(m.Labels[p]) && m.Labels[p][action] != "" {
		return m.Labels[p][action]
	}
	return [2]string{"row ", "column "}[p] + strconv.Itoa(action+1)
}

// WithPayoff returns the game with one payoff changed, and without a note that may now be untrue.
func (m Matrix) WithPayoff(p bimatrix.Player, c bimatrix.Cell, payoff float64) Matrix {
	m.Game, m.Note = m.Game.Clone(), ""
	m.Game.Payoffs[p][m.Game.Index(c)] = payoff
	return m
}

// WithActions returns the game with a player's actions cut or extended to n. New cells pay 0.
func (m Matrix) WithActions(p bimatrix.Player, n int) Matrix {
	old, size := m.Game, m.Game.Actions
	size[p] = n
	m.Game, m.Note = bimatrix.New(size[0], size[1]), ""
	for i := range m.Game.Cells() {
		if c := m.Game.CellAt(i); c[p] < old.Actions[p] {
			m.Game.Payoffs[0][i], m.Game.Payoffs[1][i] = old.Payoff(0, c), old.Payoff(1, c)
		}
	}
	if m.Labels[p] != nil {
		m.Labels[p] = slices.Concat(m.Labels[p], make([]string, n))[:n]
	}
	return m
}

// Layout is a Matrix as files hold it. A pays the row player and B the column player.
type Layout struct {
	Name    string      `json:"name"`
	Note    string      `json:"note,omitempty"`
	Rows    []string    `json:"rows,omitempty"`
	Columns []string    `json:"columns,omitempty"`
	A       [][]float64 `json:"A"`
	B       [][]float64 `json:"B"`
}

func (m Matrix) layout() Layout {
	return Layout{m.Name, m.Note, m.Labels[0], m.Labels[1], m.inRows(m.Game.Payoffs[0]), m.inRows(m.Game.Payoffs[1])}
}

func (m Matrix) inRows(cells []float64) [][]float64 {
	return slices.Collect(slices.Chunk(cells, m.Game.Actions[bimatrix.Column]))
}

func writeMatrices(matrices []Matrix) ([]byte, error) {
	var file struct {
		Games []Layout `json:"games"`
	}
	for _, m := range matrices {
		file.Games = append(file.Games, m.layout())
	}
	return json.Marshal(file)
}
