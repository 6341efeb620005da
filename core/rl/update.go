package rl

// Method says what value a step teaches.
type Method int

// The methods.
const (
	QLearning Method = iota // a temporal difference, toward the best next action
	SARSA                   // a temporal difference, toward the next action that is really taken
	Direct                  // the reward itself
	Reactive                // 1 if the reward rose, and otherwise the reward itself
)

// Formula says how an Update came to its value.
type Formula int

// The formulas.
const (
	BoundedTD    Formula = iota // Q + step size × error × (1 − Q)
	UnboundedTD                 // Q + step size × error
	RewardItself                // r
	RewardRose                  // 1
	RuleTarget                  // as UnboundedTD, for a rule: the target itself while RuleStep is 1
)

// NoAction stands for the next action when none was looked at.
const NoAction = -1

// Update holds every number of one step's learning.
type Update struct {
	Formula    Formula
	Q          float64 // the value before
	Reward     float64 // r, or with RewardRise how much it rose
	NextAction int     // the action that gave Q', or NoAction
	Next       float64 // Q'
	Target     float64 // r + discount × Q'
	Error      float64 // target − Q
	StepSize   float64 // 0 with no temporal difference
	Taught     float64
	Clamped    bool // the formula gave a value outside 0 to 1
}

// notKnown stands for what followed a step, while that still lies ahead.
const notKnown = -1

// update learns one step, and writes its numbers to u. In a replay, followed is the next step's target.
func (a *Agent) update(u *Update, s *State, action int, f Feedback, next *State, followed float64) {
	old := a.Memory.Estimate(s, action)
	*u = Update{Formula: RewardItself, Q: old.Q, Reward: f.Reward, NextAction: NoAction, Target: f.Reward}
	switch {
	case a.Method == Reactive && f.Reward > f.Before:
		u.Formula, u.Target = RewardRose, 1
	case a.Method == Reactive, a.Method == Direct, f.Terminated && (a.TeachEnd || old.Rule):
	default:
		a.lookAhead(u, f, next)
		if followed != notKnown {
			u.Next += float64(a.Trace * (followed - u.Next))
		}
		if a.RewardRise && !f.Terminated {
			u.Reward -= f.Before
		}
		u.Target = u.Reward + float64(a.Discount*u.Next)
		u.Formula, u.StepSize = a.temporalFormula(old)
	}
	u.Error = u.Target - u.Q
	u.Taught, u.Clamped = clamp(u.value())

	a.Memory.Teach(s, action, u.Taught)
	if m := a.shape.Mirror; a.Mirror && m != nil && !old.Rule {
		m.reflect(&a.image, s)
		a.Memory.Teach(&a.image, m.Actions[action], u.Taught)
	}
}

// lookAhead finds Q'. A state that ends the trial is worth its reward: 1 at the target, 0 on a mine.
func (a *Agent) lookAhead(u *Update, f Feedback, next *State) {
	if f.Terminated {
		u.Next = f.Reward
		return
	}
	a.Memory.EstimateAll(next, a.values)
	switch {
	case a.Method == SARSA:
		a.planned = a.choose(next.Offered)
		u.NextAction = a.planned.Action
	case a.OfferedOnly:
		u.NextAction = Greedy(a.values, next.Offered).pick(0)
	default:
		u.NextAction = Greedy(a.values, All(len(a.values))).pick(0)
	}
	u.Next = a.values[u.NextAction].Q
}

// temporalFormula spares rules the bounded rule, under which one with Q = 1 could never be corrected.
func (a *Agent) temporalFormula(old Estimate) (formula Formula, stepSize float64) {
	switch {
	case old.Rule:
		return RuleTarget, a.RuleStep
	case a.Bounded:
		return BoundedTD, a.StepSize
	default:
		return UnboundedTD, a.StepSize
	}
}

// value applies the formula. The temporal difference is ΔQ = step size × (r + discount × Q' − Q).
func (u *Update) value() float64 {
	switch u.Formula {
	case BoundedTD:
		return u.Q + float64(u.StepSize*u.Error*(1-u.Q))
	case UnboundedTD, RuleTarget:
		return u.Q + float64(u.StepSize*u.Error)
	default:
		return u.Target
	}
}

func clamp(q float64) (clamped float64, wasOutside bool) {
	switch {
	case q < 0:
		return 0, true
	case q > 1:
		return 1, true
	}
	return q, false
}
