package table

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
)

// The layout is worked out from the top of the text.
const sampleRows, sampleBytes = 100, 1 << 18

// layout says where in the text the table is.
type layout struct {
	separator rune
	width     int
	header    record // without cells if there is none
	start     int    // the line of the first row of data
	skipped   []record
}

type record struct {
	line  int
	cells []string
}

var errNoRows = errors.New("the table has no rows of data")

func findLayout(text string, o Options) (layout, error) {
	l := layout{separator: o.Separator}
	if l.separator == 0 {
		l.separator = findSeparator(text)
	}
	rows, err := top(text, l.separator)
	if len(rows) == 0 {
		return l, cmp.Or(err, errNoRows)
	}
	l.width, _ = usualWidth(rows)
	header, start := findHeader(rows, l.width, o.Header)
	if start == len(rows) {
		return l, cmp.Or(err, errNoRows)
	}
	l.start, l.skipped = rows[start].line, slices.Clone(rows[:start])
	if header >= 0 {
		l.header, l.skipped = rows[header], slices.Delete(l.skipped, header, header+1)
		if l.width = max(l.width, extent(l.header.cells)); len(l.header.cells) < extent(rows[start].cells) {
			return l, fmt.Errorf("row %d has %d cells, but the header in row %d names %d columns; name every column, or set separator",
				l.start, extent(rows[start].cells), l.header.line, len(l.header.cells))
		}
	}
	return l, nil
}

func top(text string, separator rune) (rows []record, err error) {
	s := newScanner(text, separator)
	for len(rows) < sampleRows && (len(rows) < 10 || s.csv.InputOffset() < sampleBytes) && s.scan() {
		rows = append(rows, record{s.line, slices.Clone(s.cells)})
	}
	return rows, s.err
}

// usualWidth returns the commonest number of cells in a row, and how many rows have it.
func usualWidth(rows []record) (width, count int) {
	counts := map[int]int{}
	for _, r := range rows {
		n := len(r.cells)
		if counts[n]++; counts[n] > count || counts[n] == count && n > width {
			width, count = n, counts[n]
		}
	}
	return width, count
}

// findSeparator returns the separator that cuts the most rows to one width. The comma loses a tie,
// since it may be a decimal mark, and spaces count only if nothing else parts the numbers.
func findSeparator(text string) rune {
	best, most := ',', 0
	for _, separator := range "\t;|, " {
		rows, _ := top(text, separator)
		width, count := usualWidth(rows)
		if separator == ' ' && (most > 0 || !slices.Contains(numericColumns(rows, width), true)) {
			break
		}
		if width > 1 && count > most {
			best, most = separator, count
		}
	}
	return best
}

// numericColumns says which columns hold mostly numbers in the lower half of the rows.
func numericColumns(rows []record, width int) []bool {
	numeric := make([]bool, width)
	for i := range numeric {
		lead := 0
		for _, r := range rows[len(rows)/2:] {
			if i < len(r.cells) {
				if _, f := parse(r.cells[i]); f.isNumber() {
					lead += 2
				} else if f == word {
					lead--
				}
			}
		}
		numeric[i] = lead > 0
	}
	return numeric
}
