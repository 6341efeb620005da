package agents

import (
	"cmp"
	"math"

	"github.com/resonance/resonance/core/naming"
	"github.com/resonance/resonance/render/ui"
)

// exchange shows one game. At speed a game is held for a while, or its colours would flash.
type exchange struct {
	*view
	game   naming.Game
	number int
	since  float64 // seconds
}

// slow reports whether every game is shown.
func (e *exchange) slow() bool { return e.Paused() || e.Rate() <= 2 }

func (e *exchange) build(f *ui.Frame) ui.Element {
	const hold = 0.7 // seconds
	if e.slow() || f.Now-e.since > hold || e.number > e.Steps() {
		e.game, _ = e.model().Last()
		e.number = e.Steps()
		e.since = f.Now
	}
	header := ui.Header("The game")
	story := "Press Step to watch the first game."
	if e.number > 0 {
		outcome, color := outcome(f, e.game)
		header = ui.Header("Game "+ui.Count(e.number), ui.Line(ui.Body.Strong().In(color), outcome))
		story = tell(e.society(), e.game)
	}
	return ui.Rows(
		header,
		ui.If(f.Layout != ui.Phone, ui.Caption("about", e.Lab().About)),
		ui.Canvas(e.draw),
		ui.Note("story", story, ui.Lead).MinHeight(3*ui.Lead.Leading()),
	)
}

func outcome(f *ui.Frame, g naming.Game) (string, ui.Color) {
	switch {
	case g.Success() && g.Guessed:
		return "✓ A lucky guess", f.Theme.Good
	case g.Success():
		return "✓ Understood", f.Theme.Good
	}
	return "✗ Not understood", f.Theme.Bad
}

// draw puts the scene between the speaker, who means one object, and the hearer, who points at one.
func (e *exchange) draw(f *ui.Frame, r ui.Rect) {
	f.Fill(r, ui.Rounded, f.Theme.Wash)
	f.Figure(r, "game", "The speaker, three colours and the hearer.")
	if e.number == 0 {
		f.Text(r, "Nobody knows a word yet.", ui.Lead.Quiet().Centered())
		return
	}
	g := e.game
	r = r.Inset(ui.Gap)
	scene := r.Center().Around(0.36*r.W, min(r.H, 0.7*r.W))
	object := func(i int) ui.Rect { return scene.Row(i, naming.SceneSize, ui.Gap) }
	for i := range g.Objects {
		drawObject(f, object(i), g, i)
	}
	f.Interact(scene, ui.Control{
		ID: "scene", Role: ui.NoteRole, Label: "The scene",
		Hint: "Each bar and number is how well the hearer finds that the word fits that colour.",
	})

	radius := min(0.075*r.W, 0.16*r.H)
	speaker := r.At(0.12, 0.55)
	hearer := r.At(0.88, 0.55)
	topic := object(g.Topic).Inset(-ui.Tight)
	f.Outline(topic, ui.Rounded, 2.5, f.Theme.Ink)
	f.Dashes(2, ui.Gap, ui.Tight, f.Theme.Muted, speaker, topic.At(0, 0.5))
	drawBubble(f, speaker.Sub(ui.Point{Y: radius + ui.Tight}), cmp.Or(e.society().Spell(g.Word), "…"), 0.75*radius)
	drawRole(f, speaker, radius, g.Speaker, "speaker")
	if g.Hearer == naming.Nobody {
		return
	}
	phase := 1.0
	if e.slow() {
		phase = e.Phase(f.Still)
	}
	_, color := outcome(f, g)
	f.Arrow(hearer, hearer.Toward(object(g.Pointed).Inset(-ui.Gap).At(1, 0.5), phase), radius/6, color)
	drawRole(f, hearer, radius, g.Hearer, "hearer")
}

// drawObject draws an object with our name for its kind, and the hearer's score as a bar.
func drawObject(f *ui.Frame, r ui.Rect, g naming.Game, i int) {
	label := g.World.Name(g.Kinds[i])
	style := styleFor(r.Pad(r.W/4, 0))
	if g.Hearer != naming.Nobody {
		room := r.W - ui.Gap
		label = f.Fit(room, style, label+beforeScore(f, g, room, style)+ui.Fixed(g.Scores[i], 2), label)
	}
	drawSwatch(f, r, g.Objects[i], label, style)
	bar := new(r.Inset(ui.Tight)).CutBottom(r.H / 10)
	bar.W *= min(g.Scores[i], 1)
	if bar.W >= 1 {
		f.Fill(bar, bar.H/2, paint(g.Objects[i]).Ink())
	}
}

// beforeScore names the score only if every object has room for that, so that all read alike.
func beforeScore(f *ui.Frame, g naming.Game, room float64, style ui.Style) string {
	const named = ": fit "
	for i, kind := range g.Kinds {
		if f.Width(g.World.Name(kind)+named+ui.Fixed(g.Scores[i], 2), style) > room {
			return " "
		}
	}
	return named
}

func drawRole(f *ui.Frame, at ui.Point, radius float64, agent int, role string) {
	drawAgent(f, at, radius, agent, f.Theme.Accent)
	f.Label(at.Add(ui.Point{Y: radius + ui.Gutter}), role, ui.Body.Quiet().Centered())
}

func drawBubble(f *ui.Frame, tip ui.Point, word string, size float64) {
	style := ui.Body.Sized(math.Round(max(size, ui.Body.Size))).Strong()
	tail := ui.Point{X: ui.Gap, Y: -ui.Gap}
	box := tip.Sub(ui.Point{Y: ui.Gap + style.Leading()/2}).Around(f.Width(word, style)+ui.Margin, style.Leading()+ui.Tight)
	f.Fill(box, ui.Rounded, f.Theme.Ink)
	f.Polygon(f.Theme.Ink, tip, tip.Add(tail), tip.Add(ui.Point{X: -tail.X, Y: tail.Y}))
	f.Text(box, word, style.In(f.Theme.Card).Centered())
}
