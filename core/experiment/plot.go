package experiment

import (
	"math"
	"slices"
	"strconv"

	"github.com/resonance/resonance/core/report"
)

var patterns = [...]report.Style{report.Line, report.Dashed, report.Dotted}

// Plot draws the named curves of every variant together, each as a mean with its band. With no
// names it takes the lab's first curve, or all of them if there is one variant. Where a lab plots
// a cloud of points, which cannot be laid over another, it is the FigurePlot of the first figure.
func (e *Experiment) Plot(curves ...string) report.Plot {
	var all report.Plot
	for i, v := range e.variants {
		r := e.Report(i)
		if r == nil {
			continue
		}
		own := r.Plot()
		if len(e.variants) == 1 {
			return own.Only(curves...)
		}
		first := slices.IndexFunc(own.Series, func(s report.Series) bool { return s.Style != report.Ghost })
		if first < 0 || own.Series[first].Style == report.Points {
			if figures := r.Figures(); len(figures) > 0 {
				return e.FigurePlot(figures[0].Name)
			}
			continue
		}
		if all.Series == nil {
			all = report.Plot{Title: own.Title, X: own.X, Y: own.Y, Guides: own.Guides}
		}
		all.X, all.Y = cover(all.X, own.X), cover(all.Y, own.Y)
		chosen := own.Series[first : first+1]
		if len(curves) > 0 {
			chosen = own.Only(curves...).Series
		}
		if len(chosen) == 1 && len(own.Series) > 1 {
			all.Y.Label = chosen[0].Name // the legend names the variants instead
		}
		if all.Title != own.Title { // it names something that the variants do not share
			all.Title = all.Y.Label + " by " + all.X.Label
		}
		for c, s := range chosen {
			if len(curves) > 1 {
				s.Name, s.Color, s.Style = v.Name+": "+s.Name, c, patterns[i%len(patterns)]
			} else {
				s.Name, s.Color, s.Style = v.Name, i, patterns[i%len(patterns)]
			}
			s.Color %= len(report.Palette)
			all.Series = append(all.Series, s)
		}
	}
	return all
}

// cover returns an axis on which the data of both fit.
func cover(a, b report.Axis) report.Axis {
	if a.Min == a.Max || b.Min == b.Max {
		a.Min, a.Max = 0, 0
	} else {
		a.Min, a.Max = min(a.Min, b.Min), max(a.Max, b.Max)
	}
	return a
}

// FigurePlot draws one headline figure, with its band, against the swept setting. Variants that
// are not a sweep of numbers stand in a row, as labelled points.
func (e *Experiment) FigurePlot(figure string) report.Plot {
	places, numeric := make([]float64, len(e.variants)), e.swept() != ""
	for i, v := range e.variants {
		var err error
		places[i], err = strconv.ParseFloat(v.Value, 64)
		numeric = numeric && err == nil
	}
	curve := report.Series{Name: figure}
	for i, v := range e.variants {
		var runs []report.Series
		for _, run := range e.Runs(i) {
			if y := valueOf(run.Figures(), figure); !math.IsNaN(y) {
				runs = append(runs, report.Series{X: []float64{0}, Y: []float64{y}})
			}
		}
		if runs == nil {
			continue
		}
		mean := report.Mean(runs)
		if mean.Low == nil {
			mean.Low, mean.High = mean.Y, mean.Y
		}
		if !numeric {
			places[i], curve.Style, curve.Labels = float64(i+1), report.Points, append(curve.Labels, e.label(v))
		}
		at, _ := slices.BinarySearch(curve.X, places[i])
		curve.X, curve.Y = slices.Insert(curve.X, at, places[i]), slices.Insert(curve.Y, at, mean.Y[0])
		curve.Low, curve.High = slices.Insert(curve.Low, at, mean.Low[0]), slices.Insert(curve.High, at, mean.High[0])
	}
	return report.Plot{
		Title: figure + " by " + e.heading(), X: report.Axis{Label: e.heading()}, Y: report.Axis{Label: figure},
		Series: []report.Series{curve},
	}
}
