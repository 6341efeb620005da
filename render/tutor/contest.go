package tutor

import (
	"fmt"
	"hash/crc32"

	"github.com/resonance/resonance/core/lab"
	"github.com/resonance/resonance/core/lab/challenge"
	"github.com/resonance/resonance/core/lab/lesson"
	"github.com/resonance/resonance/core/turns"
	"github.com/resonance/resonance/render/stage"
	"github.com/resonance/resonance/render/tutor/arcade"
	"github.com/resonance/resonance/render/ui"
)

// contest is a challenge being played: it has each finished run judged, and keeps the best.
type contest struct {
	tutor  *Tutor
	puzzle *challenge.Puzzle
	board  *arcade.Board // nil unless its game has one

	verdict *challenge.Verdict // nil while the run is unfinished
	key     string             // of the best, on the device
	best    best

	judged         *stage.Stage
	judgedRevision int
	judgedWork     string
}

// newContest returns nil for a lesson that is no challenge.
func newContest(t *Tutor, l *lesson.Lesson, place *Place) (*contest, error) {
	if l.Challenge() == nil {
		return nil, nil
	}
	puzzle := place.dealt
	if puzzle == nil {
		var err error
		puzzle, err = t.deal(l, place.Ticket, nil)
		if err != nil {
			return nil, err
		}
	}
	c := &contest{tutor: t, puzzle: puzzle, key: bestKey(place)}
	c.best = t.progress.read().Bests[c.key]
	c.board = arcade.New(arcade.Table{
		Puzzle:  puzzle,
		Stage:   t.playground.Stage,
		Verdict: func() *challenge.Verdict { return c.verdict },
	})
	return c, nil
}

func (t *Tutor) deal(l *lesson.Lesson, ticket challenge.Ticket, pause turns.Pause) (*challenge.Puzzle, error) {
	rules, err := challenge.New(t.playground.Catalog(), l)
	if err != nil {
		return nil, err
	}
	return rules.DealInTurns(ticket, pause)
}

func bestKey(place *Place) string {
	if place.Name == "" {
		return fmt.Sprintf("%08x/%d", crc32.ChecksumIEEE([]byte(place.Text)), place.Ticket)
	}
	return fmt.Sprintf("%s/%d", place.Name, place.Ticket)
}

// opening returns the actions that put a run of the puzzle on the stage.
func (c *contest) opening(link string) []lesson.Action {
	c.verdict = nil
	c.judged = nil
	c.judgedWork = ""
	actions := []lesson.Action{{Verb: lesson.Open, Value: link}}
	for _, setting := range c.puzzle.Lab().Shown() {
		if value, ok := c.puzzle.View[setting.Name]; ok {
			actions = append(actions, lesson.Action{Verb: lesson.Set, Name: setting.Name, Value: value})
		}
	}
	return actions
}

func (c *contest) instant() bool { return c.board != nil && c.board.Instant }

func (c *contest) update() {
	s := c.tutor.playground.Stage()
	rushing, _, _ := s.Rushing()
	if rushing || s == c.judged && s.Revision() == c.judgedRevision {
		return
	}
	c.judged = s
	c.judgedRevision = s.Revision()
	c.tutor.frame.Again()
	if !c.instant() && !c.puzzle.Over(s.Model()) {
		c.verdict = nil
		c.judgedWork = ""
		return
	}
	run := s.Run()
	run.Steps = 0 // the judge plays to the end, wherever the run stands
	if work := run.Link(); work != c.judgedWork {
		c.judgedWork = work
		c.judge(run)
	}
}

func (c *contest) judge(run lab.Run) {
	work := c.judgedWork
	playground := c.tutor.playground
	playground.Fail(playground.Attempt("Judging the run", func(pause turns.Pause) func() error {
		verdict, err := c.puzzle.JudgeInTurns(run, pause)
		return func() error {
			if c.judgedWork == work && c.tutor.contest == c && c.tutor.IsOpen() {
				c.takeVerdict(verdict, err)
			}
			return nil
		}
	}))
}

