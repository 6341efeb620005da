package tutor

import (
	"github.com/resonance/resonance/core/lab"
	"github.com/resonance/resonance/core/lab/challenge"
	"github.com/resonance/resonance/core/turns"
)

// WhenDealt calls follow once Follow can go to a link's place quickly: at once, unless the place is
// a challenge that takes long to deal.
func (t *Tutor) WhenDealt(place *Place, run lab.Run, follow func() error) error {
	place.Ticket = challenge.TicketOf(run.Seed)
	return t.whenDealt(place, follow)
}

func (t *Tutor) whenDealt(place *Place, follow func() error) error {
	l, err := place.read()
	if err != nil || l.Challenge() == nil || t.isAt(place) {
		return follow()
	}
	return t.playground.Attempt("Dealing "+l.Title, func(pause turns.Pause) func() error {
		if puzzle, err := t.deal(l, place.Ticket, pause); err == nil { // else follow tells the error
			place.dealt = puzzle
		}
		return follow
	})
}
