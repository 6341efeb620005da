package art

import "github.com/resonance/resonance/core/internal/sieve"

// This file is all that the search knows of speed. It gives the same winners as working out
// Equation 1 for every node would, but does so only for the few that the sieve proposes.

// nobody loses to every node.
var nobody = contender{Uncommitted, -1}

// keepUp holds the competition again, if the input or the network has changed.
func (in *Input) keepUp() {
	if in.revision != in.net.revision {
		in.compete()
	}
}

// winner returns the node with the highest T in the last competition, rules aside.
func (in *Input) winner(withUncommitted bool) int {
	if withUncommitted && in.best.t < in.uncommitted {
		return Uncommitted
	}
	return in.best.node
}

func (in *Input) compete() {
	n := in.net
	if in.revision+1 == n.revision && n.revised != in.best.node {
		// No other node has changed. The winner's T may be only a lower bound, which mostly will do.
		if in.atMost(n.revised) >= in.best.t && in.better(in.best, n.revised) != in.best {
			in.best = in.better(in.better(nobody, in.best.node), n.revised)
		}
	} else {
		in.uncommitted = in.uncommittedChoice()
		n.sieve.Open(in.coarse)
		in.best = in.bestOf(n.sieve.Propose())
	}
	in.revision = n.revision
}

// atMost returns a number that node j's T is certainly below. It spares the first channel, which
// tends to be the widest, by taking I ∧ w to be w there.
func (in *Input) atMost(j int) float64 {
	t := tolerance
	for i, k := range in.net.choosing {
		f := in.fields[k]
		most := f.layer.norms[j]
		if i > 0 {
			most = overlap(f.values, f.layer.template(j))
		}
		t += f.layer.term(most, f.layer.norms[j])
	}
	return t
}

// ceiling returns node j's T for an input inside its box, where I ∧ w is w. No input gives it more.
func (n *Network) ceiling(j int) (t float64) {
	for k := range n.layers {
		l := &n.layers[k]
		t += l.term(l.norms[j], l.norms[j])
	}
	return t
}

// bestOf returns the candidate with the highest T. A lone one that is sure to beat the uncommitted
// node comes back with a lower bound in place of its T.
func (in *Input) bestOf(proposed []sieve.Candidate) contender {
	if len(proposed) == 1 {
		if t := in.net.sieve.AtLeast(proposed[0]); t > in.uncommitted {
			return contender{proposed[0].Node, t}
		}
	}
	return in.bestOfSeveral(proposed)
}

// bestOfSeveral begins with the narrowest candidate. If its box holds the input, as it mostly does,
// then its T is above the others' ceilings.
func (in *Input) bestOfSeveral(proposed []sieve.Candidate) contender {
	n := in.net
	norms := n.layers[0].norms
	narrowest := Uncommitted
	for _, c := range proposed {
		if c.Node != Uncommitted && (narrowest == Uncommitted || norms[c.Node] > norms[narrowest]) {
			narrowest = c.Node
		}
	}
	best := in.better(nobody, narrowest)
	for _, c := range proposed {
		if c.Node != narrowest && c.Node != Uncommitted && n.sieve.AtMost(c) >= best.t && n.ceiling(c.Node) >= best.t {
			best = in.better(best, c.Node)
		}
	}
	return best
}

// better returns best, or node j if that competes and beats it.
func (in *Input) better(best contender, j int) contender {
	if j == Uncommitted || j >= in.net.Len() || in.net.IsRule(j) {
		return best
	}
	if rival := (contender{j, in.choice(j)}); rival.beats(best) {
		return rival
	}
	return best
}

// mostSifts is how many resets a search takes before one full ranking is cheaper than the sieve.
const mostSifts = 24

// candidates hands a search its winners in falling order of T.
type candidates struct {
	in      *Input
	resets  int
	ranked  bool
	ranking ranking // those not yet tried, once ranked
}

// candidates opens a competition. Unless all are asked for, it may leave out nodes whose reset
// would change nothing.
func (in *Input) candidates(all bool) *candidates {
	c := &in.net.candidates
	c.in = in
	c.resets = 0
	c.ranked = false
	in.keepUp()
	if all {
		c.rank(func(int) bool { return false })
	}
	return c
}

// winner returns the node with the highest T among those that have not been reset.
func (c *candidates) winner() int {
	best := nobody
	switch {
	case c.ranked && len(c.ranking) > 0:
		best = c.ranking[0]
	case !c.ranked && c.resets == 0:
		return c.in.winner(true)
	case !c.ranked:
		best = c.in.bestOf(c.in.net.sieve.Propose())
	}
	if best.t < c.in.uncommitted {
		return Uncommitted
	}
	return best.node
}

// reset takes the winner j out of the competition, after which the vigilance may have been raised.
func (c *candidates) reset(j int, raised bool) {
	if c.ranked {
		c.ranking.dropBest()
		return
	}
	n := c.in.net
	c.resets++
	if c.resets == 1 {
		n.sieve.Open(c.in.coarse)
	}
	n.sieve.Exclude(j)
	if c.resets == 1 || raised {
		for _, k := range n.choosing {
			least := n.vigilance.leastMatchThatMatters(k) - 2*tolerance
			n.sieve.ExcludeBelow(c.in.coarse[k], least*c.in.fields[k].knownNorm)
		}
	}
	if c.resets == mostSifts {
		c.rank(n.sieve.Excluded)
	}
}

// leastMatchThatMatters returns a match in channel k below which a node can neither resonate, nor
// be overwritten, nor raise vigilance. It is 0 if another channel could do the last two.
func (v *vigilance) leastMatchThatMatters(k int) float64 {
	n := v.net
	for other := range n.layers {
		if l := &n.layers[other]; other != k && (l.Tracked || l.Overwrite && !n.layers[k].Overwrite) {
			return 0
		}
	}
	if n.layers[k].Tracked {
		return v.rho[k] - n.config.TrackingStep
	}
	return v.rho[k]
}

func (c *candidates) rank(excluded func(j int) bool) {
	c.ranked = true
	c.ranking = c.ranking[:0]
	for j := range c.in.net.Len() {
		if !c.in.net.IsRule(j) && !excluded(j) {
			c.ranking = append(c.ranking, contender{j, c.in.choice(j)})
		}
	}
	c.ranking.order()
}

// revise notes that node j alone has changed in a way that can alter a competition.
func (n *Network) revise(j int) {
	n.revision++
	n.revised = j
}

// reviseAll makes every Input hold its competition again.
func (n *Network) reviseAll() { n.revision += 2 }