func (c *contest) takeVerdict(verdict challenge.Verdict, err error) {
	if err != nil {
		verdict = challenge.Verdict{Foul: true, Reason: "It cannot be judged: " + err.Error() + "."}
	}
	c.verdict = &verdict
	if verdict.Won && (c.best.Link == "" || c.puzzle.Beats(verdict.Score, c.best.Score)) {
		c.best = best{Score: verdict.Score, Link: c.link(verdict.Run)}
		c.tutor.progress.change(func(r record) { r.Bests[c.key] = c.best })
	}
}

func (c *contest) link(run lab.Run) string {
	link, _ := lab.Link{Run: run, View: c.tutor.Keys()}.Public()
	return link.Fragment()
}

// standing is the verdict, the par and the best, and the buttons that go with them.
func (c *contest) standing(style ui.Style) ui.Element {
	theme := c.tutor.frame.Theme
	var verdict ui.Element
	won := ui.Titled(answerID, "Won", c.winningWords(), style, theme.Good)
	switch v := c.verdict; {
	case v == nil:
	case v.Won:
		verdict = won
	case v.Foul:
		verdict = ui.Titled(answerID, "That does not count", v.Reason, style, theme.Bad)
	default:
		verdict = ui.Titled(answerID, "Not yet", v.Reason, style, theme.Warn)
	}
	return ui.Rows(ui.Rows(verdict, ui.Spring()).RoomFor(won), c.scores(), c.buttons())
}

func (c *contest) winningWords() string {
	figures := c.puzzle.Facts
	if c.verdict != nil && c.verdict.Won {
		figures = c.verdict.Figures
	}
	words, _ := figures.Fill(c.puzzle.Step.Answer, ui.Number, ui.Percent) // an unknown figure shows as a question mark
	return words
}

func (c *contest) scores() ui.Element {
	text := "Score: fewest " + c.puzzle.Score + "."
	if c.puzzle.Most {
		text = "Score: most " + c.puzzle.Score + "."
	}
	if par, ok := c.puzzle.Facts[challenge.ParFigure]; ok {
		text += " Par " + ui.Number(par) + "."
	}
	if c.verdict != nil && c.verdict.Won {
		text += " Now " + ui.Number(c.verdict.Score) + "."
	}
	if c.best.Link != "" {
		text += " Your best " + ui.Number(c.best.Score) + "."
	}
	return ui.If(c.puzzle.Score != "", ui.Note("lesson-score", text, ui.Aside.Strong()))
}

func (c *contest) buttons() ui.Element {
	t := c.tutor
	run := ui.Control{ID: "lesson-run", Label: "Run", Hint: "Play the run to the point at which it is judged."}
	if t.playground.Stage().Playing {
		run.Label = "Pause"
	}
	again := ui.Control{ID: "lesson-restart", Label: "Start again", Hint: "Put everything back as it was dealt. Your best is kept."}
	share := ui.Control{ID: "lesson-best", Label: "Link to my best", Hint: "Get a link that proves your best win.", Disabled: c.best.Link == ""}
	link := func() string { return c.best.Link }
	if c.puzzle.Ticket != challenge.Everyone {
		share = ui.Control{ID: share.ID, Label: "Link to hand in", Hint: "Get the link of your best win, or else of this attempt."}
		if c.best.Link == "" {
			link = func() string { return c.link(t.playground.Stage().Run()) }
		}
	}
	return ui.Wrap(
		ui.If(c.board == nil, ui.Primary(run, c.run)),
		ui.Button(again, func() { t.turnTo(0, 0) }),
		ui.Button(share, func() { t.playground.Share(link()) }),
	)
}

// run plays to the end, from the start if the run has come to its end already.
func (c *contest) run() {
	s := c.tutor.playground.Stage()
	play := func() { s.PlayUntil(c.puzzle.End) }
	switch {
	case s.Playing:
		s.Play(false)
	case !c.puzzle.Over(s.Model()):
		play()
	case c.puzzle.Start.Steps > 0:
		s.GoTo(lab.Goal{Steps: c.puzzle.Start.Steps}, false, play)
	default:
		s.Fail(s.Restart(s.Settings()))
		play()
	}
}
