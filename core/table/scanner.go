package table

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"strings"
)

// scanner yields the rows that hold anything, with their cells trimmed.
type scanner struct {
	text  string
	csv   *csv.Reader
	cells []string
	line  int
	err   error
}

func newScanner(text string, separator rune) *scanner {
	r := csv.NewReader(strings.NewReader(text))
	r.Comma, r.FieldsPerRecord, r.ReuseRecord, r.LazyQuotes = separator, -1, true, true
	r.TrimLeadingSpace = separator != '\t' // which would take an empty cell for space
	return &scanner{text: text, csv: r}
}

func (s *scanner) scan() bool {
	for s.err == nil {
		start := s.csv.InputOffset()
		if s.cells, s.err = s.csv.Read(); s.err != nil {
			break
		}
		s.line, _ = s.csv.FieldPos(0)
		if source := strings.TrimSpace(s.text[start:s.csv.InputOffset()]); strings.Contains(source, "\n") {
			s.checkQuotes(source)
		}
		for i, cell := range s.cells {
			s.cells[i] = strings.TrimSpace(cell)
		}
		if s.err == nil && extent(s.cells) > 0 && !strings.HasPrefix(s.cells[0], "```") {
			return true
		}
	}
	if errors.Is(s.err, io.EOF) {
		s.err = nil
	}
	return false
}

// checkQuotes holds a row of several lines to the letter of CSV. A stray quote does no harm within
// a line, but one that is never closed would swallow the rows below it.
func (s *scanner) checkQuotes(source string) {
	strict := csv.NewReader(strings.NewReader(source))
	strict.Comma, strict.TrimLeadingSpace = s.csv.Comma, s.csv.TrimLeadingSpace
	if _, err := strict.Read(); err != nil {
		s.err = fmt.Errorf("row %d: a quotation mark is opened and never closed", s.line)
	}
}

// extent counts the cells up to the last that is not empty.
func extent(cells []string) int {
	n := len(cells)
	for n > 0 && cells[n-1] == "" {
		n--
	}
	return n
}

// withNewlines makes every line end in "\n" if any ends in a bare "\r", which CSV does not know.
func withNewlines(text string) string {
	for _, rest, found := strings.Cut(text, "\r"); found; _, rest, found = strings.Cut(rest, "\r") {
		if !strings.HasPrefix(rest, "\n") {
			return strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text)
		}
	}
	return text
}

// countLines is several times quicker in a browser than strings.Count.
func countLines(text string) (n int) {
	for range strings.Lines(text) {
		n++
	}
	return n
}
