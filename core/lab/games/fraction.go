package games

import (
	"math"
	"math/big"
	"strconv"
)

// Fraction writes x as a fraction such as 3/7, or to 12 digits if no simple fraction matches it.
func Fraction(x float64) string { return tidy([]float64{x})[0] }

// tidy moves each number onto the simple fraction that it is within rounding of, if there is one,
// and returns the numbers as text.
func tidy(numbers []float64) []string {
	texts := make([]string, len(numbers))
	for i, x := range numbers {
		if f, ok := fraction(x); ok {
			numbers[i], _ = f.Float64()
			texts[i] = f.RatString()
		} else {
			texts[i] = strconv.FormatFloat(x, 'g', 12, 64)
		}
	}
	return texts
}

// fraction looks among the convergents of x's continued fraction for one that matches 13 digits.
func fraction(x float64) (*big.Rat, bool) {
	const mostDenominator = 10_000
	rest, previous, present := x, [2]float64{0, 1}, [2]float64{1, 0} // numerator and denominator
	for {
		whole := math.Floor(rest)
		previous, present = present, [2]float64{float64(whole*present[0]) + previous[0], float64(whole*present[1]) + previous[1]}
		if !(present[1] <= mostDenominator) {
			return nil, false
		}
		if math.Abs(present[0]/present[1]-x) <= 1e-13*max(1, math.Abs(x)) {
			return big.NewRat(int64(present[0]), int64(present[1])), true
		}
		rest = 1 / (rest - whole)
	}
}
