// Package form reads a table with a row for each student, as a form exports it or a teacher types it.
package form

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/resonance/resonance/core/table"
)

// Form is a table with a row for each student: a form's export, a roster, or a plain list of links.
type Form struct {
	Headings    []string // nil if it has no header; otherwise one for each column, all different
	Rows        []table.Record
	LinkColumns []int // nil if it has no links, and no heading that asks for one

	// Top holds the rows above Rows as they were written: any titles, and then the header.
	Top []table.Record
}

var (
	linkHeading = regexp.MustCompile(`(?i)link|url\b|lien|enlace`)
	nameHeading = regexp.MustCompile(`(?i)name\b|student|\bnom`)
	timestamp   = regexp.MustCompile(`^\d+[-/.]\d+[-/.]\d+`)
	importID    = regexp.MustCompile(`^\s*\{\s*"ImportId"`)
)

// Read keeps every row that is not empty, but for a title above the header.
func Read(text string) (Form, error) {
	records, err := table.ReadRecords(text)
	if err != nil {
		return Form{}, err
	}
	f := Form{Rows: slices.DeleteFunc(records, func(r table.Record) bool { return filled(r) == 0 })}
	f.LinkColumns = columnsOfLinks(f.Rows)
	header := f.findHeader()
	if ids := slices.IndexFunc(f.aboveLinks(), holdsImportIDs); ids > 0 {
		f.Rows = slices.Delete(f.Rows, ids, ids+1)
		header = ids - 1 // the questions, which say more than the codes above them
	}
	if header < 0 {
		return f, nil
	}
	f.UseHeader(header)
	if asked := slices.IndexFunc(f.Headings, linkHeading.MatchString); f.LinkColumns == nil && asked >= 0 {
		f.LinkColumns = []int{asked}
	}
	return f, nil
}

// holdsImportIDs recognises the last of the three header rows that Qualtrics writes.
func holdsImportIDs(row table.Record) bool {
	return slices.ContainsFunc(row.Cells, importID.MatchString)
}

// UseHeader makes one of the rows the header, and sets those above it aside.
func (f *Form) UseHeader(row int) {
	header := f.Rows[row]
	f.SetAside(row + 1)
	width := len(header.Cells)
	for _, r := range f.Rows {
		width = max(width, len(r.Cells))
	}
	headings := make([]string, width)
	for i := range headings {
		headings[i] = cmp.Or(strings.TrimSpace(Cell(header, i)), fmt.Sprint("column ", i+1))
	}
	f.Headings = Distinct(headings)
}

// SetAside moves the first so many rows to Top.
func (f *Form) SetAside(rows int) {
	f.Top = append(f.Top, f.Rows[:rows]...)
	f.Rows = f.Rows[rows:]
}

// UseAllRows puts the titles and the header back among the rows.
func (f *Form) UseAllRows() {
	f.Rows = slices.Concat(f.Top, f.Rows)
	f.Top = nil
	f.Headings = nil
}

// aboveLinks returns the rows before the first that has a link.
func (f Form) aboveLinks() []table.Record {
	if first := slices.IndexFunc(f.Rows, hasLink); first >= 0 {
		return f.Rows[:first]
	}
	return f.Rows
}

// findHeader returns the place of the header among the rows above the first link, or -1. A row with
// nothing in the column of links is a student who gave none, or else a title.
func (f Form) findHeader() int {
	above := f.aboveLinks()
	column := -1
	if f.LinkColumns != nil {
		column = f.LinkColumns[0]
	}
	widest := 0
	for _, row := range f.Rows {
		widest = max(widest, filled(row))
	}
	first := slices.IndexFunc(above, func(r table.Record) bool { return filled(r) >= min(2, widest) })
	if first < 0 || column < 0 {
		return first
	}
	for i := first; i < len(above); i++ {
		if linkHeading.MatchString(Cell(above[i], column)) && !strings.Contains(Cell(above[i], column), "://") {
			return i
		}
	}
	if widest == 1 || Cell(above[first], column) == "" {
		return -1
	}
	return first
}

// DoubtfulHeader returns the header if no heading speaks of a link or a name. It may then be a
// student who wrote something else in place of a link.
func (f Form) DoubtfulHeader() (header table.Record, doubtful bool) {
	if f.Headings == nil || slices.ContainsFunc(f.Headings, linkHeading.MatchString) || slices.ContainsFunc(f.Headings, nameHeading.MatchString) {
		return table.Record{}, false
	}
	return f.Top[len(f.Top)-1], true
}

// Name returns the cell under a heading such as "Name", or else the first words that are no link or date.
func (f Form) Name(row table.Record) string {
	var names []string
	for i, heading := range f.Headings {
		if nameHeading.MatchString(heading) && !slices.Contains(f.LinkColumns, i) && len(heading) <= 30 {
			names = append(names, Cell(row, i))
		}
	}
	if name := strings.TrimSpace(strings.Join(names, " ")); name != "" {
		return name
	}
	for _, text := range row.Cells {
		words, _ := splitLinks(text)
		if words != "" && !timestamp.MatchString(words) {
			return words
		}
	}
	return ""
}

// Cell returns the text in a column, or "" if the row is too short.
func Cell(row table.Record, column int) string {
	if column >= len(row.Cells) {
		return ""
	}
	return row.Cells[column]
}

// filled counts the cells that are not blank.
func filled(row table.Record) int {
	count := 0
	for _, text := range row.Cells {
		if strings.TrimSpace(text) != "" {
			count++
		}
	}
	return count
}

// Distinct numbers the names that repeat an earlier one: "result", "result (2)".
func Distinct(names []string) []string {
	taken := map[string]bool{}
	repeats := map[string]int{}
	var all []string
	for _, name := range names {
		unique := name
		for taken[unique] {
			repeats[name]++
			unique = fmt.Sprintf("%s (%d)", name, repeats[name]+1)
		}
		taken[unique] = true
		all = append(all, unique)
	}
	return all
}
