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

// bulk is how much a browser has to lay out for a text.
type bulk struct{ lines, bytes int }

func bulkOf(text string) bulk {
	return bulk{lines: strings.Count(strings.TrimSuffix(text, "\n"), "\n") + 1, bytes: len(text)}
}

func (b bulk) exceeds(limit bulk) bool { return b.lines > limit.lines || b.bytes > limit.bytes }

var (
	mostUnpaged = bulk{lines: 1200, bytes: 80_000}
	mostOnPage  = bulk{lines: 500, bytes: 40_000}
)

// FitsABox reports whether a text is short enough for an Editor without Pages.
func FitsABox(text string) bool { return !bulkOf(text).exceeds(mostUnpaged) }

// page is some whole lines of a text. The line break after them is no part of it, so that no typing
// can join its last line to one that is out of sight.
type page struct {
	from    int // in bytes
	earlier int // lines
	bulk
}

func (p page) to() int { return p.from + p.bytes }

// pageAt returns the page that holds a byte of the text, or else the last.
func pageAt(text string, place int) (p page) {
	for line := range strings.Lines(text) {
		if longer := (bulk{p.lines + 1, p.bytes + len(line)}); p.lines > 0 && longer.exceeds(mostOnPage) {
			if place < p.to() {
				p.bytes--
				return p
			}
			p = page{from: p.to(), earlier: p.earlier + p.lines}
		}
		p.lines++
		p.bytes += len(line)
	}
	return p
}

// Pages is an Editor for a text that may have thousands of lines. A browser lays out every line in a
// box, seen or not, so such a text is shown a page at a time.
type Pages struct {
	text  string
	shown page
	later int  // how many lines follow it
	typed bool // it may have grown or shrunk since it was cut
}

// Editor returns the box. It calls change with the whole text after every change.
func (p *Pages) Editor(f *Frame, c Control, text string, change func(string)) Element {
	// A page keeps its ends while it has the caret, so that nothing moves under the typing.
	if text != p.text || p.typed && f.Focused() != c.ID {
		p.cut(text, p.shown.from)
	}
	shown := p.shown
	box := Editor(c, text[shown.from:shown.to()], func(edited string) {
		p.replace(edited)
		change(p.text)
	})
	if shown.bytes == len(text) {
		return box
	}
	end := shown.earlier + shown.lines
	return Rows(box, Pager(c.ID, "Lines", shown.earlier, end, end+p.later, func(by int) {
		p.turn(by)
		f.offsets[c.ID] = 0
	}))
}

// cut shows the page that holds a byte of the text.
func (p *Pages) cut(text string, place int) {
	whole := bulkOf(text)
	*p = Pages{text: text, shown: page{bulk: whole}}
	if whole.exceeds(mostUnpaged) {
		p.shown = pageAt(text, place)
		p.later = whole.lines - p.shown.earlier - p.shown.lines
	}
}

func (p *Pages) turn(by int) {
	if by < 0 {
		p.cut(p.text, p.shown.from-1)
	} else {
		p.cut(p.text, p.shown.to()+1)
	}
}

// replace changes the page. If a paste has made that too long, its end stays on show.
func (p *Pages) replace(edited string) {
	p.text = p.text[:p.shown.from] + edited + p.text[p.shown.to():]
	p.shown.bulk = bulkOf(edited)
	p.typed = true
	if p.shown.exceeds(mostUnpaged) {
		p.cut(p.text, p.shown.to())
	}
}
