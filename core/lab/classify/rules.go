package classify

import (
	"errors"
	"fmt"

	"github.com/resonance/resonance/core/internal/recent"
	"github.com/resonance/resonance/core/lab"
	"github.com/resonance/resonance/core/lab/dataset"
	"github.com/resonance/resonance/core/param"
	"github.com/resonance/resonance/core/report"
	"github.com/resonance/resonance/core/rules"
	"github.com/resonance/resonance/core/turns"
)

const rulesPerTurn = 16

const mostRuleBytes = 16 << 20

// mostRules leaves out those marked "learned". Every row is tested against each of the others.
const mostRules = 5000

// insert gives each voter a node for each rule in the text. The text is in the language of the
// whole table, which may have wider bounds and more words than a fold.
func (p *panel) insert(whole *dataset.Set, v param.Values) error {
	all, err := readRules(whole, v.Text(Rules), nil)
	if len(all) > 0 {
		err = p.makeRoom(len(all), v)
	}
	if err != nil {
		return &param.ContentError{Setting: Rules.Name, Err: err}
	}
	written := NewLanguage(whole)
	own := NewLanguage(p.set)
	for _, r := range all {
		if p.set != whole {
			r = own.translate(r, written)
		}
		templates := own.templates(r)
		for _, voter := range p.voters {
			add := voter.net().Insert
			if r.Learned {
				add = voter.net().Add
			}
			if _, err := add(templates...); err != nil {
				return err
			}
		}
	}
	return nil
}

// makeRoom readies each voter for so many rules, unless they cannot take them.
func (p *panel) makeRoom(count int, v param.Values) error {
	const bytesPerWeight = 8
	net := p.voters[0].net()
	if net == nil || !net.Complement() {
		return errors.New("rules are boxes, so they need the model fuzzy and complement coding")
	}
	networks := len(p.voters)
	if hasFolds(v) {
		networks *= 1 + v.Whole(Folds)
	}
	weights := 2*len(p.set.Features) + p.set.Taught
	if most := lab.MostBytes / (networks * weights * bytesPerWeight); count > most {
		return fmt.Errorf("there are %d rules, and %d MB hold only %d; fewer columns, voters or folds leave room for more", count, lab.MostBytes>>20, most)
	}
	for _, voter := range p.voters {
		voter.net().Reserve(count)
	}
	return nil
}

// rulesFile is a text of rules, and the table in whose words it is.
type rulesFile struct {
	set  *dataset.Set
	text string
}

var lastRules = recent.Cache[rulesFile, []rules.Rule]{Size: 1}

// readRules returns rules that are shared, and must not be changed.
func readRules(set *dataset.Set, text string, pause turns.Pause) ([]rules.Rule, error) {
	if text == "" {
		return nil, nil
	}
	file := rulesFile{set, text}
	return lastRules.Prepare(file, func() ([]rules.Rule, error) { return file.parse(pause) })
}

func (f rulesFile) parse(pause turns.Pause) ([]rules.Rule, error) {
	l := NewLanguage(f.set)
	all, mistakes := l.ParseInTurns(f.text, pause)
	if mistakes != nil {
		return nil, mistakes.Err()
	}
	unlearned := 0
	for _, r := range all {
		if !r.Learned {
			unlearned++
		}
		if len(r.Then) < len(l.Outputs) {
			return nil, fmt.Errorf("line %d: the THEN part must give every output, and the label if there is one", r.Line)
		}
	}
	if unlearned > mostRules {
		return nil, fmt.Errorf("there are %d rules that are not marked (learned), and the most is %d", unlearned, mostRules)
	}
	return all, nil
}

// exportRules writes the first voter's categories so that the rules setting reads them back.
func exportRules(m *Model, pause turns.Pause) ([]byte, error) {
	var text []byte
	if m.Weighs() {
		text = []byte("# The single network on show. The committee that gives the answers is in the exported model.\n")
	}
	if m.Net() == nil {
		text = []byte("# The box around each category, which is itself round. The exact network is in the exported model.\n")
	}
	l := NewLanguage(m.set)
	a := m.First()
	for j := range a.Len() {
		pause.Every(rulesPerTurn, j)
		text = fmt.Appendf(text, "%s  # %s, %s\n", l.Exact(l.Rule(a, j)), m.panels[0].reason(0, j), dataset.Count(a.Node(j).Uses, "row"))
	}
	if len(text) > mostRuleBytes {
		warning := fmt.Appendf(nil, "# These rules take over %d MB, which is too much to be read back. The exported model can be.\n", mostRuleBytes>>20)
		text = pause.Join(warning, text)
	}
	return text, nil
}

// explain reads what gave one of the panel's answers as a rule.
func (p *panel) explain(l Language, answer Answer) string {
	reason := answer.Reason
	switch reason.Source {
	case Nothing:
		return ""
	case IdenticalRows:
		return "the commonest label of identical training rows"
	case WeighedVoter:
		low, high := p.committee.Box(int(reason.Voter), int(reason.Category))
		return l.Format(l.ruleOf(int(answer.Class), func(feature int) (float64, float64) { return low[feature], high[feature] }))
	default:
		return l.Format(l.Rule(p.voters[reason.Voter], int(reason.Category)))
	}
}

// Why reads, as a rule, what gives one of the tested rows its answer. For a held-out row that is a
// category of its fold.
func (j *jury) Why(row int) string {
	x := j.examiner()
	_, first := x.tested()
	p, values := x.question(first + row)
	return p.explain(NewLanguage(p.set), p.answerOne(values, j.manner, nil))
}

// exportReasons lists each category that the predictions name, as a rule.
func exportReasons(m *Model, pause turns.Pause) ([]byte, error) {
	type key struct {
		panel  int
		reason Reason
		class  int16
	}
	x := m.examiner()
	tested, _ := x.tested()
	asked := x.asked(x.finished(m.exam, pause))
	sheet := report.Sheet{Columns: []string{"given by", "rule"}}
	if tested == HeldOutRows {
		sheet.Columns = append(sheet.Columns, "fold")
	}
	languages := make([]Language, len(m.panels))
	for i, p := range m.panels {
		languages[i] = NewLanguage(p.set)
	}
	listed := map[key]bool{}
	for row, answer := range asked.answers {
		k := key{reason: answer.Reason}
		if answer.Reason.Source == WeighedVoter {
			k.class = answer.Class
		}
		if tested == HeldOutRows {
			k.panel = 1 + int(m.folds[row])
		}
		if listed[k] || answer.Reason.Source == Nothing {
			continue
		}
		listed[k] = true
		pause.Every(rulesPerTurn, len(listed))
		rule := m.panels[k.panel].explain(languages[k.panel], answer)
		line := []report.Cell{report.Text(answer.Reason.String()), report.Text(rule), report.Number(k.panel)}
		sheet.Rows = append(sheet.Rows, line[:len(sheet.Columns)])
	}
	return sheet.CSVInTurns(pause)
}
