package shell

import (
	"fmt"
	"log"
	"runtime/debug"
	"time"

	"github.com/resonance/resonance/render/ui"
)

// A frame may spend this long on steps. The least leaves time to draw at 60 frames a second; where
// frames are slow anyway it may take more, but never so much that a click has to wait.
const (
	leastBudget  = 10 * time.Millisecond
	mostBudget   = 25 * time.Millisecond
	shareOfFrame = 0.4
)

// rushInterval is the seconds between two pictures of a run that is being made at top speed.
const rushInterval = 0.35

// Update takes the events since the last frame, whose positions are in CSS pixels, makes the steps
// that are due, and leaves the screen in a.Frame. When nothing is happening it does next to nothing.
func (a *App) Update(now float64, window Window, events []ui.Event) {
	f := a.Frame
	sinceLast := time.Duration((now - f.Now) * shareOfFrame * float64(time.Second))
	f.Tick(now)
	a.look.fit(window)
	for i := range events {
		events[i].At = events[i].At.Times(1 / a.Zoom())
	}
	a.guard(func() {
		a.handle(events)
		a.desk.Teach(a.tutor.Advance)
		a.saveResultsIfReady()
		a.advance(min(max(leastBudget, sinceLast), mostBudget))
		if rushing, _, _ := a.Stage().Rushing(); rushing && len(events) == 0 && now-a.builtAt < rushInterval {
			return
		}
		a.look.fit(window)
		f.Settle(a.build)
		a.builtAt = now
		if a.links.awaited == nil || !a.incoming.busy() { // else the address is that of a link still being opened
			a.address.update(now)
		}
	})
}

// Work makes steps between frames, for a host that has been asked to run at top speed.
func (a *App) Work(budget time.Duration) { a.guard(func() { a.advance(budget) }) }

func (a *App) advance(budget time.Duration) {
	if a.Occupied() {
		deadline := time.Now().Add(budget)
		a.incoming.work(deadline)
		a.outgoing.work(deadline)
		budget /= 4
	}
	if a.Crash() == "" && a.Stage().Advance(a.Frame.Now, budget) {
		a.Frame.Again()
	}
	a.expireNotice()
}

// guard turns a lab's panic into a message, so that the other labs go on.
func (a *App) guard(do func()) {
	defer func() {
		cause := recover()
		if cause == nil {
			return
		}
		if a.Crash() != "" || a.Stage() == nil {
			panic(cause) // the lab is not being run, so the fault is the shell's own
		}
		log.Printf("%v\n%s", cause, debug.Stack()) // for the report
		a.desk.Front.Crash = fmt.Sprint(cause)
		a.Stage().Play(false)
		a.Frame.Again()
	}()
	do()
}
