package challenge

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"math/rand/v2"

	"github.com/resonance/resonance/core/lab"
	"github.com/resonance/resonance/core/lab/lesson"
	"github.com/resonance/resonance/core/param"
	"github.com/resonance/resonance/core/turns"
)

// Ticket says whose numbers a puzzle has. A run's seed holds it, so every link shows whose it is.
type Ticket uint64

// Everyone is the ticket of a challenge that is played outside homework.
const Everyone Ticket = 0

const (
	seedsPerTicket = 1000
	mostAttempts   = 100
	// Tickets is how many there are, within the limit of a seed.
	Tickets = 1_000_000_000_000
)

// TicketOf returns the ticket that a seed was dealt for.
func TicketOf(seed uint64) Ticket { return Ticket(seed / seedsPerTicket) }

// Puzzle is a challenge with one student's numbers.
type Puzzle struct {
	*Challenge
	Ticket Ticket
	Start  lab.Run
	View   map[string]string // how the start is shown
	End    int               // the round at which a run is judged, or 0 for the lab's own end
	// Facts are the figures that belong to the puzzle, such as its par.
	Facts lesson.Figures
	Brief string // what this student must do besides, if anything
	// Solution wins. It is nil if the challenge's writer gave none.
	Solution *lab.Run

	opening *playing    // the start, ready to be copied
	pause   turns.Pause // while it is being dealt, or in the copy that is judging
}

// ParFigure names the par among the Facts.
const ParFigure = "par"

// dealer is a session being set up, with the source of its numbers.
type dealer struct {
	*lab.Session
	random *rand.Rand
}

// unfit is why some numbers make a poor puzzle, so that others are tried.
type unfit struct{ error }

// Deal returns the puzzle for a ticket: the first of the ticket's seeds on which doing nothing
// loses and the solution wins.
func (c *Challenge) Deal(ticket Ticket) (*Puzzle, error) { return c.DealInTurns(ticket, nil) }

// DealInTurns is Deal with pauses.
func (c *Challenge) DealInTurns(ticket Ticket, pause turns.Pause) (*Puzzle, error) {
	first := uint64(ticket) * seedsPerTicket
	if ticket == Everyone {
		first = c.link.Seed % (seedsPerTicket - mostAttempts)
	}
	var last error
	for seed := first; seed < first+mostAttempts; seed++ {
		p, err := c.dealSeed(seed, pause)
		if _, again := errors.AsType[unfit](err); !again {
			return p, err
		}
		last = err
	}
	return nil, fmt.Errorf("%s cannot be set: on each of %d seeds, %w", c.Title, mostAttempts, last)
}

func (c *Challenge) dealSeed(seed uint64, pause turns.Pause) (*Puzzle, error) {
	p := &Puzzle{Challenge: c, Ticket: TicketOf(seed), View: maps.Clone(c.link.View), Facts: lesson.Figures{}}
	p.pause = pause
	defer func() { p.pause = nil }()
	if err := p.setUp(seed); err != nil {
		return nil, err
	}
	if c.game.study != nil {
		c.game.study(p)
	}
	if c.Par != nil {
		p.Facts[ParFigure] = *c.Par
	}
	if err := p.solve(); err != nil {
		return nil, err
	}
	idle, err := p.JudgeInTurns(p.Start, pause)
	if idle.Won {
		err = unfit{errors.New("it is won by doing nothing")}
	}
	return p, err
}

func (p *Puzzle) setUp(seed uint64) error {
	run := p.link.Run
	run.Seed = seed
	session, err := lab.Start(run)
	if err != nil {
		return err
	}
	d := &dealer{Session: session, random: rand.New(rand.NewPCG(seed, 0))}
	if p.Ticket != Everyone {
		err = d.vary(p.Varied)
	}
	if err == nil && p.game.deal != nil {
		err = p.game.deal(p, d)
	}
	if err != nil {
		return err
	}
	p.advance(session, p.link.Goal())
	if err := p.perform(session, p.Step.Setup[1:]); err != nil {
		return err
	}
	p.Start = session.Run()
	p.opening = &playing{run: p.Start, model: session.Model(), settings: session.Settings()}
	if p.Length > 0 {
		p.End = session.Model().Rounds() + p.Length
	}
	maps.Copy(p.Facts, lesson.Measure(nil, session.Settings()).AsBefore())
	return nil
}

// vary gives each setting a value from its span, in hundredths unless it is a whole number.
func (d *dealer) vary(spans []lesson.Span) error {
	for _, span := range spans {
		scale := 100.0
		if setting, _ := d.Lab().Settings.Find(span.Setting); setting.Kind == param.Whole {
			scale = 1
		}
		drawn := span.Low + float64(d.random.Float64()*(span.High-span.Low))
		if err := d.Set(span.Setting, param.Format(math.Round(drawn*scale)/scale)); err != nil {
			return fmt.Errorf("vary: %w", err)
		}
	}
	return nil
}

// solve finds the Solution, and takes its score as the par if the challenge names none.
func (p *Puzzle) solve() error {
	solver := p.game.solve
	if p.Step.Then != nil {
		solver = followSolution
	}
	if solver == nil {
		return nil
	}
	run, err := solver(p)
	if err != nil {
		return err
	}
	verdict, err := p.measure(run)
	if err != nil {
		return err
	}
	if verdict.Foul {
		return errors.New("the challenge's own solution breaks its rules: " + verdict.Reason)
	}
	if p.Par == nil && p.Score != "" {
		p.Facts[ParFigure] = verdict.Score
		verdict.Figures[ParFigure] = verdict.Score
	}
	if err := p.decide(&verdict); err != nil {
		return err
	}
	if !verdict.Won {
		return unfit{errors.New("its solution loses: " + verdict.Reason)}
	}
	p.Solution = &verdict.Run
	return nil
}
