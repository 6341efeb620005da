package rl

// Schedule lowers ε, the chance of a random action, a little after each trial.
type Schedule struct {
	Start float64 // a new Start takes effect at once, and ε falls from there
	Decay float64
	Floor float64 // unless Start is lower still
}

// explorer is how far down its schedule an agent has come.
type explorer struct{ start, epsilon float64 }

func (e explorer) under(s Schedule) explorer {
	if e.start != s.Start {
		return explorer{s.Start, s.Start}
	}
	if e.epsilon < s.Floor {
		e.epsilon = min(s.Floor, s.Start)
	}
	return e
}

func (e *explorer) decay(s Schedule) { e.epsilon -= s.Decay }

// Epsilon returns the chance that the next action is a random one.
func (a *Agent) Epsilon() float64 {
	if a.Frozen {
		return 0
	}
	return a.explorer.under(a.Schedule).epsilon
}
