package ui

// In a browser, min and max of floats are calls, which cost many times what comparing does. These
// two take their place in what runs for every shape. Where either is NaN, they return b.

func lesser(a, b float64) float64 {
	if a < b {
		return a
	}
	return b
}

func greater(a, b float64) float64 {
	if a > b {
		return a
	}
	return b
}
