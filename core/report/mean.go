package report

import (
	"math"

	"gonum.org/v1/gonum/mathext"
)

// Mean returns the mean of several runs' curves, as far as the shortest goes. With two runs or
// more it carries the 95% confidence band of that mean. The curves must share their X values.
func Mean(runs []Series) Series {
	mean := runs[0]
	for _, run := range runs {
		mean.X = mean.X[:min(len(mean.X), len(run.X))]
	}
	if len(runs) == 1 {
		return mean
	}
	n := float64(len(runs))
	t := studentsT(n - 1)
	mean.Y, mean.Low, mean.High = nil, nil, nil
	for i := range mean.X {
		var sum, squares float64
		for _, run := range runs {
			sum += run.Y[i]
		}
		y := sum / n
		for _, run := range runs {
			squares += (run.Y[i] - y) * (run.Y[i] - y)
		}
		margin := t * math.Sqrt(squares/(n-1)/n)
		mean.Y, mean.Low, mean.High = append(mean.Y, y), append(mean.Low, y-margin), append(mean.High, y+margin)
	}
	return mean
}

// studentsT returns the 97.5% quantile of Student's t. gonum's stat packages have it too, but they
// would bring all of LAPACK into the page.
func studentsT(degrees float64) float64 {
	return math.Sqrt(degrees * (1/mathext.InvRegIncBeta(degrees/2, 0.5, 0.05) - 1))
}
