package homework

import (
	"slices"
	"strings"

	"github.com/resonance/resonance/assets/lessons"
	"github.com/resonance/resonance/core/form"
	"github.com/resonance/resonance/core/lab"
	"github.com/resonance/resonance/core/lab/challenge"
	"github.com/resonance/resonance/core/table"
)

// nameStudents finds the roster's first column in the form, wherever the form has put it: it is the
// one whose cells lead to most of the links' tickets.
func (m *Marking) nameStudents() {
	handedIn := map[challenge.Ticket]bool{}
	width := 0
	for i, a := range m.rows {
		handedIn[challenge.TicketOf(a.link.Seed)] = true
		width = max(width, len(m.answers.Rows[i].Cells))
	}
	name := m.answers.Name
	most := m.countKnown(name, handedIn)
	for column := range width {
		cell := func(row table.Record) string { return strings.TrimSpace(form.Cell(row, column)) }
		if slices.Contains(m.answers.LinkColumns, column) {
			continue
		}
		if known := m.countKnown(cell, handedIn); known > 0 && known >= most {
			name = cell
			most = known + 1 // of two columns that do as well, the first is kept
		}
	}
	for i, row := range slices.Backward(m.answers.Rows) {
		m.rows[i].Student = name(row)
		m.owners[m.homework.Ticket(name(row))] = name(row)
	}
}

func (m *Marking) countKnown(name func(table.Record) string, handedIn map[challenge.Ticket]bool) (known int) {
	for _, row := range m.answers.Rows {
		if handedIn[m.homework.Ticket(name(row))] {
			known++
		}
	}
	return known
}

// HasLinks reports whether a table holds links, and so is a form's export and not a roster.
func HasLinks(text string) bool {
	f, err := readForm(text)
	return err == nil && slices.ContainsFunc(f.Rows, func(row table.Record) bool { return f.Links(row) != nil })
}

// NamedIn returns the built-in challenge that most of a table's links name, or "".
func NamedIn(text string) (commonest string) {
	most := 0
	for _, file := range lessons.Challenges() {
		if count := strings.Count(text, "&"+lab.Lesson.Name+"="+file.Name); count > most {
			commonest = file.Name
			most = count
		}
	}
	return commonest
}
