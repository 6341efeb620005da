package games

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/resonance/resonance/core/lab/games"
	"github.com/resonance/resonance/render/stage"
	"github.com/resonance/resonance/render/ui"
)

// editor shows one game, to be typed over. An edit rewrites the setting File, so Undo takes it back.
type editor struct {
	*stage.Stage
	names  gameNames
	cursor cursor
	others [games.MostPlayers]int // the actions on show of the players after the first two
}

func (e *editor) collection() *games.Collection { return e.Model().(*games.Collection) }

func (e *editor) matrix() *games.Matrix { return e.collection().Matrix(e.collection().Shown()) }

// change returns what puts an edited copy of the game now on show in its place.
func (e *editor) change() func(edit func(*games.Matrix) *games.Matrix) {
	place := e.collection().Shown()
	sizes := e.matrix().Sizes()
	return func(edit func(*games.Matrix) *games.Matrix) {
		// Another control may have answered the same event first.
		c, solving := e.Model().(*games.Collection)
		if solving && place < c.Total() && slices.Equal(c.Matrix(place).Sizes(), sizes) {
			e.put(c, place, edit(c.Matrix(place)))
		}
	}
}

func (e *editor) put(c *games.Collection, place int, m *games.Matrix) {
	file, err := c.FileWith(place, m)
	if err == nil {
		err = restart(e.Stage, change{games.File, file}, change{games.Shown, strconv.Itoa(place + 1)})
	}
	e.Fail(err)
}

func (e *editor) build(f *ui.Frame) ui.Element {
	m := e.matrix()
	change := e.change()
	rename := ui.Field(ui.Control{ID: "name", Label: "Name of the game", Hint: "Type a name for this game."}, m.Name, func(name string) {
		change(func(m *games.Matrix) *games.Matrix { return m.WithName(name) })
	})
	fields := payoffFields{Matrix: m, editor: e, change: change}
	return ui.Rows(
		e.gameChoice(),
		ui.Caption("game-note", fmt.Sprintf("%.400s", m.Note)),
		fields.element(),
		ui.Legend(
			agentSign(f, 0, fmt.Sprintf("%.20s picks a row", m.Player(0))),
			agentSign(f, 1, fmt.Sprintf("%.20s a column", m.Player(1))),
		),
		fields.furtherPlayers(),
		ui.Wrap(
			fields.resizers("row", 0),
			fields.resizers("column", 1),
			fields.playerButtons(),
		),
		ui.Columns(ui.Line(ui.Body.Quiet(), "Name"), rename),
	)
}

func (e *editor) gameChoice() ui.Element {
	c := e.collection()
	menu := ui.Control{ID: games.Shown.Name, Label: "Game", Hint: "Which of the matrix games to show."}
	blank := ui.Control{ID: "new-game", Label: "New game", Hint: "Add a blank game, and type its actions' names and its payoffs."}
	open := ui.Control{ID: games.File.Name, Label: "Open…", Hint: "Solve the games in a JSON file, or in one of Gambit's .nfg files. You can also drop it here."}
	classics := ui.Control{ID: "classics", Label: "Classics", Hint: "Go back to the built-in games. Undo brings yours back."}
	return ui.Wrap(
		ui.Select(menu, e.names.of(c), c.Shown(), func(i int) { e.Fail(e.Set(menu.ID, strconv.Itoa(i+1))) }).Wider(1),
		ui.Button(blank, func() { e.put(c, c.Total(), games.Blank("My game", 2, 2)) }),
		ui.Link(open, func() { e.Pick(func(name, text string) error { return openFile(e.Stage, name, text) }) }),
		ui.If(e.Settings().Text(games.File) != "", ui.Link(classics, func() { e.Fail(e.Set(games.File.Name, "")) })),
	)
}
