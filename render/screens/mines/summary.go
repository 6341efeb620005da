package mines

import (
	"fmt"

	"github.com/resonance/resonance/core/lab/mines"
	"github.com/resonance/resonance/core/summary"
	"github.com/resonance/resonance/render/ui"
)

// summaryPanel shows the few rules that the network comes down to. While it is on show it works
// them out again and again, between frames.
type summaryPanel struct {
	run
	working   *mines.Summarizer
	found     summary.Summary
	text      string // the same, as a file of rules
	revision  int    // of the run, when the last was begun
	restarts  int
	startedAt float64
}

func (p *summaryPanel) work() bool {
	if p.working == nil {
		return false
	}
	if !p.working.Step() {
		p.found = p.working.Summary()
		p.text = p.working.Text()
		p.working = nil
	}
	return true
}

// refresh begins another summary if the run has moved on, though in a run only so often that the last can be read.
func (p *summaryPanel) refresh(f *ui.Frame) error {
	const readingSeconds = 3
	if p.restarts != p.Restarts() {
		*p = summaryPanel{run: p.run, restarts: p.Restarts()}
	}
	fresh := p.revision == p.Revision()+1 || p.working != nil
	if fresh || !p.Paused() && p.text != "" && f.Now-p.startedAt < readingSeconds {
		return nil
	}
	working, err := p.model().Pilot(0).Summarize()
	if err == nil {
		p.working = working
		p.revision = p.Revision() + 1
		p.startedAt = f.Now
	}
	return err
}

func (p *summaryPanel) build(f *ui.Frame) ui.Element {
	const title = "What it has learned"
	if p.refresh(f) != nil {
		return ui.Rows(ui.Header(title), ui.Note("summary", p.model().Learner()+" has no nodes that can be read as rules. That is one thing that ART has over it.", ui.Body))
	}
	note := fmt.Sprintf("Its %s come down to %s, of which the first that holds decides. They make the network's own move %s of the time.",
		p.size(), ui.Counted(len(p.found.Rules), "rule"), ui.Percent(p.found.Agreement))
	switch {
	case p.text == "":
		note = "Working the rules out…"
	case len(p.found.Rules) == 0:
		note = "Nothing that it has learned can be said as a rule yet."
	}
	var cards []ui.Element
	for i, rule := range p.found.Rules {
		picture := p.model().Language().Picture(rule.Rule)
		cards = append(cards, ui.Columns(
			ui.Icon(ui.NumberWidth+ui.Margin, ui.NumberWidth+ui.Margin, func(f *ui.Frame, r ui.Rect) {
				f.Fill(r, ui.Rounded, f.Theme.Well)
				drawSituation(f, r.Inset(ui.Tight), picture)
			}),
			ui.Titled("summary/"+ui.Count(i+1), ui.Count(i+1), p.model().Language().Sentence(rule.Rule), ui.Body, f.Theme.Accent).Middle().Wider(1),
		))
	}
	save := ui.Control{ID: "export-summary", Label: "Save", Hint: "Save these rules in a file, which another network can be taught.", Disabled: cards == nil}
	return ui.Rows(
		ui.Header(title, ui.Link(save, func() { p.Download("summary.rules", []byte(p.text)) })),
		ui.Caption("summary", note),
		ui.Tiles(ui.ColumnWidth-ui.Row, cards...),
	)
}
