package games

import "github.com/resonance/resonance/core/report"

// Run holds the figures that a run of either learned game has.
type Run struct {
	Seed        uint64     `json:"seed"`
	Steps       int        `json:"steps"`
	Digest      string     `json:"digest"`
	StartValues [2]float64 `json:"start_values"` // V1 and V2
	Tried       int        `json:"tried"`        // distinct states and joint actions
	LastChange  int        `json:"last_change"`  // the last point of Changes with any change
	Changes     []Change   `json:"q_change"`

	checks []Check
}

func (m *Model) run() Run {
	return Run{
		Seed: m.seed, Steps: m.steps, Digest: m.Digest(), StartValues: m.Now().Values, Tried: m.CountTried(),
		LastChange: m.lastChanged, Changes: append([]Change{}, m.Changes()...), checks: m.Checks(),
	}
}

// change returns the latest point of the Q-change curve, or 0 before the first.
func (r Run) change() float64 {
	if len(r.Changes) == 0 {
		return 0
	}
	return r.Changes[len(r.Changes)-1].Distance
}

// curve returns the mean, over runs, of the points that each run has.
func curve[R, Point any](look report.Series, runs []R, points func(R) []Point, xy func(Point) (int, float64)) report.Series {
	each := make([]report.Series, len(runs))
	for i, run := range runs {
		each[i] = look
		for _, point := range points(run) {
			x, y := xy(point)
			each[i].X, each[i].Y = append(each[i].X, float64(x)), append(each[i].Y, y)
		}
	}
	return report.Mean(each)
}

// mean is taken about the first run, so that runs which agree give exactly their common value.
func mean[R any](runs []R, figure func(R) float64) float64 {
	first, excess := figure(runs[0]), 0.0
	for _, run := range runs {
		excess += figure(run) - first
	}
	return first + excess/float64(len(runs))
}

func meanPair[R any](runs []R, pair func(R) [2]float64) (means [2]float64) {
	for i := range means {
		means[i] = mean(runs, func(r R) float64 { return pair(r)[i] })
	}
	return means
}
