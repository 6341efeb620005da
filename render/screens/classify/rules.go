package classify

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/resonance/resonance/core/lab/classify"
	"github.com/resonance/resonance/core/lab/dataset"
	"github.com/resonance/resonance/core/rules"
	"github.com/resonance/resonance/render/screens/boxes"
	"github.com/resonance/resonance/render/ui"
)

// rulesPanel reads the categories as rules, and inserts the user's own.
type rulesPanel struct {
	bench *boxes.Bench
	draft boxes.Draft

	language classify.Language
	set      *dataset.Set // whose names that language has
}

func (p *rulesPanel) speech() *classify.Language {
	if set := p.bench.Data(); set != p.set {
		p.language = classify.NewLanguage(set)
		p.set = set
	}
	return &p.language
}

func (p *rulesPanel) inWords(category int) string {
	return p.speech().Format(p.speech().Rule(model(p.bench).First(), category))
}

var firstRule = regexp.MustCompile(`(?i)^(\s*#.*\n)*\s*IF\s.*\sTHEN\s`)

func looksLikeRules(text string) bool {
	const head = 1 << 16
	return firstRule.MatchString(text[:min(len(text), head)])
}

func (p *rulesPanel) open(name, text string) error {
	return p.bench.WhenReadyFor(classify.Rules.Name, text, func() error {
		if err := p.bench.Redo(classify.Rules, text); err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		return nil
	})
}

// longestTyped is the most bytes of rules that stay in the box, where each key press redoes the run.
const longestTyped = 20_000

func (p *rulesPanel) takeTyped(text string) error {
	if len(text) > longestTyped {
		return p.open("the pasted text", text)
	}
	return p.bench.Redo(classify.Rules, text)
}

func (p *rulesPanel) build(f *ui.Frame) ui.Element {
	b := p.bench
	inserted := b.Settings().Text(classify.Rules)
	example := ui.Control{ID: "rules-example", Label: "Add an example", Hint: "Add a rule in this table's words, to change as you like."}
	open := ui.Control{ID: "rules-open", Label: "Open rules…", Hint: "Choose a file of rules, such as one saved from the Files menu."}
	remove := ui.Control{ID: "rules-clear", Label: "Clear", Hint: "Take all the inserted rules away."}
	return ui.Rows(
		ui.Header("Rules"),
		ui.Caption("rules-note", "Rules typed here are inserted before the first row. "+
			"A rule answers wherever its IF part holds, and the rows there can only change its THEN part."),
		ui.Wrap(
			ui.If(b.Data().Taught > 0 && b.Data().Outputs().To == 0, ui.Button(example, p.addExample)),
			ui.Button(open, func() { b.Pick(p.open) }),
			ui.If(inserted != "", ui.Button(remove, func() { b.Change(classify.Rules, "") })),
		),
		ui.If(len(inserted) <= longestTyped, p.draft.Box(f, b, classify.Rules, p.takeTyped)),
		ui.Line(ui.Body.Strong(), "Every category, read as a rule"),
		boxes.CategoryList(b),
	)
}

// addExample inserts a rule that gives the low end of the first input the class that it has most often.
func (p *rulesPanel) addExample() {
	const share = 0.1
	set := p.bench.Data()
	counts := make([]int, set.Taught)
	for row, class := range set.Train.Labels {
		if class != dataset.None && set.Train.Row(row)[0] <= share {
			counts[class]++
		}
	}
	rule := rules.Rule{
		If:   []rules.Condition{{Low: p.speech().Inputs[0].Min, High: set.Features[0].Unscale(share), Words: []int{0}}},
		Then: []rules.Condition{{Words: []int{slices.Index(counts, slices.Max(counts))}}},
	}
	text := p.bench.Settings().Text(classify.Rules)
	if text != "" && !strings.HasSuffix(text, "\n") {
		text += "\n"
	}
	p.bench.Change(classify.Rules, text+p.speech().Format(rule)+"\n")
}
