package games

import (
	"fmt"
	"strings"

	"github.com/resonance/resonance/core/lab/games"
)

// gameNames keeps the lines of the menu of games, since a file may hold thousands.
type gameNames struct {
	games []*games.Matrix
	names []string
}

func (n *gameNames) of(c *games.Collection) []string {
	if len(n.names) != c.Total() {
		n.games = make([]*games.Matrix, c.Total())
		n.names = make([]string, c.Total())
	}
	for i, named := range n.games {
		if game := c.Matrix(i); game != named {
			n.games[i] = game
			n.names[i] = fmt.Sprintf("%.28s", strings.Join(strings.Fields(game.Name), " "))
		}
	}
	return n.names
}
