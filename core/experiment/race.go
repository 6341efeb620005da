package experiment

import (
	"errors"

	"github.com/resonance/resonance/core/lab"
)

// Lead says who is racing a run, and how far that run has come. It travels to a crew as a gob.
type Lead interface {
	// Rival returns a rival that is headed for the lead. That is the former one, which may be nil,
	// if it is of the same race.
	Rival(leader lab.Run, former Rival) (Rival, error)
}

// Rival is a learner that keeps level with a run.
type Rival interface {
	// KeepUp makes one step if the rival is behind, and reports whether it was.
	KeepUp() bool
	Standing() Standing
}

// Standing is what a screen shows of a rival. It shares nothing that later steps change, and travels
// from a crew as a gob.
type Standing interface {
	// Rounds counts those that the rival has ended.
	Rounds() int
}

// Race keeps a rival level with a run that is being played. Like an [Experiment] it can be advanced
// in short slices or handed to a [Crew], with the same results.
type Race struct {
	order Order
	own   Rival // the one that Advance moves

	standing Standing // nil if own has moved since it was taken
	ask      Errand   // nil unless a crew has an order
	aimed    bool     // own is headed for the latest lead
	sent     bool     // a crew has been given the latest lead
}

// NewRace returns a race against a run, of which only the lab, the seed and the settings count.
func NewRace(leader lab.Run, lead Lead) (*Race, error) {
	leader = lab.Run{Lab: leader.Lab, Seed: leader.Seed, Settings: leader.Settings}
	rival, err := lead.Rival(leader, nil)
	if err != nil {
		return nil, err
	}
	return &Race{order: Order{Run: leader, Lead: lead}, own: rival, aimed: true}, nil
}

// Follow says how far the run has come now.
func (r *Race) Follow(lead Lead) {
	r.order.Lead = lead
	r.aimed = false
	r.sent = false
}

// Standing returns the latest that is known of the rival.
func (r *Race) Standing() Standing {
	if r.standing == nil {
		r.standing = r.own.Standing()
	}
	return r.standing
}

// Advance moves the rival for as long as more returns true, and reports whether it is level.
func (r *Race) Advance(more func() bool) (done bool, err error) {
	if !r.aimed {
		rival, err := r.order.Lead.Rival(r.order.Run, r.own)
		if err != nil {
			return false, err
		}
		r.own = rival
		r.aimed = true
	}
	r.standing = nil
	return keepUp(r.own, more), nil
}

func keepUp(rival Rival, more func() bool) (level bool) {
	for more() {
		if !rival.KeepUp() {
			return true
		}
	}
	return false
}

// Delegate is Advance by a crew, which has one order at a time. It never waits.
func (r *Race) Delegate(crew Crew) (done bool, err error) {
	if r.ask != nil {
		news := r.ask()
		if !news.Last() {
			return false, nil
		}
		r.ask = nil
		if news.Fault != "" {
			return false, errors.New(news.Fault)
		}
		if news.Standing != nil {
			r.standing = news.Standing
		}
		if news.Level && r.sent {
			return true, nil
		}
	}
	r.ask = crew.Send(r.order)
	r.sent = true
	return false, nil
}
