package homework

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/resonance/resonance/core/form"
	"github.com/resonance/resonance/core/lab"
	"github.com/resonance/resonance/core/lab/challenge"
	"github.com/resonance/resonance/core/report"
	"github.com/resonance/resonance/core/table"
)

// The verdicts.
const (
	Pass  = "pass"
	Fail  = "fail"
	Error = "error" // there is no work to judge
)

// Mark is the result for one row of a form.
type Mark struct {
	Student string
	Verdict string
	Reason  string
	SameAs  string // the student in the first row with the same work
	Score   string
}

// Marking is the job of judging each row of a form's export.
type Marking struct {
	homework *Homework
	answers  form.Form
	rows     []answer
	owners   map[challenge.Ticket]string
}

// answer is one row, as it is read and then judged.
type answer struct {
	Mark
	link lab.Link
	work string // equal for two rows that did the same
}

// Mark reads a form's export.
func (h *Homework) Mark(answers string) (*Marking, error) {
	f, err := readForm(answers)
	switch {
	case err != nil:
		return nil, cmp.Or(table.CheckFormat(answers), err)
	case f.LinkColumns == nil:
		return nil, cmp.Or(table.CheckFormat(answers), errors.New("no column holds links"))
	case len(f.Rows) == 0:
		return nil, errors.New("it has a header, and no rows")
	}
	m := &Marking{homework: h, answers: f, rows: make([]answer, len(f.Rows)), owners: map[challenge.Ticket]string{}}
	for i, row := range f.Rows {
		m.rows[i].link, err = h.readLink(f.Links(row))
		if err != nil {
			m.rows[i].Mark = Mark{Verdict: Error, Reason: sentence(err)}
		}
	}
	m.nameStudents()
	return m, nil
}

func (h *Homework) readLink(links []string) (lab.Link, error) {
	if links == nil {
		return lab.Link{}, errors.New("there is no link")
	}
	link, err := h.catalog.ReadLink(links[len(links)-1])
	_, kept := link.View[lab.Kept.Name]
	named := link.View[lab.Lesson.Name]
	switch {
	case err != nil:
		return lab.Link{}, fmt.Errorf("the link is damaged: %w", err)
	case kept:
		return lab.Link{}, errors.New("the link does not hold its run, which was too large for it")
	case link.Lab != h.Lab() || named != "" && !strings.EqualFold(named, h.keys[lab.Lesson.Name]) && h.keys[lab.Lesson.Name] != "":
		return lab.Link{}, fmt.Errorf("the link is not of this homework, but of %.40s", cmp.Or(named, "the lab "+link.Lab.Title))
	}
	return link, nil
}

// Len returns the number of rows to Do.
func (m *Marking) Len() int { return len(m.rows) }

// Do judges one row. Different rows may be done at the same time.
func (m *Marking) Do(row int) {
	a := &m.rows[row]
	if a.Verdict == Error {
		return
	}
	if err := m.judge(a); err != nil {
		a.Verdict = Error
		a.Reason = sentence(err)
	}
}

// judge goes by the numbers that the link has, so that a copy is seen to be the same work.
func (m *Marking) judge(a *answer) error {
	ticket := challenge.TicketOf(a.link.Seed)
	puzzle, err := m.homework.DealInTurns(ticket, m.homework.pause)
	if err != nil {
		return err
	}
	verdict, err := puzzle.JudgeInTurns(a.link.Run, m.homework.pause)
	if err != nil {
		return fmt.Errorf("the run cannot be played: %w", err)
	}
	a.work = m.homework.Work(verdict.Run)
	a.Verdict = Fail
	a.Reason = verdict.Reason
	switch owner, known := m.owners[ticket]; {
	case a.Student == "":
		return errors.New("the row does not say whose work it is")
	case ticket == challenge.Everyone:
		a.Reason = "The work was done on the challenge that everyone has, and not on this student's own link."
	case !known:
		a.Reason = "The work was done on someone else's link, or else the name is not spelled as on the roster."
	case ticket != m.homework.Ticket(a.Student):
		a.Reason = "The work was done on the link of " + owner + "."
	case !verdict.Won && a.work == m.homework.Work(puzzle.Start):
		a.Reason = "Nothing was changed. " + a.Reason
	case verdict.Won:
		a.Verdict = Pass
		if m.homework.Score != "" {
			a.Score = report.Number(verdict.Score).String()
		}
	}
	if a.Verdict == Fail && a.link.View[lab.Lesson.Name] == "" && a.link.View[lab.Script.Name] == "" {
		a.Reason += " The link does not name the homework, so it may have been cut short."
	}
	return nil
}

// Marks returns each row's mark, once all rows are done. A student who hands the same work in twice
// has copied nobody.
func (m *Marking) Marks() []Mark {
	marks := make([]Mark, len(m.rows))
	first := map[string]string{}
	for i, a := range m.rows {
		marks[i] = a.Mark
		earlier, seen := first[a.work]
		if a.work != "" && seen && fold(earlier) != fold(a.Student) {
			marks[i].SameAs = earlier
		} else if !seen && a.Student != "" {
			first[a.work] = a.Student
		}
	}
	return marks
}

// Table returns the form with the marks.
func (m *Marking) Table() Table {
	marks := m.Marks()
	return extend(m.answers, []string{"verdict", "reason", "same_as", "score"}, func(row int) []string {
		mark := marks[row]
		return []string{mark.Verdict, mark.Reason, mark.SameAs, mark.Score}
	})
}

// Summary counts the verdicts and the copies.
func (m *Marking) Summary() string {
	counts := map[string]int{}
	copies := 0
	for _, mark := range m.Marks() {
		counts[mark.Verdict]++
		if mark.SameAs != "" {
			copies++
		}
	}
	return fmt.Sprintf("Pass: %d. Fail: %d. Error: %d. The same work as an earlier row: %d.", counts[Pass], counts[Fail], counts[Error], copies)
}

// Warning names the row that was taken as the header though it could be a student, or is "".
func (m *Marking) Warning() string {
	header, doubtful := m.answers.DoubtfulHeader()
	if !doubtful {
		return ""
	}
	return fmt.Sprintf("Taken as the header, and so not marked: %.40q in line %d. ", form.Cell(header, 0), header.Line) +
		"If that is a student, they gave no link."
}

func sentence(err error) string {
	text := strings.ReplaceAll(err.Error(), "\n", "; ")
	return strings.ToUpper(text[:1]) + text[1:] + "."
}
