package games

import (
	"cmp"
	"encoding/json"
	"slices"

	classics "github.com/resonance/resonance/assets/games"
	"github.com/resonance/resonance/core/internal/recent"
	"github.com/resonance/resonance/core/lab"
	"github.com/resonance/resonance/core/param"
	"github.com/resonance/resonance/core/report"
	"github.com/resonance/resonance/core/turns"
)

// Collection is a list of matrix games. A step solves the next one, or a piece of it if it is large.
// A report solves whatever is left, so no result depends on the steps made.
type Collection struct {
	games []*solving // clones share the work
	shown int
	chain chain

	// The steps have passed so many games, and so many pieces of the next.
	solved, pieces int
}

var lastFile = recent.Cache[string, []*Matrix]{Size: 1}

func fileOf(v param.Values) string { return cmp.Or(v.Text(File), classics.Classics) }

func prepare(_ uint64, v param.Values, pause turns.Pause) {
	if v.Text(Game) == Solve {
		_, _ = lastFile.Prepare(fileOf(v), func() ([]*Matrix, error) { return readMatrices(fileOf(v), pause) })
	}
}

func newCollection(v param.Values) (lab.Model, error) {
	matrices, err := lastFile.Get(fileOf(v), func() ([]*Matrix, error) { return ReadMatrices(fileOf(v)) })
	if err != nil {
		return nil, &param.ContentError{Setting: File.Name, Err: err}
	}
	c := &Collection{games: each(matrices, func(m *Matrix) *solving { return &solving{matrix: m} })}
	return c, c.Configure(v)
}

// Step does a piece of the next game. The screen or a clone may have done that piece already.
func (c *Collection) Step() {
	game := c.games[c.solved]
	c.pieces++
	if game.pieces < c.pieces {
		game.advance()
	}
	if game.solved != nil && game.pieces == c.pieces {
		c.solved++
		c.pieces = 0
	}
}

// Rounds counts the games that steps have solved.
func (c *Collection) Rounds() int { return c.solved }

// Total counts the games.
func (c *Collection) Total() int { return len(c.games) }

// Progress returns the share of the work that is done. It moves within a large game too.
func (c *Collection) Progress() float64 {
	return (float64(c.solved) + creep(c.pieces)) / float64(len(c.games))
}

// Done reports that every game is solved.
func (c *Collection) Done() bool { return c.solved == len(c.games) }

// Configure chooses the order of commitments, and the game to show: the last, if there are not that many.
func (c *Collection) Configure(v param.Values) error {
	chain, err := chainOf(v)
	if err != nil {
		return err
	}
	c.chain = chain
	c.shown = min(v.Whole(Shown), len(c.games)) - 1
	return nil
}

// Shown returns the place of the game to show, from 0.
func (c *Collection) Shown() int { return c.shown }

// Matrix returns one of the games.
func (c *Collection) Matrix(i int) *Matrix { return c.games[i].matrix }

// Order returns the order in which the players of one of the games commit.
func (c *Collection) Order(i int) []int { return c.chain.among(c.Matrix(i).Players()) }

// Solved returns the solutions of one of the games. Until they are known it returns nil, and a
// guess at the share of the work that is done.
func (c *Collection) Solved(i int) (solved *Solved, share float64) {
	return c.games[i].solved, creep(c.games[i].pieces)
}

// Work does a millisecond or so on one of the games without making a step, and reports whether there
// was anything to do.
func (c *Collection) Work(i int) bool {
	unsolved := c.games[i].solved == nil
	c.games[i].advance()
	return unsolved
}

// Unsolved returns the first game whose solutions are not yet known, if there is one.
func (c *Collection) Unsolved() (i int, found bool) {
	i = slices.IndexFunc(c.games, func(game *solving) bool { return game.solved == nil })
	return i, i >= 0
}

// FileWith returns the collection as a file, with m in place i or, if i is Total, added. A game is
// edited by making that the setting File, so an edit outlasts a restart and a link holds only its result.
func (c *Collection) FileWith(i int, m *Matrix) (string, error) {
	text, err := writeMatrices(slices.Replace(c.matrices(), i, min(i+1, c.Total()), m))
	return string(text), err
}

// Edit refuses: see FileWith.
func (c *Collection) Edit(name, _ string) error { return noEdit(name) }

// Clone returns a copy that goes on independently.
func (c *Collection) Clone() lab.Model { return new(*c) }

// Size returns about how many bytes a clone takes.
func (c *Collection) Size() int { return 64 }

// Digest is a hash of every game's payoffs, from which all else follows.
func (c *Collection) Digest() string {
	var digest lab.Digest
	for _, m := range c.matrices() {
		for _, actions := range m.Sizes() {
			digest.Add(actions)
		}
		for _, payoffs := range m.Payoffs {
			addNumbers(&digest, each(payoffs, Payoff.Float))
		}
	}
	return digest.String()
}

// Report holds every game with its solutions.
func (c *Collection) Report() report.Report {
	r := &SolveReport{About: solveAbout, Digest: c.Digest(), shown: c.shown}
	r.Runs = []SolveRun{{Games: len(c.games), Digest: r.Digest}}
	for i, game := range c.games {
		r.Games = append(r.Games, Answer{Solved: game.finish(), Order: c.Order(i)})
	}
	return r
}

// Learned returns the games as they now stand, as a file that can be opened again.
func (c *Collection) Learned() (json.RawMessage, error) { return writeMatrices(c.matrices()) }

func (c *Collection) matrices() []*Matrix {
	return each(c.games, func(game *solving) *Matrix { return game.matrix })
}
