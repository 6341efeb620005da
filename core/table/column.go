package table

import (
	"math"
	"strings"
)

// MaxValues is the most different values that a column keeps as text, and so the most classes.
const MaxValues = 1000

// Column holds its cells both as numbers and, if they take few values, as text.
type Column struct {
	Name string
	// Numbers has NaN where a cell is not a number.
	Numbers []float64
	// Values lists the different texts in order of appearance, and Codes gives each cell's place in
	// that list. Both are nil past MaxValues.
	Values []string
	Codes  []uint16
	// Doubt says why the column cannot be used as numbers, though it is mostly made of them.
	Doubt error

	count    [forms]int
	first    [forms]sample
	doubtful []int32 // the rows of the forms eitherPoint and eitherComma; the latter as ^row
	seen     map[string]entry
}

type sample struct {
	row  int
	text string
}

type entry struct {
	number float64
	form   form
	code   uint16
}

// Numeric reports whether the column holds numbers, and at least as many of them as words.
func (c *Column) Numeric() bool {
	return c.numbers() > 0 && c.numbers() >= c.count[word]
}

// Empty reports whether no cell has a value.
func (c *Column) Empty() bool { return c.count[missing] == len(c.Numbers) }

func (c *Column) numbers() int { return len(c.Numbers) - c.count[word] - c.count[missing] }

func (c *Column) add(cell string) {
	e, ok := c.seen[cell]
	if !ok {
		e.number, e.form = parse(cell)
		c.remember(cell, &e)
	}
	row := len(c.Numbers)
	c.Numbers = append(c.Numbers, e.number)
	if c.seen != nil {
		c.Codes = append(c.Codes, e.code)
	}
	if c.count[e.form]++; c.count[e.form] == 1 {
		c.first[e.form] = sample{row, cell}
	}
	switch e.form {
	case eitherPoint:
		c.doubtful = append(c.doubtful, int32(row))
	case eitherComma:
		c.doubtful = append(c.doubtful, ^int32(row))
	}
}

func (c *Column) remember(cell string, e *entry) {
	switch {
	case c.seen == nil:
	case len(c.Values) == MaxValues:
		c.seen, c.Values, c.Codes = nil, nil, nil
	default:
		e.code = uint16(len(c.Values))
		c.seen[strings.Clone(cell)], c.Values = *e, append(c.Values, strings.Clone(tidy(cell)))
	}
}

// decimalMark returns the mark that the counted forms call for: 0 if none, '?' if both.
func decimalMark(count [forms]int) byte {
	switch {
	case count[point] > 0 && count[comma] > 0:
		return '?'
	case count[point] > 0:
		return '.'
	case count[comma] > 0:
		return ','
	}
	return 0
}

// settle reads the numbers that could go either way, now that the decimal mark is known or is
// known to be in doubt.
func (c *Column) settle(t *Table, mark byte) {
	for _, row := range c.doubtful {
		if row >= 0 && mark == ',' || row < 0 && mark == '.' {
			row = max(row, ^row)
			c.Numbers[row] = math.Round(1000 * c.Numbers[row])
		}
	}
	for _, f := range []form{eitherPoint, eitherComma} {
		if s := c.first[f]; c.count[f] > 0 && mark != '.' && mark != ',' {
			c.Doubt = t.Fault(s.row, c, "%.40q could have three decimals or be in thousands; set decimal to point or comma", s.text)
		}
	}
	if s := c.first[word]; c.count[word] > 0 {
		c.Doubt = t.Fault(s.row, c, "%.40q is not a finite number; mend it, empty it, or ignore the column", s.text)
	}
	c.seen, c.doubtful = nil, nil
}
