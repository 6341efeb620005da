package experiment

import (
	"errors"
	"maps"
	"slices"

	"github.com/resonance/resonance/core/lab"
	"github.com/resonance/resonance/core/report"
)

// Crew plays runs somewhere else, such as in a page's workers, while the caller goes on drawing.
type Crew interface {
	// Size is how many runs it plays at once. It is 0 for a crew that has turned out not to work.
	Size() int
	// Send has an order performed, now or once there is a [Hand] free. Orders with a Lead all go to
	// one hand, which does nothing else and so keeps its rival. Each drops any other that still waits.
	Send(Order) Errand
}

// Order asks for a run to be played to a goal, or else for its rival to be brought up to a lead.
type Order struct {
	Run  lab.Run
	Goal lab.Goal
	Lead Lead
}

// Errand returns the latest news of a run that was sent off. A crew drops a run that nobody has
// asked after for some seconds, so an experiment is still cancelled by no longer advancing it.
type Errand func() News

// News says how a run that was sent off stands.
type News struct {
	Progress float64
	Report   report.Report // of the run so far; nil before the first news
	Standing Standing      // of a rival
	Level    bool          // the rival has come up to the lead
	Done     bool
	Dropped  bool
	Fault    string // why it failed, if it has
}

// Last reports whether the errand is over.
func (n News) Last() bool { return n.Done || n.Dropped || n.Fault != "" }

// sent is a run that a crew has.
type sent struct {
	ask  Errand
	news News
}

// Delegate is Advance by a crew: it takes in what has arrived, and sends more runs off. It never waits.
func (e *Experiment) Delegate(crew Crew) (done bool, err error) {
	for _, i := range slices.Sorted(maps.Keys(e.away)) {
		run := e.away[i]
		run.news = run.ask()
		switch {
		case run.news.Fault != "":
			return false, e.blame(i, errors.New(run.news.Fault))
		case run.news.Done:
			e.finish(i, run.news.Report)
			delete(e.away, i)
		case run.news.Dropped:
			delete(e.away, i)
		}
	}
	// Each hand has further runs waiting, so that it need not wait for the next call.
	const runsForEachHand = 4
	for i := 0; i < len(e.reports) && len(e.away) < runsForEachHand*crew.Size(); i++ {
		if e.reports[i] == nil && e.away[i] == nil {
			v := e.variantOf(i)
			e.away[i] = &sent{ask: crew.Send(Order{Run: v.Run, Goal: v.Goal})}
		}
	}
	return e.finished == len(e.reports), nil
}
