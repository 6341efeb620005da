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
	floor      float64   // T of the uncommitted node
	resets     int
	ranked     bool
	ranking    []contender // those not yet tried, best last, once ranked
}

func (c *contest) open(in *Input, thorough bool) *contest {
	c.in, c.floor, c.resets, c.ranked = in, in.uncommittedChoice(), 0, false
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
		best = c.in.winner()
	case !c.ranked:
		best = c.in.sift()
	}
	if best.t < c.floor {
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
	}
	s.remove(j)
	if c.resets == 1 || vigilanceRose {
		for _, k := range c.in.net.choosing {
			if least, ok := c.leastMatchThatMatters(k); ok {
				s.removeBelow(c.in.fields[k], least)
			}
		}
	}
	if c.resets == mostSifts {
		c.rank(s.holds)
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

// winner returns the committed node with the highest T, rules aside. If the same input has just
// been asked, and one other node has changed since, only that node needs a look.
func (in *Input) winner() contender {
	n, version := in.net, 0
	for _, k := range n.choosing {
		version += in.fields[k].version
	}
	switch missed := n.revision - in.revision; {
	case version == in.version && missed == 0:
	case version == in.version && missed == 1 && n.revised != in.best.node:
		in.best = in.better(in.best, n.revised)
	default:
		in.fillSieve()
		in.best = in.sift()
	}
	in.revision, in.version = n.revision, version
	return in.best
}
