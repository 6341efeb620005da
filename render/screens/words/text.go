package words

import (
	"errors"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/resonance/resonance/core/grammar"
	"github.com/resonance/resonance/core/lab/words"
	"github.com/resonance/resonance/core/param"
	"github.com/resonance/resonance/render/form"
	"github.com/resonance/resonance/render/stage"
	"github.com/resonance/resonance/render/ui"
)

// texts chooses the text to analyse.
type texts struct {
	*view
	draft string // in the box for pasting
}

// analyse takes a text that was dropped, pasted or picked. How an earlier one was read does not carry over.
func (t *texts) analyse(name, text string) error {
	if text == "" { // to the lab, no text means a built-in one
		return errors.New(name + ": the text has no words")
	}
	settings, err := t.changed(map[string]string{
		words.Text.Name:    text,
		words.Casing.Name:  words.Casing.Default,
		words.Licence.Name: words.Licence.Default,
	})
	if err != nil {
		return stage.Blame(name, err)
	}
	return t.WhenReady("Opening "+name, settings, func() error { return stage.Blame(name, t.begin(settings)) })
}

// restart begins again with several settings changed at once, and plays.
func (t *texts) restart(changes map[string]string) error {
	settings, err := t.changed(changes)
	if err != nil {
		return err
	}
	return t.begin(settings)
}

func (t *texts) changed(changes map[string]string) (param.Values, error) {
	texts := maps.Collect(t.Settings().Changed())
	maps.Copy(texts, changes)
	return words.Lab.Settings.Read(texts)
}

func (t *texts) begin(settings param.Values) error {
	err := t.Restart(settings)
	if err == nil && !t.model().Done() {
		t.Play(true)
	}
	return err
}

// menu chooses among the built-in texts and the user's own.
func (t *texts) menu(f *ui.Frame) ui.Element {
	var options []string
	for _, choice := range words.Corpus.Choices {
		options = append(options, words.Corpus.Title(choice))
	}
	own := len(options)
	options = append(options, "Your own…")
	current := slices.Index(words.Corpus.Choices, t.Settings().Text(words.Corpus))
	if t.Settings().Text(words.Text) != "" {
		options[own] = "Your own text"
		current = own
	}
	return ui.Select(ui.Control{ID: words.Corpus.Name, Label: "Text", Hint: words.Corpus.Help}, options, current, func(picked int) {
		if picked == own {
			t.Fail(t.Set(words.Panel.Name, "text"))
			f.Focus("draft")
			return
		}
		t.Fail(t.restart(map[string]string{words.Text.Name: "", words.Corpus.Name: words.Corpus.Choices[picked]}))
	})
}

// edit takes a book at once. In pages, it would be mixed with the next that was pasted over it.
func (t *texts) edit(text string) {
	t.draft = text
	if !ui.FitsABox(text) {
		t.draft = ""
		t.Fail(t.analyse("the pasted text", text))
	}
}

// sample shows what the grammar's sentences are like.
var sample = strings.TrimSpace(grammar.Sentences(3, rand.New(rand.NewPCG(1, 1))))

func (t *texts) build(*ui.Frame) ui.Element {
	box := ui.Control{ID: "draft", Label: "Your text", Hint: "Paste or type a text here, then push Analyse. A long one is analysed at once."}
	analyse := ui.Control{ID: "analyse", Label: "Analyse", Hint: "Use the text in the box.", Disabled: t.draft == ""}
	pick := ui.Control{ID: words.Text.Name, Label: "Choose a file…", Hint: "Use a plain text file of up to 50 MB."}
	return ui.Rows(
		ui.Header("Your own text"),
		ui.Caption("text-note", "Paste a text, or drop a file on the window: any alphabet that separates its words will do. "+
			"It takes a book to show classes well. It is analysed on this device."),
		ui.Editor(box, t.draft, t.edit),
		ui.Wrap(
			ui.Primary(analyse, func() { t.Fail(t.analyse("the box", t.draft)) }),
			ui.Button(pick, func() { t.Pick(t.analyse) }),
		),
		ui.Header("The small grammar"),
		ui.Caption("grammar-note", "It makes up sentences like these. Four of its words are in two classes each: can, fish, light and watch."),
		ui.Note("sample", sample, ui.Body),
		form.Rows(t.Stage, words.Sentences),
	)
}
