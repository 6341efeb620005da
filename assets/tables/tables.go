// Package tables holds three classic tables as CSV. README.md gives their credit and licence.
package tables

import _ "embed" // for the tables

// Each table has a header, and a last column named label.
var (
	//go:embed iris.csv
	Iris string
	//go:embed wine.csv
	Wine string
	//go:embed digits.csv
	Digits string
)
