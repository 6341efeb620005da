// Package homework sets a challenge for a class, with other numbers for each student, and marks
// what comes back.
//
// A student's numbers follow from the challenge's title and the student's name alone, so marking
// needs neither the roster nor a key. Both jobs go a row at a time, so that the command line can
// share the rows among cores, and the page among frames.
package homework

import (
	"cmp"
	"encoding/json"
	"fmt"
	"hash/fnv"
	"slices"
	"strings"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"github.com/resonance/resonance/assets/lessons"
	"github.com/resonance/resonance/core/form"
	"github.com/resonance/resonance/core/lab"
	"github.com/resonance/resonance/core/lab/challenge"
	"github.com/resonance/resonance/core/lab/lesson"
	"github.com/resonance/resonance/core/report"
	"github.com/resonance/resonance/core/table"
	"github.com/resonance/resonance/core/turns"
)

// The limits of a roster, and of a form's export.
const (
	MostStudents = 20_000
	MostBytes    = 50 << 20
)

// Homework is a challenge that can be set and marked.
type Homework struct {
	*challenge.Challenge
	catalog lab.Catalog
	keys    map[string]string // by which a link names the challenge
	pause   turns.Pause
}

// BuiltIn returns one of the challenges that come with the playground. The pause, which may be
// nil, also serves all the setting and marking that follow.
func BuiltIn(catalog lab.Catalog, name string, pause turns.Pause) (*Homework, error) {
	file, ok := lessons.Find(name)
	if !ok {
		return nil, fmt.Errorf("the homework must be a file, or one of %s, not %.40q", lessons.Names(lessons.Challenges()), name)
	}
	return read(catalog, file.Text, map[string]string{lab.Lesson.Name: file.Name}, pause)
}

// Own returns the challenge in a teacher's file, which then travels in each link.
func Own(catalog lab.Catalog, text string, pause turns.Pause) (*Homework, error) {
	script := lesson.Pack(lesson.WithoutComments(text))
	h, err := read(catalog, text, map[string]string{lab.Script.Name: script}, pause)
	if err == nil && len(script) > lesson.LongestPacked {
		return nil, fmt.Errorf("the challenge takes %d characters of a link, and the limit is %d", len(script), lesson.LongestPacked)
	}
	return h, err
}

func read(catalog lab.Catalog, text string, keys map[string]string, pause turns.Pause) (*Homework, error) {
	l, err := lesson.Parse(text)
	if err != nil {
		return nil, err
	}
	c, err := challenge.New(catalog, l)
	if err != nil {
		return nil, err
	}
	_, err = c.DealInTurns(1, pause) // so that a mistake in it is named once, and not for every student
	return &Homework{Challenge: c, catalog: catalog, keys: keys, pause: pause}, err
}

// Ticket returns a student's ticket. Letter case, spacing and the way that accents are stored make no difference.
func (h *Homework) Ticket(student string) challenge.Ticket {
	hash := fnv.New64a()
	hash.Write([]byte(fold(h.Title) + "\n" + fold(student)))
	return challenge.Ticket(1 + hash.Sum64()%(challenge.Tickets-1))
}

func fold(text string) string {
	text = strings.TrimPrefix(strings.TrimSpace(text), "'") // a spreadsheet's mark for plain text
	return norm.NFC.String(cases.Fold().String(strings.Join(strings.Fields(text), " ")))
}

func readForm(text string) (form.Form, error) {
	if len(text) > MostBytes {
		return form.Form{}, fmt.Errorf("it is larger than the limit of %d MB", MostBytes>>20)
	}
	f, err := form.Read(text)
	if err == nil && len(f.Rows) > MostStudents {
		err = fmt.Errorf("it has %d rows, and the limit is %d", len(f.Rows), MostStudents)
	}
	return f, err
}

// Table is a class's own columns, with those of the result after them.
type Table struct {
	Columns []string
	Rows    [][]string
}

// extend adds columns to a form. Those of its own that have the same names are numbered.
func extend(f form.Form, added []string, cells func(row int) []string) Table {
	width := len(f.Headings)
	for _, row := range f.Rows {
		width = max(width, len(row.Cells))
	}
	own := make([]string, width)
	for i := range own {
		own[i] = cmp.Or(form.Cell(table.Record{Cells: f.Headings}, i), fmt.Sprint("column ", i+1))
	}
	names := form.Distinct(slices.Concat(added, own))
	t := Table{Columns: slices.Concat(names[len(added):], added)}
	for i, row := range f.Rows {
		padded := make([]string, width)
		copy(padded, row.Cells)
		t.Rows = append(t.Rows, append(padded, cells(i)...))
	}
	return t
}

// Sheet returns the table for printing.
func (t Table) Sheet() report.Sheet {
	sheet := report.Sheet{Columns: t.Columns}
	for _, row := range t.Rows {
		cells := make([]report.Cell, len(row))
		for i, text := range row {
			cells[i] = report.Text(text)
		}
		sheet.Rows = append(sheet.Rows, cells)
	}
	return sheet
}

// MarshalJSON writes an object for each row.
func (t Table) MarshalJSON() ([]byte, error) {
	objects := make([]map[string]string, len(t.Rows))
	for i, row := range t.Rows {
		objects[i] = map[string]string{}
		for column, text := range row {
			objects[i][t.Columns[column]] = text
		}
	}
	return json.Marshal(objects)
}
