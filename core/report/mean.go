package report

import (
	"math"

	"gonum.org/v1/gonum/stat"
	"gonum.org/v1/gonum/stat/distuv"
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
	t := distuv.StudentsT{Sigma: 1, Nu: n - 1}.Quantile(0.975)
	mean.Y, mean.Low, mean.High = nil, nil, nil
	sample := make([]float64, len(runs))
	for i := range mean.X {
		for r, run := range runs {
			sample[r] = run.Y[i]
		}
		y, deviation := stat.MeanStdDev(sample, nil)
		margin := t * deviation / math.Sqrt(n)
		mean.Y, mean.Low, mean.High = append(mean.Y, y), append(mean.Low, y-margin), append(mean.High, y+margin)
	}
	return mean
}
