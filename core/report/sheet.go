// Package report holds the forms that a lab's results take: a sheet of rows, a plot, and headline
// figures. The command line and the screen present the same values, each in its own way.
package report

import (
	"bytes"
	"encoding/csv"
	"io"
	"iter"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/resonance/resonance/core/turns"
)

// Sheet is a table of results.
type Sheet struct {
	Columns []string
	Rows    [][]Cell
}

// Cell is a number or a piece of text.
type Cell struct {
	text     string
	number   float64
	isNumber bool
}

// Number returns a cell that holds x. NaN stands for no value, and leaves the cell empty.
func Number[N int | float64](x N) Cell {
	return Cell{number: float64(x), isNumber: !math.IsNaN(float64(x))}
}

// Text returns a cell that holds text, which may be a user's.
func Text(text string) Cell { return Cell{text: text} }

// String returns the cell as a person would read it: on one line, to four decimals.
func (c Cell) String() string {
	if !c.isNumber {
		return strings.Map(func(r rune) rune {
			if unicode.IsControl(r) {
				return ' '
			}
			return r
		}, c.text)
	}
	if c.number == math.Trunc(c.number) && math.Abs(c.number) <= 1<<53 {
		return strconv.FormatInt(int64(c.number), 10) // the commonest case, and much the quickest
	}
	if math.Abs(c.number) < 0.001 {
		return strconv.FormatFloat(c.number, 'g', 3, 64)
	}
	return strings.TrimSuffix(strings.TrimRight(strconv.FormatFloat(c.number, 'f', 4, 64), "0"), ".")
}

// exact returns the cell in full, in a form that no spreadsheet takes for a formula.
func (c Cell) exact() string {
	if c.isNumber {
		return strconv.FormatFloat(c.number, 'f', -1, 64)
	}
	startsFormula := strings.IndexAny(strings.TrimLeft(c.text, " "), "=+-@\t\r") == 0
	if startsFormula && !signedNumber.MatchString(c.text) {
		return "'" + c.text
	}
	return c.text
}

// signedNumber matches what a spreadsheet reads as a number although it starts as a formula may.
var signedNumber = regexp.MustCompile(`^ *[+-][\d.,]+([eE][+-]?\d+)?%? *$`)

// WriteCSV writes the sheet with every digit of its numbers.
func (s Sheet) WriteCSV(w io.Writer) error { return writeCSV(w, s.Columns, slices.Values(s.Rows)) }

func writeCSV(w io.Writer, columns []string, rows iter.Seq[[]Cell]) error {
	out := csv.NewWriter(w)
	if err := write(columns, rows, Cell.exact, out.Write); err != nil {
		return err
	}
	out.Flush()
	return out.Error()
}

// WriteTable writes the sheet in aligned columns.
func (s Sheet) WriteTable(w io.Writer) error {
	const gap = 2
	var widths []int
	_ = write(s.Columns, slices.Values(s.Rows), Cell.String, func(fields []string) error { // measuring cannot fail
		for i, field := range fields {
			if i == len(widths) {
				widths = append(widths, 0)
			}
			widths[i] = max(widths[i], utf8.RuneCountInString(field))
		}
		return nil
	})
	var line []byte
	return write(s.Columns, slices.Values(s.Rows), Cell.String, func(fields []string) error {
		line = line[:0]
		padding := 0
		for i, field := range fields {
			for range padding {
				line = append(line, ' ')
			}
			line = append(line, field...)
			padding = widths[i] - utf8.RuneCountInString(field) + gap
		}
		line = append(line, '\n')
		_, err := w.Write(line)
		return err
	})
}

func write(columns []string, rows iter.Seq[[]Cell], format func(Cell) string, line func([]string) error) error {
	fields := make([]string, len(columns))
	for i, name := range columns {
		fields[i] = format(Text(name))
	}
	if err := line(fields); err != nil {
		return err
	}
	for row := range rows {
		fields = fields[:0]
		for _, cell := range row {
			fields = append(fields, format(cell))
		}
		if err := line(fields); err != nil {
			return err
		}
	}
	return nil
}

// CSV returns what WriteCSV writes.
func (s Sheet) CSV() ([]byte, error) { return s.CSVInTurns(nil) }

// CSVInTurns is CSV with pauses.
func (s Sheet) CSVInTurns(pause turns.Pause) ([]byte, error) {
	return CSV(s.Columns, slices.Values(s.Rows), pause)
}

// CSV is [Sheet.CSVInTurns] for rows that are made one at a time.
func CSV(columns []string, rows iter.Seq[[]Cell], pause turns.Pause) ([]byte, error) {
	var written pieces
	err := writeCSV(pause.Writer(&written), columns, rows)
	return pause.Join(written...), err
}

// pieces keeps what is written. A bytes.Buffer would copy all of it at once whenever it grew.
type pieces [][]byte

func (p *pieces) Write(data []byte) (int, error) {
	*p = append(*p, slices.Clone(data))
	return len(data), nil
}

// ForExcel returns CSV with a byte-order mark, without which Excel misreads all but plain ASCII.
func ForExcel(csv []byte) []byte { return ForExcelInTurns(csv, nil) }

// ForExcelInTurns is ForExcel with pauses.
func ForExcelInTurns(csv []byte, pause turns.Pause) []byte {
	mark := []byte("\ufeff")
	return pause.Join(mark, bytes.TrimPrefix(csv, mark))
}
