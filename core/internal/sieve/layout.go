package sieve

import "slices"

// layout says which lane holds each node. In a network whose second channel has a single 1,
// as FALCON's action does, the nodes are shelved by where that 1 is. An input with a single 1 there
// then seldom needs a look at any shelf but its own.
type layout struct {
	laneOf  []int // by node
	nodeAt  []int // by lane, or vacant
	shelves int   // one for each place of the 1, and a last for all other nodes
	// Shelf i has the blocks from starts[i] up to starts[i+1].
	starts [mostShelves + 1]int
	sizes  [mostShelves]int // in nodes
}

const (
	vacant      = -1
	mostShelves = 9
	// These are the sizes of network from which shelves save more than their gaps cost. With a third
	// channel they settle fewer competitions.
	fewestShelved          = 32
	fewestShelvedWithThree = 256
)

// blocksNeeded returns enough blocks for any way of shelving so many nodes.
func blocksNeeded(nodes int) int { return blocksFor(nodes) + mostShelves }

// blocks returns how many are in use.
func (l *layout) blocks() int { return l.starts[l.shelves] }

// allShelved reports whether there are shelves, and every node has a single 1 to be shelved by.
func (l *layout) allShelved() bool { return l.shelves > 1 && l.sizes[l.shelves-1] == 0 }

func (s *Sieve) shelvesWanted() int {
	switch {
	case len(s.choosing) < 2, s.layers[s.choosing[1]].Size >= mostShelves:
		return 1
	case s.count < fewestShelved, len(s.choosing) > 2 && s.count < fewestShelvedWithThree:
		return 1
	}
	return s.layers[s.choosing[1]].Size + 1
}

// shelfFor returns the shelf that goes with a vector of the second channel.
func (l *layout) shelfFor(vector []float64) int {
	if i := slices.Index(vector, 1); i >= 0 && sum(vector) == 1 {
		return i
	}
	return l.shelves - 1
}

func (s *Sieve) shelfOfNode(j int) int {
	switch {
	case s.shelves == 1 || s.nodes.IsRule(j): // a rule does not compete, so any shelf will do
		return 0
	default:
		return s.shelfFor(s.nodes.Weights(j, s.choosing[1]))
	}
}

func (l *layout) shelfOfLane(lane int) (shelf int) {
	for lane/lanes >= l.starts[shelf+1] {
		shelf++
	}
	return shelf
}

// layOut gives every node a lane afresh.
func (s *Sieve) layOut() {
	s.shelves = s.shelvesWanted()
	clear(s.sizes[:])
	for j := range s.count {
		s.sizes[s.shelfOfNode(j)]++
	}
	var next [mostShelves]int
	for shelf, size := range s.sizes[:s.shelves] {
		next[shelf] = s.starts[shelf] * lanes
		s.starts[shelf+1] = s.starts[shelf] + blocksFor(size)
	}
	for i := range s.nodeAt {
		s.nodeAt[i] = vacant
		s.laneOf[i] = vacant
	}
	for j := range s.count {
		shelf := s.shelfOfNode(j)
		s.laneOf[j] = next[shelf]
		s.nodeAt[next[shelf]] = j
		next[shelf]++
	}
}

// vacate takes a node out of its lane, if it has one.
func (s *Sieve) vacate(j int) {
	lane := s.laneOf[j]
	if lane == vacant {
		return
	}
	for _, k := range s.choosing {
		s.layers[k].setGain(lane, 0)
	}
	s.sizes[s.shelfOfLane(lane)]--
	s.nodeAt[lane] = vacant
	s.laneOf[j] = vacant
}

// shelve moves a node to the shelf that it belongs on, and reports whether there was room.
func (s *Sieve) shelve(j int) bool {
	shelf := s.shelfOfNode(j)
	moved := s.laneOf[j] != vacant
	if moved && s.shelfOfLane(s.laneOf[j]) == shelf {
		return true
	}
	s.vacate(j)
	// Lanes fill from the front, so the first free one is nearly always just after the shelf's nodes.
	first := s.starts[shelf] * lanes
	lane := first + s.sizes[shelf]
	switch full := lane == s.starts[shelf+1]*lanes; {
	case full && s.blocks() == s.room: // deletions have left gaps on other shelves
		return false
	case full:
		s.widen(shelf)
	case s.nodeAt[lane] != vacant:
		lane = first + slices.Index(s.nodeAt[first:], vacant)
	}
	s.laneOf[j] = lane
	s.nodeAt[lane] = j
	s.sizes[shelf]++
	if moved { // a new node's channels are all among the changes anyway
		for _, k := range s.choosing {
			s.coarsen(j, k)
		}
	}
	return true
}

// widen puts a vacant block at the end of a shelf, and moves the later shelves along.
func (s *Sieve) widen(shelf int) {
	at := s.starts[shelf+1]
	end := s.blocks()
	for later := shelf + 1; later <= s.shelves; later++ {
		s.starts[later]++
	}
	for lane := end*lanes - 1; lane >= at*lanes; lane-- {
		if j := s.nodeAt[lane]; j != vacant {
			s.nodeAt[lane] = vacant
			s.nodeAt[lane+lanes] = j
			s.laneOf[j] = lane + lanes
		}
	}
	for _, k := range s.choosing {
		l := &s.layers[k]
		stride := l.Size + 1
		copy(l.rows[(at+1)*stride:], l.rows[at*stride:end*stride])
		clear(l.rows[at*stride:][:stride])
		for _, f := range l.fields {
			f.markStale(at)
			f.markStale(end)
		}
	}
}
