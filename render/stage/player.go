package stage

import (
	"math"
	"time"

	"github.com/resonance/resonance/core/lab"
)

// watchable is the highest speed, in steps a second, at which single steps can be followed.
const watchable = 30

// Player plays a session against the clock.
type Player struct {
	*lab.Session
	Playing bool

	rate      func() float64
	playAgain func() // starts a run that is done afresh

	clock
	trip     *trip
	finished bool // it stopped playing only because the lab was done
	pauseAt  int  // a number of rounds, or 0

	revision      int
	restarts      int
	interventions int
}

func newPlayer(session *lab.Session, rate func() float64, playAgain func()) *Player {
	return &Player{Session: session, rate: rate, playAgain: playAgain, clock: clock{jumped: true}}
}

// begin takes up another run, and goes on playing if it was.
func (p *Player) begin(session *lab.Session) {
	p.Session = session
	p.Playing = !p.Paused() || p.finished
	p.clock = clock{now: p.now, steppedAt: p.now, jumped: true}
	p.trip = nil
	p.finished = false
	p.pauseAt = 0
	p.revision++
	p.restarts++
}

// Revision grows whenever the model or the view changes, so that what is derived can be cached.
func (p *Player) Revision() int { return p.revision }

// Restarts counts how often another run has taken the stage, as after a restart or Undo.
func (p *Player) Restarts() int { return p.restarts }

// Interventions grows whenever the run is changed, started or sent somewhere. Pausing is none.
func (p *Player) Interventions() int { return p.interventions }

// Rate returns the speed in steps a second, which is infinite when flat out.
func (p *Player) Rate() float64 { return p.rate() }

// Watchable reports whether steps come slowly enough to be shown one by one.
func (p *Player) Watchable() bool { return p.trip == nil && (!p.Playing || p.Rate() <= watchable) }

// Paused reports whether the run stands still, or will once it has got to where it is going.
func (p *Player) Paused() bool { return !p.Playing && (p.trip == nil || !p.trip.thenPlay) }

// Phase returns how far the last step's motion has come, from 0 to 1. While it is below 1, the
// stage keeps frames coming. It is always 1 for a user who has asked for less motion.
func (p *Player) Phase(still bool) float64 {
	const longest, shareOfStep = 0.3, 0.7
	switch {
	case still:
		return 1
	case p.Playing:
		return min(1, p.SinceStep()/min(longest, shareOfStep/p.Rate()+1e-9))
	default:
		return min(1, p.SinceStep()/longest)
	}
}

// Play starts or pauses the run. Playing a lab that is done starts it again.
func (p *Player) Play(on bool) {
	if on || p.trip != nil {
		p.interventions++
	}
	if on && p.Model().Done() {
		p.playAgain()
	}
	p.endTrip()
	p.Playing = on
	p.finished = false
	p.owed = 0
	p.pauseAt = 0
}

// PlayUntil plays, and pauses once so many rounds are complete.
func (p *Player) PlayUntil(rounds int) {
	p.Play(true)
	p.pauseAt = rounds
}

// StepOnce pauses, and makes one step.
func (p *Player) StepOnce() {
	p.Play(false)
	p.interventions++
	p.step()
	p.jumped = false
}

func (p *Player) step() bool {
	p.steppedAt = p.now
	p.linger = 0
	p.revision++
	return p.Step()
}

func (p *Player) dueToPause() bool { return p.pauseAt > 0 && p.Model().Rounds() >= p.pauseAt }

func (p *Player) advance(now float64, budget time.Duration) {
	elapsed := p.tick(now)
	switch {
	case p.trip != nil:
		p.travel(budget)
	case p.ChangeIsDue():
		repeat(budget, func() bool { return p.ChangeIsDue() && p.step() })
	case p.Playing && p.Rate() <= watchable:
		p.playSlowly()
	case p.Playing:
		p.playQuickly(elapsed, budget)
	}
	if p.dueToPause() {
		p.Play(false)
	}
	if p.Playing && (p.Model().Done() || p.Outgrown() != nil) {
		p.Playing = false
		p.finished = true
		p.revision++
	}
}

func (p *Player) playSlowly() {
	const early = 0.97 // or a step that is due between two frames would always be late
	p.owed = 0
	if p.now-p.steppedAt >= early/p.Rate()+p.linger {
		p.step()
		p.jumped = false
	}
}

func (p *Player) playQuickly(elapsed float64, budget time.Duration) {
	p.owed += min(p.Rate(), math.MaxInt32) * elapsed
	repeat(budget, func() bool {
		if p.owed < 1 || p.dueToPause() {
			return false
		}
		if p.WorkAhead() {
			return true
		}
		p.owed--
		return p.step()
	})
	p.owed = min(p.owed, 1)
	p.jumped = true
}
