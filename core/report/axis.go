package report

import (
	"math"
	"strconv"
	"strings"
)

// tiny and its inverse bound what is drawn, so that no ratio of two values overflows.
const tiny = 1e-100

// Axis spans Min to Max, or fits the data when the two are equal.
type Axis struct {
	Label    string
	Min, Max float64
	Log      bool
	Percent  bool     // its values are fractions, shown as percentages
	Names    []string // if set, the axis is a row of named places, at 1, 2 and so on
}

// Holds reports whether a value can be drawn on the axis: NaN cannot, nor 0 on a logarithmic one.
func (a Axis) Holds(value float64) bool {
	return math.Abs(value) < 1/tiny && (value > tiny || !a.Log)
}

// Fitted returns the axis with a range that can be drawn: its own, or else that of the values.
func (a Axis) Fitted(values ...[]float64) Axis {
	if a.Names != nil {
		a.Log = false
		a.Min = 0.5
		a.Max = float64(len(a.Names)) + 0.5
		return a
	}
	if a.Min == a.Max {
		a.Min, a.Max = a.extent(values)
	}
	if !a.Holds(a.Max) {
		a.Max = 1
	}
	if !a.Holds(a.Min) {
		a.Min = min(1, a.Max/10)
	}
	if max(-a.Min, a.Max) <= tiny {
		a.Min = 0
		a.Max = 1
	}
	if a.Max-a.Min <= 1e-9*math.Abs(a.Max) {
		a.Max = a.Min + math.Abs(a.Min)/2
		a.Min -= math.Abs(a.Min) / 2
	}
	return a
}

func (a Axis) extent(lists [][]float64) (low, high float64) {
	low = math.Inf(1)
	high = math.Inf(-1)
	for _, list := range lists {
		for _, value := range list {
			if value < low && a.Holds(value) {
				low = value
			}
			if value > high && a.Holds(value) {
				high = value
			}
		}
	}
	if low > high {
		return 0, 1
	}
	return low, high
}

// FromZero returns a fitted axis that starts at 0, if its values come near enough to that.
func (a Axis) FromZero() Axis {
	if !a.Log && a.Names == nil && a.Min > 0 && a.Min < a.Max/2 {
		a.Min = 0
	}
	return a
}

// Rounded returns a fitted axis widened to end on round numbers.
func (a Axis) Rounded() Axis {
	if a.Log || a.Names != nil {
		return a
	}
	step := RoundStep((a.Max - a.Min) / 5)
	a.Min = step * math.Floor(a.Min/step+1e-9)
	a.Max = step * math.Ceil(a.Max/step-1e-9)
	return a
}

// Share returns how far along a fitted axis a value lies. One far outside is pulled closer.
func (a Axis) Share(value float64) float64 {
	if a.Log {
		return math.Log(max(value, a.Min)/a.Min) / math.Log(a.Max/a.Min)
	}
	const farthest = 10
	share := (value - a.Min) / (a.Max - a.Min)
	if math.Abs(share) > farthest { // the built-in min and max are slow in a browser
		return math.Copysign(farthest, share)
	}
	return share
}

// Value is the inverse of Share.
func (a Axis) Value(share float64) float64 {
	if a.Log {
		return a.Min * math.Pow(a.Max/a.Min, share)
	}
	return a.Min + share*(a.Max-a.Min)
}

// Format returns a value as it reads on the axis, to so many significant digits: 35%, 0.25, 12,000.
func (a Axis) Format(value float64, digits int) string {
	if math.IsNaN(value) || math.IsInf(value, 0) {
		return "–"
	}
	if place := int(math.Round(value)); place >= 1 && place <= len(a.Names) {
		return a.Names[place-1]
	}
	if a.Percent {
		return readable(100*value, digits) + "%"
	}
	return readable(value, digits)
}

// readable rounds only what follows the decimal point, and marks the thousands.
func readable(x float64, digits int) string {
	size := math.Abs(x)
	if size == 0 {
		return "0"
	}
	if x < 0 {
		return "−" + readable(size, digits)
	}
	if size < 1e-4 || size >= 1e12 {
		return strings.NewReplacer("e-0", "e-", "e+", "e").Replace(strconv.FormatFloat(size, 'g', digits, 64))
	}
	decimals := max(0, digits-1-int(math.Floor(math.Log10(size))))
	whole, fraction, _ := strings.Cut(strconv.FormatFloat(size, 'f', decimals, 64), ".")
	for at := len(whole) - 3; at > 0; at -= 3 {
		whole = whole[:at] + "," + whole[at:]
	}
	return strings.TrimSuffix(whole+"."+strings.TrimRight(fraction, "0"), ".")
}
