//go:build !js

package window

import (
	"context"
	"fmt"
	"runtime"
	"sync/atomic"
	"time"

	"github.com/resonance/resonance/core/experiment"
)

// crew plays an experiment's runs on every core, and a race's rival beside them.
type crew struct {
	runners  chan *experiment.Hand // those that are free
	racer    chan *experiment.Hand
	dropRace context.CancelFunc // drops the last order for the racer
}

func newCrew() *crew {
	return &crew{runners: freeHands(runtime.GOMAXPROCS(0)), racer: freeHands(1), dropRace: func() {}}
}

func freeHands(count int) chan *experiment.Hand {
	hands := make(chan *experiment.Hand, count)
	for range count {
		hands <- new(experiment.Hand)
	}
	return hands
}

func (c *crew) Size() int { return cap(c.runners) }

func (c *crew) Send(order experiment.Order) experiment.Errand {
	ctx, drop := context.WithCancel(context.Background())
	hands := c.runners
	if order.Lead != nil {
		hands = c.racer
		c.dropRace()
		c.dropRace = drop
	}
	patience := time.AfterFunc(Patience, drop)
	var latest atomic.Pointer[experiment.News]
	tell := func(news experiment.News) { latest.Store(&news) }
	tell(experiment.News{})
	go func() {
		defer tellOfPanic(tell)
		select {
		case hand := <-hands:
			defer func() { hands <- hand }()
			hand.Perform(ctx, order, NewsTimer(), tell)
		case <-ctx.Done():
			tell(experiment.News{Dropped: true})
		}
	}()
	return func() experiment.News {
		patience.Reset(Patience)
		return *latest.Load()
	}
}

// tellOfPanic keeps a lab's fault from closing the window.
func tellOfPanic(tell func(experiment.News)) {
	if cause := recover(); cause != nil {
		tell(experiment.News{Fault: fmt.Sprint("the lab has stopped: ", cause)})
	}
}
