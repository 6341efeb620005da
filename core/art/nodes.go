package art

import "slices"

// Node is what a network knows of a node besides its weights. Times count the inputs learned.
type Node struct {
	ID       int  `json:"id"` // from 0 in order of birth; unlike the index it survives deletions
	Born     int  `json:"born"`
	LastUsed int  `json:"last_used"`
	Uses     int  `json:"uses"` // how many inputs it has learned
	Rule     bool `json:"rule,omitempty"`
	// Confidence starts at 0.5, and matters only to Erode.
	Confidence float64 `json:"confidence"`
}

// Len returns the number of committed nodes.
func (n *Network) Len() int { return len(n.nodes) }

// Full reports whether a new node would have to take the place of an old one.
func (n *Network) Full() bool { return len(n.nodes) >= n.config.Capacity }

// Clock returns how many inputs the network has learned.
func (n *Network) Clock() int { return n.clock }

// Node describes node j.
func (n *Network) Node(j int) Node { return n.nodes[j] }

// Weights returns node j's template for channel k. It is a view, not to be written to or kept.
// The weights of Uncommitted are all 1.
func (n *Network) Weights(j, k int) []float64 {
	if j == Uncommitted {
		return ones(n.layers[k].Size)
	}
	return slices.Clip(n.layers[k].template(j))
}

// Weight returns Weights(j, k)[i] for a committed node.
func (n *Network) Weight(j, k, i int) float64 { return n.layers[k].weights[j*n.layers[k].Size+i] }

// ID returns Node(j).ID.
func (n *Network) ID(j int) int { return n.nodes[j].ID }

// IsRule returns Node(j).Rule.
func (n *Network) IsRule(j int) bool { return n.nodes[j].Rule }

// Find returns the index of the node with the given ID, or Uncommitted if it is gone.
func (n *Network) Find(id int) int {
	return slices.IndexFunc(n.nodes, func(node Node) bool { return node.ID == id })
}

// Delete removes node j. The last node takes over its index.
func (n *Network) Delete(j int) {
	last := len(n.nodes) - 1
	n.rules = slices.DeleteFunc(n.rules, func(rule int) bool { return rule == j })
	if i := slices.Index(n.rules, last); i >= 0 {
		n.rules[i] = j
	}
	n.nodes[j] = n.nodes[last]
	n.nodes = n.nodes[:last]
	for k := range n.layers {
		l := &n.layers[k]
		copy(l.template(j), l.template(last))
		l.weights = l.weights[:last*l.Size]
		l.norms = l.norms[:last]
		if j < last {
			n.changed(j, k)
		}
		n.sieve.Changed(last, k)
	}
	n.reviseAll()
}

// Reinforce moves node j's confidence the given share of the way to 1.
func (n *Network) Reinforce(j int, rate float64) {
	n.nodes[j].Confidence = between(n.nodes[j].Confidence, 1, rate)
}

// Penalize takes the given share of node j's confidence away.
func (n *Network) Penalize(j int, rate float64) { n.nodes[j].Confidence *= 1 - rate }

// Erode penalizes every node, and deletes those that fall below the floor, rules excepted.
// It returns how many it deleted.
func (n *Network) Erode(rate, floor float64) (deleted int) {
	for j := range slices.Backward(n.nodes) {
		n.Penalize(j, rate)
		if n.nodes[j].Confidence < floor && !n.nodes[j].Rule {
			n.Delete(j)
			deleted++
		}
	}
	return deleted
}

// commit turns the uncommitted node into a new node, whose weights are all 1 until the caller has
// written them and called changed. It returns Uncommitted if the network is full of rules.
func (n *Network) commit() int {
	j := n.vacancy()
	if j == Uncommitted {
		return j
	}
	if j == len(n.nodes) {
		n.appendNode()
	}
	n.nodes[j] = Node{ID: n.made, Born: n.clock, LastUsed: n.clock, Confidence: 0.5}
	n.made++
	for k := range n.layers {
		w := n.layers[k].template(j)
		for i := range w {
			w[i] = 1
		}
	}
	return j
}

// Reserve makes room for so many more nodes, which makes adding thousands of them quicker.
func (n *Network) Reserve(nodes int) {
	n.nodes = slices.Grow(n.nodes, nodes)
	for k := range n.layers {
		l := &n.layers[k]
		l.weights = slices.Grow(l.weights, nodes*l.Size)
		l.norms = slices.Grow(l.norms, nodes)
	}
}

// appendNode makes room for one more node, and returns its index.
func (n *Network) appendNode() int {
	n.nodes = append(n.nodes, Node{})
	for k := range n.layers {
		l := &n.layers[k]
		l.weights = append(l.weights, make([]float64, l.Size)...)
		l.norms = append(l.norms, 0)
	}
	n.candidates.ranking = slices.Grow(n.candidates.ranking[:0], len(n.nodes)) // so that no search allocates
	return len(n.nodes) - 1
}

// vacancy returns the index for a new node: the next, or at capacity that of the least recently used.
func (n *Network) vacancy() int {
	if !n.Full() {
		return len(n.nodes)
	}
	oldest := Uncommitted
	time := n.clock + 1
	for j := range n.nodes {
		if node := &n.nodes[j]; node.LastUsed < time && !node.Rule {
			oldest = j
			time = node.LastUsed
		}
	}
	return oldest
}

// changed brings all that is derived from node j's weights for channel k up to date.
func (n *Network) changed(j, k int) {
	l := &n.layers[k]
	l.norms[j] = norm(l.template(j))
	n.sieve.Changed(j, k)
}
