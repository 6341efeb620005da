// Package rules holds sample rules for the minefield. Those of table2.rules are from table 2 of Tan,
// Carpenter and Grossberg, "Intelligence Through Interaction" (2007). The others are under the
// project's licence.
package rules

import _ "embed"

var (
	// Table2 is the paper's three rules.
	//
	//go:embed table2.rules
	Table2 string

	// Ten is enough to cross almost every field with no learning at all.
	//
	//go:embed ten.rules
	Ten string

	// Wrong is bad advice, for experience to correct.
	//
	//go:embed wrong.rules
	Wrong string
)

// Sample is a text of rules, with the words for it in a menu.
type Sample struct{ Name, Label, Text string }

// Samples lists them all.
var Samples = []Sample{
	{"ten", "Ten good rules", Ten},
	{"table2", "The paper's table 2", Table2},
	{"wrong", "One wrong rule", Wrong},
}
