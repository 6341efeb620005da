package homework

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/resonance/resonance/core/form"
	"github.com/resonance/resonance/core/lab"
	"github.com/resonance/resonance/core/lab/challenge"
	"github.com/resonance/resonance/core/report"
	"github.com/resonance/resonance/core/table"
)

// Assignment is the job of giving each student on a roster a link.
type Assignment struct {
	homework *Homework
	roster   form.Form
	column   int // that names the students
	page     string
	handouts []handout
}

type handout struct {
	link   string
	answer []string // under keyColumns
	err    error
}

var keyColumns = []string{"par", "answer", "link"}

// Assign reads a roster. Page is the playground's address, with which each link begins, or "".
func (h *Homework) Assign(roster, page string) (*Assignment, error) {
	if err := table.CheckFormat(roster); err != nil {
		return nil, err
	}
	f, err := readForm(roster)
	if err != nil {
		return nil, err
	}
	page, _, _ = strings.Cut(page, "#")
	a := &Assignment{homework: h, roster: f, page: page}
	for a.column < len(f.Headings)-1 && a.inMargin() {
		a.column++
	}
	a.settleHeader()
	a.roster.Rows = slices.DeleteFunc(a.roster.Rows, func(r table.Record) bool { return tally.MatchString(a.student(r)) })
	a.handouts = make([]handout, a.Len())
	return a, a.check()
}

// inMargin reports whether there are rows, and the column is empty in all of them.
func (a *Assignment) inMargin() bool {
	return a.Len() > 0 && !slices.ContainsFunc(a.roster.Rows, func(r table.Record) bool { return a.student(r) != "" })
}

func (a *Assignment) student(row table.Record) string {
	return strings.TrimSpace(form.Cell(row, a.column))
}

// tally matches the rows that a gradebook or a spreadsheet adds to those of the students.
var tally = regexp.MustCompile(`(?i)^(totals?|points possible):?$`)

func (a *Assignment) check() error {
	if a.Len() == 0 {
		return errors.New("the roster has no students under its header; it needs a header, such as Name, and then a row for each student")
	}
	lines := map[challenge.Ticket]int{}
	for _, row := range a.roster.Rows {
		student := a.student(row)
		ticket := a.homework.Ticket(student)
		switch {
		case student == "":
			return fmt.Errorf("line %d has nothing in the first column, which names the student", row.Line)
		case lines[ticket] > 0:
			return fmt.Errorf("lines %d and %d both begin with %.40q, and would get the same numbers; put a column first that tells all students apart, such as their addresses", lines[ticket], row.Line, student)
		}
		lines[ticket] = row.Line
	}
	return nil
}

// Len returns the number of rows to Do.
func (a *Assignment) Len() int { return len(a.roster.Rows) }

// Do deals one student's numbers. Different rows may be done at the same time.
func (a *Assignment) Do(row int) {
	h := a.homework
	puzzle, err := h.DealInTurns(h.Ticket(a.student(a.roster.Rows[row])), h.pause)
	if err != nil {
		a.handouts[row].err = fmt.Errorf("line %d: %w", a.roster.Rows[row].Line, err)
		return
	}
	answer := make([]string, len(keyColumns))
	if par, ok := puzzle.Facts[challenge.ParFigure]; ok {
		answer[0] = report.Number(par).String()
	}
	if puzzle.Solution != nil {
		answer[1] = puzzle.InWords(*puzzle.Solution)
		answer[2] = a.link(*puzzle.Solution)
	}
	a.handouts[row] = handout{link: a.link(puzzle.Start), answer: answer}
}

func (a *Assignment) link(run lab.Run) string {
	return a.page + lab.Link{Run: run, View: a.homework.keys}.Fragment()
}

// Err returns why some student has no link, once all rows are done.
func (a *Assignment) Err() (err error) {
	for _, h := range a.handouts {
		err = cmp.Or(err, h.err)
	}
	return err
}

// Links returns the roster with each student's link.
func (a *Assignment) Links() Table {
	return extend(a.roster, []string{"link"}, func(row int) []string { return []string{a.handouts[row].link} })
}

// Key returns the roster with each student's par, an answer in words, and a link that wins.
func (a *Assignment) Key() Table {
	return extend(a.roster, keyColumns, func(row int) []string { return a.handouts[row].answer })
}

// Summary says how the roster was understood.
func (a *Assignment) Summary() string {
	column := "the first column"
	if a.roster.Headings != nil {
		column = fmt.Sprintf("the column headed %.40q", a.roster.Headings[a.column])
	}
	return fmt.Sprintf("Students: %d. Their numbers come from %s, so the form must ask for that too.", a.Len(), column)
}
