package table

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// cellsAtOnce is how much Next reads: a millisecond's worth, or a few in a browser.
const cellsAtOnce = 8192

// Reader reads a table a piece at a time, so that its caller can show progress and give up.
type Reader struct {
	table   *Table
	layout  layout
	decimal byte
	scanner *scanner
	footer  []record // rows that are an error if more data follows them
	done    bool
	err     error
}

// NewReader finds where the table is in the text, and checks its size.
func NewReader(text string, o Options) *Reader {
	r := &Reader{decimal: o.Decimal}
	r.err = r.open(text, o)
	return r
}

func (r *Reader) open(text string, o Options) (err error) {
	if len(text) > MaxBytes {
		return fmt.Errorf("the table has %d bytes, and the most is %d", len(text), MaxBytes)
	}
	text = withNewlines(strings.TrimPrefix(text, "\ufeff"))
	for line := range strings.Lines(text[:min(len(text), sampleBytes)]) {
		if n := max(strings.Count(line, ","), strings.Count(line, ";"), strings.Count(line, "\t"), strings.Count(line, " ")); n > 10*MaxColumns {
			return fmt.Errorf("the table has over %d columns, and the most is %d", n, MaxColumns)
		}
	}
	if r.layout, err = findLayout(text, o); err != nil {
		return err
	}
	rows, width := countLines(strings.TrimSpace(text))+1-r.layout.start, r.layout.width
	switch {
	case width > MaxColumns:
		return fmt.Errorf("the table has %d columns, and the most is %d", width, MaxColumns)
	case rows > MaxRows:
		return fmt.Errorf("the table has %d rows, and the most is %d", rows, MaxRows)
	case rows*width > MaxCells:
		return fmt.Errorf("the table has %d cells, and the most is %d", rows*width, MaxCells)
	}
	r.scanner = newScanner(text, r.layout.separator)
	r.table = &Table{Named: r.layout.header.cells != nil, Lines: make([]int32, 0, max(rows, 0)), text: text, separator: r.layout.separator}
	for _, name := range columnNames(r.layout.header.cells, width) {
		r.table.Columns = append(r.table.Columns, &Column{Name: name, Numbers: make([]float64, 0, max(rows, 0)), seen: map[string]entry{}})
	}
	return nil
}

// Next reads some more rows, and reports whether any are left.
func (r *Reader) Next() bool {
	for cells := 0; cells < cellsAtOnce && r.err == nil && !r.done; cells += r.layout.width {
		if r.done = !r.scanner.scan(); r.done {
			r.err = cmp.Or(r.scanner.err, r.finish())
		} else if r.scanner.line >= r.layout.start {
			r.err = r.add(record{r.scanner.line, r.scanner.cells})
		}
	}
	return r.err == nil && !r.done
}

// Progress returns the share of the text that has been read.
func (r *Reader) Progress() float64 {
	if r.err != nil {
		return 1
	}
	return float64(r.scanner.csv.InputOffset()) / float64(len(r.scanner.text))
}

// Table returns the result, once Next has reported false.
func (r *Reader) Table() (*Table, error) {
	if r.err != nil {
		return nil, r.err
	}
	return r.table, nil
}

var totals = regexp.MustCompile(`^(?i:(grand )?totals?|sum|summe|gesamt|totale|итого|合計|合计):?$`)

func (r *Reader) add(row record) error {
	t := r.table
	if r.isFooter(row) {
		r.footer = append(r.footer, record{row.line, slices.Clone(row.cells)})
		return nil
	}
	// What looked like the end was not, so those rows are data after all, or else remarks.
	for _, held := range append(r.footer, row) {
		switch n := len(held.cells); {
		case n < len(t.Columns) && strings.HasPrefix(held.cells[0], "#"):
			r.layout.skipped = append(r.layout.skipped, held)
		case n < len(t.Columns) || extent(held.cells) > len(t.Columns):
			return fmt.Errorf("row %d has %d cells, and the table has %d columns", held.line, n, len(t.Columns))
		default:
			t.Lines = append(t.Lines, int32(held.line))
			for i, c := range t.Columns {
				c.add(held.cells[i])
			}
		}
	}
	r.footer = slices.Grow(r.footer[:0], 1)
	return nil
}

// isFooter recognises a row of totals, or a remark such as the table's source.
func (r *Reader) isFooter(row record) bool {
	cell, first := row.cells[0], r.table.Columns[0]
	if _, seen := first.seen[cell]; seen || cell == "" || cell[0] <= '9' && cell[0] != '#' && cell[0] != '*' {
		return false
	}
	return totals.MatchString(cell) || extent(row.cells) == 1 && r.layout.width > 1 && (len(row.cells) == 1 || first.Numeric())
}

func (r *Reader) finish() error {
	t := r.table
	if t.Rows() == 0 {
		return errNoRows
	}
	// A separator at the end of every row makes no column.
	for n := len(t.Columns); n > max(1, extent(r.layout.header.cells)) && t.Columns[n-1].Empty(); n-- {
		t.Columns = t.Columns[:n-1]
	}
	var all [forms]int
	for _, c := range t.Columns {
		for f, n := range c.count {
			if c.Numeric() {
				all[f] += n
			}
		}
	}
	usual := byte(0) // with no other sign, 1.234 has decimals, unless semicolons hint at decimal commas
	if all[eitherComma] == 0 && t.separator != ';' {
		usual = '.'
	}
	for _, c := range t.Columns {
		c.settle(t, cmp.Or(r.decimal, decimalMark(c.count), decimalMark(all), usual))
	}
	if !t.Named {
		t.Notes = append(t.Notes, "There is no header, so the columns are named x1, x2 and so on.")
	}
	if cmp.Or(r.decimal, decimalMark(all)) == ',' {
		t.Notes = append(t.Notes, "Numbers have decimal commas.")
	}
	r.noteSkipped(append(r.layout.skipped, r.footer...))
	return nil
}

func (r *Reader) noteSkipped(rows []record) {
	const mostNamed = 4
	t := r.table
	for _, row := range rows[:min(len(rows), mostNamed)] {
		t.Notes = append(t.Notes, fmt.Sprintf("Row %d is not data, and was skipped: %.40q.", row.line, tidy(strings.Join(row.cells, " "))))
	}
	if len(rows) > mostNamed {
		t.Notes = append(t.Notes, fmt.Sprintf("So were %d more.", len(rows)-mostNamed))
	}
}
