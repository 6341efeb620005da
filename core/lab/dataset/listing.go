package dataset

import (
	"slices"
	"strings"

	"github.com/resonance/resonance/core/report"
	"github.com/resonance/resonance/core/turns"
)

// Listing sets a lab's answers beside the rows that they are for. Rows are numbered by their place
// under the header of the user's file, empty rows included.
type Listing struct {
	Set   *Set
	Rows  *Rows // the set's training rows or its test rows
	Added []Added
	// Lacks returns why a row has no answer, such as "not learned yet", or "" if it has one. It may be
	// nil. Rows without values are explained without it.
	Lacks func(row int) string
}

// Added is a column of answers.
type Added struct {
	Heading string
	Cell    func(row int) report.Cell
}

// Brief has a line for each of the rows: its number, its id, text and label, and its answers.
func (l Listing) Brief() report.Sheet {
	sheet := report.Sheet{Columns: l.headings(l.identifying(), false), Rows: make([][]report.Cell, 0, l.Rows.Len())}
	cells := make([]report.Cell, 0, l.Rows.Len()*len(sheet.Columns))
	for line := range l.briefLines {
		cells = append(cells, line...)
		sheet.Rows = append(sheet.Rows, slices.Clip(cells[len(cells)-len(line):]))
	}
	return sheet
}

// briefCSV writes Brief without ever holding its cells.
func (l Listing) briefCSV(pause turns.Pause) ([]byte, error) {
	return report.CSV(l.headings(l.identifying(), false), l.briefLines, pause)
}

// briefLines yields the lines of Brief, which share one slice.
func (l Listing) briefLines(yield func([]report.Cell) bool) {
	t := l.Rows.Table
	var texts [][]string
	for _, i := range l.identifying() {
		texts = append(texts, t.Texts(i))
	}
	var line []report.Cell
	for row, at := range l.Rows.Source {
		line = append(line[:0], report.Number(int(t.Places[at])))
		for _, column := range texts {
			line = append(line, report.Text(column[at]))
		}
		line = l.appendAnswers(line, row)
		if !yield(line) {
			return
		}
	}
}

// identifying returns the columns of the rows' table that hold the label, or that tell rows apart
// and are not learned.
func (l Listing) identifying() (columns []int) {
	const most = 4
	t := l.Rows.Table
	for i, c := range t.Columns {
		role := Ignored
		if own := slices.Index(l.Rows.columns, c); own != None {
			role = l.Set.Roles[own]
		}
		identifies := !role.Used() && !c.Empty() && (!c.Numeric() || l.isUsers() && isID(t, i))
		if role == Label || identifies && len(columns) < most {
			columns = append(columns, i)
		}
	}
	return columns
}

func (l Listing) isUsers() bool { return l.Set.request.source.own() || l.Rows.Table != l.Set.Table }

// CSV lines up with the user's file: it has every row, in order, with all its own cells as they
// were written. If any row has no answer, a last column says why.
func (l Listing) CSV(pause turns.Pause) ([]byte, error) {
	all := make([]int, len(l.Rows.Table.Columns))
	for i := range all {
		all[i] = i
	}
	columns := l.headings(all, l.needsNotes(pause))
	return report.CSV(columns, func(yield func([]report.Cell) bool) {
		for line := range l.lines {
			if !yield(line[:len(columns)]) {
				return
			}
		}
	}, pause)
}

func (l Listing) needsNotes(pause turns.Pause) bool {
	const rowsPerTurn = 4096
	places := l.Rows.Table.Places
	if l.isUsers() && len(places) > 0 && int(places[len(places)-1]) > l.Rows.Len() {
		return true
	}
	for row := range l.Rows.Len() {
		pause.Every(rowsPerTurn, row)
		if l.lacks(row) != "" {
			return true
		}
	}
	return false
}

// lines yields the lines of the CSV, each with its note. They share one slice, since a million
// lines of cells would take far more memory than their text.
func (l Listing) lines(yield func([]report.Cell) bool) {
	t := l.Rows.Table
	line := make([]report.Cell, 1+len(t.Columns)+len(l.Added)+1)
	write := func(place int, cells []string, row int, note string) bool {
		clear(line)
		line[0] = report.Number(place)
		for i, cell := range cells {
			line[1+i] = report.Text(cell)
		}
		if row != None {
			l.appendAnswers(line[:1+len(cells)], row)
		}
		line[len(line)-1] = report.Text(note)
		return yield(line)
	}
	place := 1
	row := 0
	for at, cells := range t.Records() {
		for ; l.isUsers() && place < int(t.Places[at]); place++ {
			if !write(place, nil, None, "no data") {
				return
			}
		}
		more := true
		if row < l.Rows.Len() && int(l.Rows.Source[row]) == at {
			more = write(int(t.Places[at]), cells, row, l.lacks(row))
			row++
		} else if l.isUsers() {
			more = write(place, cells, None, l.otherPart())
		}
		if !more {
			return
		}
		place++
	}
}

func (l Listing) appendAnswers(line []report.Cell, row int) []report.Cell {
	for _, added := range l.Added {
		line = append(line, added.Cell(row))
	}
	return line
}

func (l Listing) lacks(row int) string {
	switch {
	case l.Set.Blank(l.Rows.Row(row)):
		return "no values"
	case l.Lacks == nil:
		return ""
	}
	return l.Lacks(row)
}

func (l Listing) otherPart() string {
	if l.Rows == l.Set.Test {
		return "a training row"
	}
	return "held out"
}

// headings keeps the user's own as they are, and tells ours apart from them.
func (l Listing) headings(carried []int, noted bool) []string {
	var own []string
	for _, i := range carried {
		own = append(own, l.Rows.Table.Heading(i))
	}
	distinct := func(heading string) string {
		for slices.ContainsFunc(own, func(name string) bool { return strings.EqualFold(name, heading) }) {
			heading = "ART " + heading
		}
		return heading
	}
	headings := append([]string{distinct("row")}, own...)
	for _, added := range l.Added {
		headings = append(headings, distinct(added.Heading))
	}
	if noted {
		headings = append(headings, distinct("note"))
	}
	return headings
}
