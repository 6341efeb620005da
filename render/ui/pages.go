package ui

import "strings"

// Pager says which of many things are on show, from first up to end, and turns a page back or on.
func Pager(id, things string, first, end, count int, turn func(by int)) Element {
	back := Control{ID: id + "-back", Label: "‹", Hint: "Show the " + strings.ToLower(things) + " before these.", Disabled: first == 0}
	on := Control{ID: id + "-on", Label: "›", Hint: "Show the " + strings.ToLower(things) + " after these.", Disabled: end == count}
	return Columns(
		Button(back, func() { turn(-1) }),
		Button(on, func() { turn(1) }),
		Line(Small, things+" "+Count(first+1)+" to "+Count(end)+" of "+Count(count)),
	)
}

// A text of more than mostUnpaged lines is edited pageLines at a time.
const (
	mostUnpaged = 1200
	pageLines   = 500
)

// Pages is an Editor for a text that may have thousands of lines. A browser lays out every line in a
// box, seen or not, so such a text is shown a page at a time.
type Pages struct {
	text     string
	from, to int  // the bytes on show
	page     int  // from 0
	typed    bool // the page may have grown or shrunk since it was cut
	shown    int  // how many lines are on the page
	later    int  // and how many follow it
}

// Editor returns the box. It calls change with the whole text after every change.
func (p *Pages) Editor(f *Frame, c Control, text string, change func(string)) Element {
	// A page keeps its ends while it has the caret, so that nothing moves under the typing.
	if text != p.text || p.typed && f.Focused() != c.ID {
		p.cut(text, p.page)
	}
	box := Editor(c, text[p.from:p.to], func(page string) {
		p.replace(page)
		change(p.text)
	})
	if p.from == 0 && p.to == len(text) {
		return box
	}
	first := p.page * pageLines
	end := first + p.shown
	return Rows(box, Pager(c.ID, "Lines", first, end, end+p.later, func(by int) {
		p.cut(p.text, p.page+by)
		f.offsets[c.ID] = 0
	}))
}

// cut shows a page of the text, or its last if it has fewer. The line break after a page is no part
// of it, so that no typing can join its last line to one that is out of sight.
func (p *Pages) cut(text string, page int) {
	*p = Pages{text: text, to: len(text)}
	lines := countLines(text)
	if lines <= mostUnpaged {
		return
	}
	p.page = min(page, (lines-1)/pageLines)
	first := p.page * pageLines
	p.shown = min(pageLines, lines-first)
	p.later = lines - first - p.shown
	p.from = afterLines(text, first)
	if p.later > 0 {
		p.to = afterLines(text, first+pageLines) - 1
	}
}

// countLines leaves out the empty line after a last line break.
func countLines(text string) int { return strings.Count(strings.TrimSuffix(text, "\n"), "\n") + 1 }

// afterLines returns the place that follows the text's first n lines.
func afterLines(text string, n int) (place int) {
	for range n {
		place += strings.IndexByte(text[place:], '\n') + 1
	}
	return place
}

func (p *Pages) replace(page string) {
	p.text = p.text[:p.from] + page + p.text[p.to:]
	p.to = p.from + len(page)
	p.typed = true
	p.shown = countLines(page)
}
