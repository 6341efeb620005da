package plotfile

import (
	"math"
	"slices"
	"strconv"

	"golang.org/x/text/language"
	"golang.org/x/text/message"
	"golang.org/x/text/number"
	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg/draw"

	"github.com/resonance/resonance/core/report"
)

// tiny and its inverse bound what is drawn, so that no ratio of two values overflows.
const tiny = 1e-100

// setAxis styles an axis and, unless the report fixes its range, fits it to the values.
func setAxis(axis *plot.Axis, from report.Axis, values []float64) {
	axis.Label.Text, axis.Label.Padding, axis.Padding = plain(from.Label, longestText/2), 8, 0
	axis.Label.TextStyle.Font, axis.Label.TextStyle.Handler, axis.Label.TextStyle.Color = lettering(11, ink).Font, typesetter(), ink
	axis.Tick.Label.Font, axis.Tick.Label.Handler, axis.Tick.Label.Color = lettering(10, muted).Font, typesetter(), muted
	axis.LineStyle = draw.LineStyle{Color: muted, Width: 0.6}
	axis.Tick.LineStyle, axis.Tick.Length = axis.LineStyle, 4

	values = slices.DeleteFunc(values, func(x float64) bool { return !fits(x, from) })
	low, high := from.Min, from.Max
	if low >= high || !fits(low, from) {
		low, high = fit(values, from.Log)
	}
	axis.Min, axis.Max = low, high
	marks := evenTicks(low, high)
	if from.Log {
		axis.Scale = plot.LogScale{}
		if high/low >= 10 {
			marks = logTicks(low, high)
		}
	}
	var ticks plot.ConstantTicks
	for _, at := range marks {
		ticks = append(ticks, plot.Tick{Value: at, Label: tickLabel(at, from.Percent)})
	}
	axis.Tick.Marker = ticks
}

// fits reports whether a value has a place on the axis.
func fits(x float64, axis report.Axis) bool {
	return math.Abs(x) < 1/tiny && (x > tiny || !axis.Log)
}

// fit returns a range that holds the values, and ends on round numbers unless it is logarithmic.
func fit(values []float64, log bool) (low, high float64) {
	if len(values) == 0 {
		values = []float64{1}
	}
	low, high = slices.Min(values), slices.Max(values)
	if max(-low, high) <= tiny {
		return 0, 1
	}
	if high-low <= 1e-9*math.Abs(high) {
		low, high = low-math.Abs(low)/2, high+math.Abs(high)/2
	}
	if log {
		return low, high
	}
	step := tickStep(low, high)
	return math.Floor(low/step+1e-9) * step, math.Ceil(high/step-1e-9) * step
}

// tickStep returns 1, 2 or 5 times a power of ten, so as to part the range in at most eight.
func tickStep(low, high float64) float64 {
	power := math.Pow(10, math.Floor(math.Log10((high-low)/8)))
	for _, times := range []float64{1, 2, 5} {
		if (high-low)/(times*power) <= 8 {
			return times * power
		}
	}
	return 10 * power
}

func evenTicks(low, high float64) (ticks []float64) {
	step := tickStep(low, high)
	for i := math.Ceil(low/step - 1e-9); i <= high/step+1e-9 && len(ticks) < 20; i++ {
		ticks = append(ticks, min(max(i*step, low), high))
	}
	return ticks
}

func logTicks(low, high float64) (ticks []float64) {
	decades := math.Log10(high) - math.Log10(low)
	for exponent := math.Floor(math.Log10(low)); exponent <= math.Log10(high)+1e-9; exponent += math.Ceil(decades / 10) {
		for _, times := range []float64{1, 2, 5} {
			if at := times * math.Pow(10, exponent); at >= low && at <= high && (times == 1 || decades < 3) {
				ticks = append(ticks, at)
			}
		}
	}
	return ticks
}

func tickLabel(x float64, percent bool) string {
	unit := ""
	if percent {
		x, unit = 100*x, "%"
	}
	if x == 0 {
		return "0" + unit
	}
	if size := math.Abs(x); size < 1e-4 || size >= 1e9 {
		return strconv.FormatFloat(x, 'g', 6, 64) + unit
	}
	return message.NewPrinter(language.English).Sprint(number.Decimal(x, number.MaxFractionDigits(6))) + unit
}
