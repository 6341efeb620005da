package classify

import (
	"math"

	"github.com/resonance/resonance/core/lab/dataset"
)

// projection is a set of rows, seen by two of its features.
type projection struct {
	set  *dataset.Set
	x, y int
}

// trend says what a feature that is not on show tends to be, given the two that are. Held at its
// mean instead, it would give places that are full of one class the tint of another.
type trend struct {
	mean           point
	slopeX, slopeY float64
}

// point is a row's place on the plane, and its value z of another feature.
type point struct{ x, y, z float64 }

func (t trend) at(x, y float64) float64 {
	z := t.mean.z + t.slopeX*(x-t.mean.x) + t.slopeY*(y-t.mean.y)
	switch { // min and max are slow in a browser
	case z < 0:
		return 0
	case z > 1:
		return 1
	}
	return z
}

// trends fits one for each feature, to a sample of the training rows.
func (p projection) trends() []trend {
	const mostRows, mostValues = 2000, 200_000
	rows := p.set.Train
	trends := make([]trend, len(p.set.Features))
	sample := max(1, min(mostRows, mostValues/len(trends)))
	var points []point
	for feature := range trends {
		points = points[:0]
		for i := 0; i < rows.Len(); i += 1 + rows.Len()/sample {
			row := rows.Row(i)
			if !math.IsNaN(row[p.x] + row[p.y] + row[feature]) {
				points = append(points, point{row[p.x], row[p.y], row[feature]})
			}
		}
		trends[feature] = fit(points)
	}
	return trends
}

// fit is least squares. With no points, it gives the middle.
func fit(points []point) (t trend) {
	if len(points) == 0 {
		return trend{mean: point{z: 0.5}}
	}
	share := 1 / float64(len(points))
	for _, p := range points {
		t.mean.x += share * p.x
		t.mean.y += share * p.y
		t.mean.z += share * p.z
	}
	const ridge = 1e-4 // keeps the slopes sane where x or y hardly varies, or both are one feature
	var xy, xz, yz float64
	xx := ridge
	yy := ridge
	for _, p := range points {
		x := p.x - t.mean.x
		y := p.y - t.mean.y
		z := p.z - t.mean.z
		xx += share * x * x
		yy += share * y * y
		xy += share * x * y
		xz += share * x * z
		yz += share * y * z
	}
	determinant := xx*yy - xy*xy
	t.slopeX = (xz*yy - yz*xy) / determinant
	t.slopeY = (yz*xx - xz*xy) / determinant
	return t
}
