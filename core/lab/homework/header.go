package homework

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/resonance/resonance/core/form"
	"github.com/resonance/resonance/core/table"
)

var (
	// personal matches what is never a heading: an address, or a student's number.
	personal = regexp.MustCompile(`^(\S+@\S+|\pL{0,3}\d{5,})$`)
	// heading matches what is never a student.
	heading = regexp.MustCompile(`(?i)^((full|first|last|student) )?((sur|user)?names?|students?|e-?mail( address)?|id|number)$`)
)

// settleHeader mends what cannot be told from a table's shape, which takes the first row with two
// cells for the header.
func (a *Assignment) settleHeader() {
	f := &a.roster
	if f.Headings == nil {
		return
	}
	guess := len(f.Top) - 1
	f.UseAllRows()
	switch header := a.plainHeader(guess); {
	case header >= 0:
		f.UseHeader(header)
	case a.isPlainStudent(guess):
		f.SetAside(a.firstStudent(guess))
	default:
		f.UseHeader(guess)
	}
}

// plainHeader returns the place of a row that is plainly the header, or -1. It lies below the guess
// if details of the course come first, and above it if a list of names has a remark beside one.
func (a *Assignment) plainHeader(guess int) int {
	rows := a.roster.Rows
	for i := guess; i < len(rows); i++ {
		cell := a.student(rows[i])
		if heading.MatchString(cell) {
			return i
		}
		if i > guess && personal.MatchString(cell) {
			break
		}
	}
	return slices.IndexFunc(rows[:guess], func(row table.Record) bool {
		cell := a.student(row)
		return heading.MatchString(cell) && !strings.EqualFold(cell, "students") // which may be a title
	})
}

// isPlainStudent reports whether a row has a cell that no header has, or else has beside its name
// only cells that come again below, as a group does.
func (a *Assignment) isPlainStudent(place int) bool {
	below := a.roster.Rows[place+1:]
	others := 0
	repeated := 0
	for column, cell := range a.roster.Rows[place].Cells {
		cell = strings.TrimSpace(cell)
		if personal.MatchString(cell) {
			return true
		}
		if column == a.column || cell == "" {
			continue
		}
		others++
		if slices.ContainsFunc(below, func(row table.Record) bool { return strings.TrimSpace(form.Cell(row, column)) == cell }) {
			repeated++
		}
	}
	return others > 0 && repeated == others
}

// firstStudent goes up from a student's row, past those who have nothing beside their address or number.
func (a *Assignment) firstStudent(place int) int {
	for place > 0 && personal.MatchString(a.student(a.roster.Rows[place-1])) {
		place--
	}
	return place
}

// Warning names the rows that got no link though they could be students, or is "" if there are none.
// Nothing tells a name from a title, or from a heading in an unknown language.
func (a *Assignment) Warning() string {
	const mostNamed = 5
	var doubtful []string
	for _, row := range a.roster.Top {
		if cell := a.student(row); couldBeStudent(cell) {
			doubtful = append(doubtful, fmt.Sprintf("%.40q in line %d", cell, row.Line))
		}
	}
	if doubtful == nil {
		return ""
	}
	if len(doubtful) > mostNamed {
		doubtful = append(doubtful[:mostNamed], fmt.Sprintf("and %d more", len(doubtful)-mostNamed))
	}
	return "Taken as a header or a title, and so given no link: " + strings.Join(doubtful, ", ") +
		`. If that leaves a student out, put a row that says "Name" just above the first student.`
}

func couldBeStudent(cell string) bool {
	return cell != "" && !heading.MatchString(cell) && !strings.HasSuffix(cell, ":")
}
