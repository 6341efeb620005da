package art

import (
	"cmp"
	"slices"
)

// mostSifts is how many resets a search takes before one full ranking is cheaper than the sieve.
const mostSifts = 24

// contest hands a search its candidates in falling order of T. Unless it is asked to be thorough,
// it leaves out nodes whose reset would change nothing.
type contest struct {
	in         *Input
	rho, match []float64 // of each channel, for the present candidate
	resets     int
	ranked     bool
	ranking    []contender // those not yet tried, best last, once ranked
}

func (c *contest) open(in *Input, thorough bool) *contest {
	in.compete()
	c.in, c.resets, c.ranked = in, 0, false
	c.rho, c.match = c.rho[:0], c.match[:0]
	for k := range in.net.layers {
		c.rho, c.match = append(c.rho, in.net.layers[k].Rho), append(c.match, 0)
	}
	if thorough {
		c.rank(func(int) bool { return true })
	}
	return c
}

// next returns the winner among the nodes that have not been reset.
func (c *contest) next() int {
	best := nobody
	switch {
	case c.ranked && len(c.ranking) > 0:
		best = c.ranking[len(c.ranking)-1]
	case !c.ranked && c.resets == 0:
		best = c.in.best
	case !c.ranked:
		best = c.in.sift(Uncommitted)
	}
	if best.t < c.in.uncommitted {
		return Uncommitted
	}
	return best.node
}

// reset takes node j out of the contest.
func (c *contest) reset(j int, vigilanceRose bool) {
	if c.ranked {
		c.ranking = c.ranking[:len(c.ranking)-1]
		return
	}
	s := &c.in.net.sieve
	if c.resets++; c.resets == 1 {
		c.in.fillSieve()
		s.addUp()
	}
	setLane(s.first, j, 0)
	if c.resets == 1 || vigilanceRose {
		for _, k := range c.in.net.choosing {
			if least, ok := c.leastMatchThatMatters(k); ok {
				s.removeBelow(c.in.fields[k], least)
			}
		}
	}
	if c.resets == mostSifts {
		c.rank(func(j int) bool { return s.bound(j) > 0 })
	}
}

// leastMatchThatMatters returns a match in channel k below which a node can neither resonate, nor
// be overwritten, nor raise vigilance. There is none if another channel could do the last two.
func (c *contest) leastMatchThatMatters(k int) (least float64, ok bool) {
	layers := c.in.net.layers
	for other := range layers {
		if other != k && (layers[other].Tracked || layers[other].Overwrite && !layers[k].Overwrite) {
			return 0, false
		}
	}
	if layers[k].Tracked {
		return c.rho[k] - c.in.net.config.TrackingStep, true
	}
	return c.rho[k], true
}

func (c *contest) rank(include func(j int) bool) {
	c.ranked, c.ranking = true, c.ranking[:0]
	for j, node := range c.in.net.nodes {
		if !node.Rule && include(j) {
			c.ranking = append(c.ranking, contender{j, c.in.choice(j)})
		}
	}
	slices.SortFunc(c.ranking, func(a, b contender) int { return cmp.Or(cmp.Compare(a.t, b.t), b.node-a.node) })
}

// compete finds the committed node with the highest T, rules aside, unless that is known already.
func (in *Input) compete() {
	if in.revision != in.net.revision {
		in.competeAgain()
	}
}

func (in *Input) competeAgain() {
	n := in.net
	if in.revision+1 == n.revision && n.revised != in.best.node {
		in.best = in.better(in.better(nobody, in.best.node), n.revised) // no other node has changed
	} else {
		// The last field tends to change least, as FALCON's action does, so its last winner is a good hint.
		hint := &in.fields[n.choosing[len(n.choosing)-1]].coarse.lastWinner
		in.fillSieve()
		in.uncommitted = in.uncommittedChoice()
		in.best = in.sift(*hint)
		*hint = in.best.node
	}
	in.revision = n.revision
}
