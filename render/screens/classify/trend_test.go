package classify

import (
	"math"
	"testing"
)

func TestATrendFollowsThePoints(t *testing.T) {
	for name, c := range map[string]struct {
		points []point
		at     point
	}{
		"a tilted plane":       {[]point{{0, 0, 0.2}, {1, 0, 0.8}, {0, 1, 0.1}, {1, 1, 0.7}}, point{0.5, 0, 0.5}},
		"never past the range": {[]point{{0, 0, 0}, {0.5, 0, 1}, {0, 1, 0}}, point{1, 0, 1}},
		"one feature twice":    {[]point{{0, 0, 0}, {1, 1, 1}}, point{0.25, 0.25, 0.25}},
		"a single point":       {[]point{{0.3, 0.3, 0.9}}, point{1, 0, 0.9}},
		"no points":            {nil, point{1, 0, 0.5}},
	} {
		if got := fit(c.points).at(c.at.x, c.at.y); !(math.Abs(got-c.at.z) < 0.001) {
			t.Errorf("%s: got %v, want %v", name, got, c.at.z)
		}
	}
}
