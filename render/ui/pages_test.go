package ui_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/resonance/resonance/render/ui"
)

// numbered returns lines that say their numbers, from first to last.
func numbered(first, last int) string {
	var text strings.Builder
	for line := first; line <= last; line++ {
		fmt.Fprintln(&text, line)
	}
	return text.String()
}

func TestPagesEditTheLinesOnShowAndKeepTheOthers(t *testing.T) {
	on := ui.Event{Kind: ui.Activate, ID: "it-on"}
	back := ui.Event{Kind: ui.Activate, ID: "it-back"}
	leave := ui.Event{Kind: ui.Focus}
	typed := func(text string) ui.Event { return ui.Event{Kind: ui.Input, ID: "it", Text: text} }
	for name, c := range map[string]struct {
		lines       int
		events      []ui.Event
		text, shown string
	}{
		"a short text is whole":         {1200, nil, numbered(1, 1200), numbered(1, 1200)},
		"a page takes all the typing":   {2000, []ui.Event{on, typed("a"), typed("a\nb")}, numbered(1, 500) + "a\nb\n" + numbered(1001, 2000), "a\nb"},
		"the last page is the last":     {1501, []ui.Event{on, on, on, on, on}, numbered(1, 1501), "1501\n"},
		"the first page is the first":   {1501, []ui.Event{on, back, back}, numbered(1, 1501), numbered(1, 499) + "500"},
		"an emptied last page goes":     {1501, []ui.Event{on, on, on, typed(""), leave, {}}, numbered(1, 1500), numbered(1001, 1500)},
		"a paste stays under the caret": {1, []ui.Event{typed(numbered(1, 3000)), {}}, numbered(1, 3000), numbered(1, 3000)},
		"and is paged when that goes":   {1, []ui.Event{typed(numbered(1, 3000)), leave, {}}, numbered(1, 3000), numbered(1, 499) + "500"},
	} {
		var pages ui.Pages
		var box ui.Control
		text := numbered(1, c.lines)
		drive(func(f *ui.Frame) {
			f.Place(ui.Rect{W: 400, H: 300}, pages.Editor(f, ui.Control{ID: "it"}, text, func(edited string) { text = edited }))
			box, _ = f.Find("it")
		}, append(c.events, ui.Event{})...)
		if text != c.text || box.Value != c.shown {
			t.Errorf("%s: the box has %d bytes of %d, want %d of %d", name, len(box.Value), len(text), len(c.shown), len(c.text))
		}
	}
}
