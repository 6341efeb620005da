package mines

import (
	"math/bits"
	"slices"

	"github.com/resonance/resonance/core/minefield"
)

// Point is how a run stood after one trial. Rates are over the last `window` trials, or over all
// while there are fewer, and count every vehicle.
type Point struct {
	Trial     int     `json:"trial"`
	Success   float64 `json:"success"`
	HitMine   float64 `json:"hit_mine"`
	OutOfTime float64 `json:"out_of_time"`
	Collision float64 `json:"collision"`
	Nodes     float64 `json:"nodes"`
	Epsilon   float64 `json:"epsilon"`
	// PathRatio is the moves of the successes over the fewest possible, or 0 with no success.
	PathRatio float64 `json:"path_ratio"`
	Steps     int     `json:"-"` // made so far, which is where to seek for the end of this trial
}

// tally counts what became of the vehicles in some trials.
type tally struct {
	outcomes      [minefield.Collision + 1]int
	moves, fewest int // of the successes
}

func (t *tally) add(other *tally, sign int) {
	for i := range t.outcomes {
		t.outcomes[i] += sign * other.outcomes[i]
	}
	t.moves, t.fewest = t.moves+sign*other.moves, t.fewest+sign*other.fewest
}

// score keeps the rates, and their history.
type score struct {
	latest  []tally // a ring of the last `window` trials
	sum     tally
	now     Point
	curve   history // starts with every trial
	windows history // starts with every `window` trials
}

func newScore(window int) score {
	return score{
		latest:  make([]tally, window),
		curve:   history{points: make([]Point, 0, 1024), every: 1, most: 1024, dense: true},
		windows: history{points: make([]Point, 0, 128), every: window, most: 8192},
	}
}

func (s *score) add(f *minefield.Field, epsilon, nodes float64) {
	t := &s.latest[f.Trial%len(s.latest)]
	s.sum.add(t, -1)
	*t = tally{}
	for i := range f.Vehicles {
		v := &f.Vehicles[i]
		if t.outcomes[v.Status]++; v.Status == minefield.Success {
			moves := len(v.Trail) - 1
			t.moves, t.fewest = t.moves+moves, t.fewest+fewestMoves(f, v, moves)
		}
	}
	s.sum.add(t, 1)

	count := float64(min(f.Trial+1, len(s.latest)) * len(f.Vehicles))
	rate := func(status minefield.Status) float64 { return float64(s.sum.outcomes[status]) / count }
	s.now = Point{
		Trial: f.Trial + 1, Steps: s.now.Steps + f.Steps, Nodes: nodes, Epsilon: epsilon,
		Success: rate(minefield.Success), HitMine: rate(minefield.HitMine),
		OutOfTime: rate(minefield.OutOfTime), Collision: rate(minefield.Collision),
		PathRatio: float64(s.sum.moves) / float64(max(1, s.sum.fewest)),
	}
	s.curve.add(s.now)
	s.windows.add(s.now)
}

// fewestMoves is never more than the moves made, even if mines were laid behind the vehicle.
func fewestMoves(f *minefield.Field, v *minefield.Vehicle, made int) int {
	if made > v.Distance(v.Trail[0]) {
		if fewest := f.ShortestPath(v.Trail[0], v.Cell); fewest > 0 {
			return min(fewest, made)
		}
	}
	return made
}

func (s score) clone() score {
	s.latest, s.curve.points, s.windows.points = slices.Clone(s.latest), slices.Clone(s.curve.points), slices.Clone(s.windows.points)
	return s
}

func (s *score) bytes() int { return 56*len(s.latest) + 72*(len(s.curve.points)+len(s.windows.points)) }

// history is a list of points that is thinned whenever it is full.
type history struct {
	points      []Point
	every, most int
	dense       bool
}

func (h *history) add(p Point) {
	if h.keeps(p) && len(h.points) == h.most {
		h.every *= 2
		h.points = slices.DeleteFunc(h.points, func(p Point) bool { return !h.keeps(p) })
	}
	if h.keeps(p) {
		h.points = append(h.points, p)
	}
}

// keeps spares the early trials of a dense history, which a logarithmic axis spreads out: the
// first 32, and then 16 for each doubling.
func (h *history) keeps(p Point) bool {
	if h.dense {
		return p.Trial&(min(h.every, 1<<max(0, bits.Len(uint(p.Trial))-5))-1) == 0
	}
	return p.Trial%h.every == 0
}

// upTo returns a copy of the points that ends with the given one.
func (h *history) upTo(now Point) []Point {
	points := append(make([]Point, 0, len(h.points)+1), h.points...)
	if now.Trial > 0 && !h.keeps(now) {
		points = append(points, now)
	}
	return points
}

// Rates returns how the run stood after the latest trial.
func (m *Model) Rates() Point { return m.score.now }

// Curve returns the learning curves: at most 1,024 points, at first one for every trial. Once they
// have been thinned, Rates may be a few trials ahead of the last.
func (m *Model) Curve() []Point { return m.score.curve.points }
