package experiment

import (
	"context"

	"github.com/resonance/resonance/core/lab"
)

// Hand is the crew's side of an errand. It performs one order at a time.
type Hand struct {
	rival Rival // of its last order with a Lead
}

// Perform carries out an order. It tells its news whenever due, which is asked before every step,
// returns true, and at the end.
func (h *Hand) Perform(ctx context.Context, order Order, due func() bool, tell func(News)) {
	more := func() bool { return !due() }
	if order.Lead != nil {
		tell(h.race(order, more))
	} else {
		tell(play(ctx, order, more, tell))
	}
}

// race ends as soon as news is due, since by then the leader has moved on.
func (h *Hand) race(order Order, more func() bool) (last News) {
	rival, err := order.Lead.Rival(order.Run, h.rival)
	if err != nil {
		return News{Fault: err.Error()}
	}
	h.rival = rival
	level := keepUp(rival, more)
	return News{Done: true, Level: level, Standing: rival.Standing()}
}

func play(ctx context.Context, order Order, more func() bool, tell func(News)) (last News) {
	session, err := lab.Start(order.Run)
	if err != nil {
		return News{Fault: err.Error()}
	}
	job := NewJob(session, order.Goal)
	for !job.Advance(more) {
		tell(News{Progress: job.Progress(), Report: session.Model().Report()})
		if ctx.Err() != nil {
			return News{Dropped: true}
		}
	}
	if err := session.Outgrown(); err != nil {
		return News{Fault: err.Error()}
	}
	return News{Progress: 1, Report: session.Model().Report(), Done: true}
}
