package classify

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/resonance/resonance/core/lab/dataset"
	"github.com/resonance/resonance/core/rules"
	"github.com/resonance/resonance/core/summary"
	"github.com/resonance/resonance/core/turns"
)

// Summary is a few short rules that answer nearly as the model does.
type Summary struct {
	summary.Summary
	Language Language
	// Accuracy is the rules' own on the Tested rows, which are TestRows or TrainingRows, and
	// Commonest that of the commonest class there.
	Accuracy, Commonest dataset.Number
	Tested              string
}

// SummarySearch works a Summary out in short steps. The model must not learn meanwhile.
type SummarySearch struct {
	model    *Model
	language Language
	rows     [][]float64 // those that the model is still to answer
	cases    []summary.Case
	search   *summary.Search // once all are answered
	marking  *summaryMarking // once the rules are found
}

// summaryMarking holds the rules against the rows, a few at a time.
type summaryMarking struct {
	summary.Summary
	rows                 *dataset.Rows
	unmarked             []int32
	byRules, byCommonest guesses
}

// NewSummarySearch starts to sum up what the model makes of its training rows. A trained model
// without rows is asked about the middles of its categories.
func NewSummarySearch(m *Model) (*SummarySearch, error) {
	if m.set.Label == dataset.None {
		return nil, errors.New("a summary needs a column of classes")
	}
	s := &SummarySearch{model: m, language: NewLanguage(m.set)}
	for _, row := range thinned(m.set.Learnable, summary.MostCases) {
		s.rows = append(s.rows, m.set.Train.Row(int(row)))
	}
	if s.rows == nil {
		s.rows = middles(m)
	}
	return s, nil
}

// middles returns the middle of each category, as often as it was used, up to a limit.
func middles(m *Model) (rows [][]float64) {
	const mostRepeats = 20
	first := m.First()
	for j := range min(first.Len(), summary.MostCases) {
		row := make([]float64, len(m.set.Features))
		for feature := range row {
			low, high := first.Span(j, feature)
			row[feature] = min(max((low+high)/2, 0), 1)
		}
		for range min(max(first.Node(j).Uses, 1), mostRepeats) {
			rows = append(rows, row)
		}
	}
	return rows
}

// Step does a little of the work, and reports whether more is left.
func (s *SummarySearch) Step() bool {
	if len(s.rows) > 0 {
		s.answerSome()
		return true
	}
	if s.search == nil {
		s.search = summary.NewSearch(s.source())
		return true
	}
	if s.marking != nil {
		s.markSome()
		return len(s.marking.unmarked) > 0
	}
	if !s.search.Step() {
		s.marking = &summaryMarking{Summary: s.search.Summary()}
		s.marking.rows, s.marking.unmarked = markable(s.model.set)
	}
	return true
}

func (s *SummarySearch) markSome() {
	const rowsAtOnce = 500
	k := s.marking
	commonest := s.model.panels[0].commonest()
	some := k.unmarked[:min(len(k.unmarked), rowsAtOnce)]
	k.unmarked = k.unmarked[len(some):]
	for _, row := range some {
		class, answered := k.Decide(s.language.inputsOf(k.rows.Row(int(row))))
		k.byRules.add(answered && class == int(k.rows.Labels[row]))
		k.byCommonest.add(commonest == k.rows.Labels[row])
	}
}

func (s *SummarySearch) answerSome() {
	answers := make([]Answer, min(len(s.rows), s.model.RowsAtOnce()))
	s.model.panels[0].answer(s.rows[:len(answers)], s.model.manner, answers, nil)
	for i, answer := range answers {
		if answer.Class != dataset.None {
			merits := []summary.Merit{{Choice: int(answer.Class), Value: 1}}
			s.cases = append(s.cases, summary.Case{Inputs: s.language.inputsOf(s.rows[i]), Merits: merits})
		}
	}
	s.rows = s.rows[len(answers):]
}

func (s *SummarySearch) source() summary.Source {
	l := s.language
	source := summary.Source{Vocabulary: l.Vocabulary, Output: len(l.outputs), Cases: s.cases, Specificity: l.specificity}
	first := s.model.First()
	for j := range first.Len() {
		source.Nodes = append(source.Nodes, l.Rule(first, j))
	}
	return source
}

// Summary finishes the search, and returns the rules with their marks.
func (s *SummarySearch) Summary() Summary {
	for s.Step() {
	}
	k := s.marking
	result := Summary{
		Summary:   k.Summary,
		Language:  s.language,
		Accuracy:  dataset.Share(k.byRules.Right, k.byRules.Made),
		Commonest: dataset.Share(k.byCommonest.Right, k.byCommonest.Made),
		Tested:    TestRows,
	}
	if k.rows == s.model.set.Train {
		result.Tested = TrainingRows
	}
	return result
}

// Sentence says one of the rules in words.
func (s Summary) Sentence(rule int) string {
	return summary.Sentence(s.Language.Vocabulary, s.Rules[rule].Rule)
}

// Verdict says how good the rules are.
func (s Summary) Verdict() string {
	if len(s.Rules) == 0 {
		return "There are no rules, because nothing has been learned."
	}
	text := fmt.Sprintf("%s, in agreement with the network on %s of the rows that it was asked about.",
		dataset.Count(len(s.Rules), "rule"), percent(dataset.Number(s.Agreement)))
	if s.Accuracy.Known() {
		text += fmt.Sprintf(" Their accuracy on the %s rows is %s, and that of the commonest class %s.",
			s.Tested, percent(s.Accuracy), percent(s.Commonest))
	}
	return text
}

func exportSummary(m *Model, pause turns.Pause) ([]byte, error) {
	search, err := NewSummarySearch(m)
	if err != nil {
		return nil, err
	}
	for search.Step() {
		pause.Here()
	}
	s := search.Summary()
	text := fmt.Appendf(nil, "# %s\n# Of the rules that hold for a row, the most specific answers.\n", s.Verdict())
	for _, r := range s.Rules {
		text = fmt.Appendf(text, "%s  # answers %s of the rows\n", s.Language.Exact(r.Rule), percent(dataset.Number(r.Share)))
	}
	return text, nil
}

// inputsOf returns a scaled row as rules read it: numbers in their own units, and the places of words.
func (l Language) inputsOf(row []float64) []float64 {
	inputs := make([]float64, len(l.inputs))
	for i, first := range l.inputs {
		a := l.Inputs[i]
		x := row[first]
		inputs[i] = float64((1-x)*a.Min) + float64(x*a.Max)
		if a.Nominal() {
			inputs[i] = math.NaN()
			if word := slices.Index(row[first:][:len(a.Words)], 1); word >= 0 {
				inputs[i] = float64(word)
			}
		}
	}
	return inputs
}

// specificity returns |w| for a rule's IF part. Of the inserted rules that hold, the highest speaks.
func (l Language) specificity(r rules.Rule) (norm float64) {
	for _, w := range l.template(r.If, l.Inputs, l.inputs, l.set.Channels[0]) {
		norm += w
	}
	return norm
}
