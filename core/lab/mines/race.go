package mines

import (
	"errors"
	"slices"

	"github.com/resonance/resonance/core/lab"
	"github.com/resonance/resonance/core/param"
	"github.com/resonance/resonance/core/rl"
)

// Race keeps a rival level with a leading run: in the same trial, and at the same step for as long
// as its own trial lasts. It follows the leader through changes of the world, and through rewinds.
type Race struct {
	leaderLink string // how the leader began
	lead       Lead
	racer
	checkpoints []racer // at the starts of trials, evenly spread, the first being trial 0
	spacing     int     // in trials
	Err         error   // why a change could not be followed
}

// racer is the rival at one moment.
type racer struct {
	model *Model
	seen  []lab.Mark // the lead's changes that it has taken over
	// The leader's ε as of the last of those, and the leader's settings that decide it.
	exploration rl.Exploration
	settings    param.Values
}

func (r racer) clone() racer {
	r.model = r.model.Clone().(*Model)
	r.seen = slices.Clone(r.seen)
	return r
}

// NewRace enters a contestant against a run of this lab.
func NewRace(leader lab.Run, c Contestant) (*Race, error) {
	run, err := c.Run(leader)
	if err != nil {
		return nil, err
	}
	model, err := New(run.Seed, run.Settings)
	if err != nil {
		return nil, err
	}
	start := racer{model: model, settings: run.Settings}
	return &Race{
		leaderLink:  leader.Link(),
		lead:        Lead{Contestant: c},
		racer:       start,
		checkpoints: []racer{start.clone()},
		spacing:     64,
	}, nil
}

// Rival returns the rival's model, to look at.
func (r *Race) Rival() *Model { return r.model }

// HeadFor says how far the leader has come. The rival goes back if the leader has.
func (r *Race) HeadFor(lead Lead) {
	if trial, parts := lead.partsFrom(r.lead); parts && trial <= r.model.Rounds() {
		r.rewind(trial)
	}
	r.lead = lead
}

// KeepUp makes one step of the rival's if it is behind the leader, and reports whether it was.
func (r *Race) KeepUp() bool {
	r.follow()
	rival := r.model
	if rival.Rounds() > r.lead.Trial || rival.Rounds() == r.lead.Trial && rival.Field().Steps >= r.lead.TrialSteps {
		return false
	}
	rival.Step()
	if rival.last.TrialEnded && rival.Rounds()%r.spacing == 0 {
		r.keepCheckpoint()
	}
	return true
}

// rewind goes to the start of a trial, or of one before. A checkpoint has seen no change of its own trial.
func (r *Race) rewind(trial int) {
	r.checkpoints = slices.DeleteFunc(r.checkpoints, func(c racer) bool { return c.model.Rounds() > trial })
	r.racer = r.checkpoints[len(r.checkpoints)-1].clone()
	r.Err = nil
}

func (r *Race) keepCheckpoint() {
	const most, mostBytes = 16, 32 << 20
	r.checkpoints = append(r.checkpoints, r.clone())
	if len(r.checkpoints) > min(most, max(2, mostBytes/r.model.Size())) {
		r.spacing *= 2
		r.checkpoints = slices.DeleteFunc(r.checkpoints, func(c racer) bool { return c.model.Rounds()%r.spacing != 0 })
	}
}

// follow takes over the changes of the trials up to the rival's own.
func (r *Race) follow() {
	rival := r.model
	changed := false
	for _, mark := range r.lead.Marks[len(r.seen):] {
		if mark.Round > rival.Rounds() {
			break
		}
		r.see(mark)
		settings, err := r.settings.With(mark.Name, mark.Value)
		if err == nil {
			err = rival.Configure(settings)
		}
		if err != nil {
			r.Err = errors.Join(r.Err, err)
			continue
		}
		r.settings = settings
		changed = true
		if mark.Round < rival.Rounds() {
			rival.deal(rival.Rounds()) // it had finished first, and was waiting on a field of the old kind
		}
	}
	if changed && r.lead.Contestant.EqualExploration {
		exploration := r.explorationAt(rival.Rounds())
		for _, seat := range rival.loop.Seats {
			seat.Exploration = exploration
		}
	}
}

// see brings the leader's ε up to just before a change.
func (r *racer) see(mark lab.Mark) {
	if mark.Step > r.lastSeen().Step {
		r.exploration = r.explorationAt(mark.Round).Under(schedule(r.settings))
	}
	r.seen = append(r.seen, mark)
}

// explorationAt returns the leader's ε in a later trial, if it changes nothing more.
func (r *racer) explorationAt(trial int) rl.Exploration {
	e := r.exploration
	if r.settings.On(Learning) {
		s := schedule(r.settings)
		for range trial - r.lastSeen().Round {
			e = e.AfterTrial(s)
		}
	}
	return e
}

func (r *racer) lastSeen() lab.Mark {
	if len(r.seen) == 0 {
		return lab.Mark{}
	}
	return r.seen[len(r.seen)-1]
}
