package mines

import (
	"slices"

	"github.com/resonance/resonance/core/experiment"
	"github.com/resonance/resonance/core/lab"
)

// Lead is all that a contestant needs to know of the run that it races, besides how that began.
type Lead struct {
	Contestant Contestant
	Steps      int
	Trial      int
	TrialSteps int
	Marks      []lab.Mark // the changes that the contestant follows
}

// Lead returns how far a session of this lab has come.
func (c Contestant) Lead(leader *lab.Session) Lead {
	field := leader.Model().(*Model).Field()
	lead := Lead{Contestant: c, Steps: leader.Steps(), Trial: field.Trial, TrialSteps: field.Steps}
	for _, mark := range leader.Marks() {
		if c.follows(mark.Name) {
			lead.Marks = append(lead.Marks, mark)
		}
	}
	return lead
}

// Rival returns a *Race that is headed for the lead.
func (l Lead) Rival(leader lab.Run, former experiment.Rival) (experiment.Rival, error) {
	link := leader.Link()
	race, ok := former.(*Race)
	if !ok || race.lead.Contestant != l.Contestant || race.leaderLink != link {
		var err error
		race, err = NewRace(leader, l.Contestant)
		if err != nil {
			return nil, err
		}
	}
	race.HeadFor(l)
	return race, nil
}

// partsFrom returns the first trial in which the run is no longer what an earlier lead says, if
// there is one: it has gone back, or a change has been undone or dragged further.
func (l Lead) partsFrom(earlier Lead) (trial int, parts bool) {
	var trials []int
	if l.Steps < earlier.Steps || l.Trial < earlier.Trial {
		trials = append(trials, l.Trial)
	}
	shared := 0
	for shared < min(len(l.Marks), len(earlier.Marks)) && l.Marks[shared] == earlier.Marks[shared] {
		shared++
	}
	if shared < len(earlier.Marks) {
		trials = append(trials, earlier.Marks[shared].Round)
	}
	if shared < len(l.Marks) && (l.Marks[shared].Step < earlier.Steps || l.Marks[shared].Round < earlier.Trial || trials != nil) {
		trials = append(trials, l.Marks[shared].Round)
	}
	if trials == nil {
		return 0, false
	}
	return slices.Min(trials), true
}
