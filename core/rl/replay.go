package rl

import "slices"

// longestDiary is how many of a trial's last steps are sure to be replayed.
const longestDiary = 500

// diary holds the steps of the trial under way.
type diary struct {
	steps  []entry
	levels []float64 // for each step, those of its state and of the next
	from   State     // scratch
	to     State     // scratch
}

type entry struct {
	cue, action, nextCue int
	nextOffered          Actions
	Feedback
}

func (d *diary) write(s *State, action int, f Feedback, next *State) {
	if len(d.steps) == 2*longestDiary {
		d.steps, d.levels = slices.Delete(d.steps, 0, longestDiary), slices.Delete(d.levels, 0, len(d.levels)/2)
	}
	d.steps = append(d.steps, entry{s.Cue, action, next.Cue, next.Offered, f})
	d.levels = append(append(d.levels, s.Levels...), next.Levels...)
}

func (d *diary) clear() { d.steps, d.levels = d.steps[:0], d.levels[:0] }

func (d *diary) clone() diary {
	return diary{steps: slices.Clone(d.steps), levels: slices.Clone(d.levels)}
}

// replay learns the trial again from its end, which carries a reward all the way back at once.
func (a *Agent) replay() {
	d, n := &a.trial, a.shape.Levels
	var u Update
	followed := float64(notKnown)
	for i, step := range slices.Backward(d.steps) {
		d.from = State{Levels: d.levels[2*i*n:][:n], Cue: step.cue}
		d.to = State{Levels: d.levels[(2*i+1)*n:][:n], Cue: step.nextCue, Offered: step.nextOffered}
		a.update(&u, &d.from, step.action, step.Feedback, &d.to, followed)
		followed, _ = clamp(u.Target)
	}
}
