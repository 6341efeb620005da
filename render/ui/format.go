package ui

import (
	"math"
	"strconv"
	"strings"

	"github.com/resonance/resonance/core/report"
)

// noValue is shown where a number is not known. NaN never reaches the screen.
const noValue = "–"

// Count returns a whole number with its thousands marked: 12,345.
func Count(n int) string { return report.Count(n) }

// Counted returns a count with its noun: 3 nodes.
func Counted(n int, noun string) string { return report.Counted(n, noun) }

// Percent returns a fraction as a whole percentage.
func Percent(share float64) string {
	if math.IsNaN(share) {
		return noValue
	}
	return Fixed(100*share, 0) + "%"
}

// Fixed returns a number with the given count of decimals.
func Fixed(x float64, decimals int) string {
	if math.IsNaN(x) || math.IsInf(x, 0) {
		return noValue
	}
	digits := strconv.FormatFloat(math.Abs(x), 'f', decimals, 64)
	if x < 0 && strings.Trim(digits, "0.") != "" {
		return "−" + digits
	}
	return digits
}

// Fine is Fixed, but writes a number that is too small for the decimals with an exponent: 2.1e-8.
func Fine(x float64, decimals int) string {
	if fixed := Fixed(x, decimals); x == 0 || strings.Trim(fixed, "0.") != "" {
		return fixed
	}
	digits := strings.Replace(strconv.FormatFloat(math.Abs(x), 'e', 1, 64), "e-0", "e-", 1)
	if x < 0 {
		return "−" + digits
	}
	return digits
}

// Number returns a number of any size briefly, to about three digits: 0.35, 12.5, 1,200, 1e-09.
func Number(x float64) string {
	switch size := math.Abs(x); {
	case math.IsNaN(x) || math.IsInf(x, 0):
		return noValue
	case size >= 100 && size < 1e12:
		return Count(int(math.Round(x)))
	case size >= 1e-6 && size < 100:
		rounded, _ := strconv.ParseFloat(strconv.FormatFloat(size, 'g', 3, 64), 64)
		return strings.Replace(strconv.FormatFloat(math.Copysign(rounded, x), 'f', -1, 64), "-", "−", 1)
	case size == 0:
		return "0"
	default:
		return strconv.FormatFloat(x, 'g', 3, 64)
	}
}
