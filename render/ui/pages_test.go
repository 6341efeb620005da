package ui_test

import (
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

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
	paragraph := strings.Repeat("é", 4500) + "\n"
	paragraphs := strings.Repeat(paragraph, 10)
	endless := strings.Repeat("a ", 50_000)
	for name, c := range map[string]struct {
		lines       int
		events      []ui.Event
		text, shown string
	}{
		"a short text is whole":           {1200, nil, numbered(1, 1200), numbered(1, 1200)},
		"a page takes all the typing":     {2000, []ui.Event{on, typed("a"), typed("a\nb")}, numbered(1, 500) + "a\nb\n" + numbered(1001, 2000), "a\nb"},
		"the last page is the last":       {1501, []ui.Event{on, on, on, on, on}, numbered(1, 1501), "1501\n"},
		"the first page is the first":     {1501, []ui.Event{on, back, back}, numbered(1, 1501), numbered(1, 499) + "500"},
		"an emptied last page goes":       {1501, []ui.Event{on, on, on, typed(""), leave, {}}, numbered(1, 1500), numbered(1001, 1500)},
		"a page may grow under the caret": {2000, []ui.Event{typed(numbered(1, 900)), {}}, numbered(1, 900) + "\n" + numbered(501, 2000), numbered(1, 900)},
		"a long paste shows its end":      {1, []ui.Event{typed(numbered(1, 3000)), {}}, numbered(1, 3000), numbered(2501, 3000)},
		"long lines are fewer to a page":  {1, []ui.Event{typed(paragraphs), back}, paragraphs, strings.TrimSpace(strings.Repeat(paragraph, 4))},
		"one line is never cut":           {1, []ui.Event{typed(endless)}, endless, endless},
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

func TestTurningThePagesShowsEachLineOnce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var text strings.Builder
		for _, length := range rapid.SliceOfN(rapid.SampledFrom([]int{0, 1, 9000, 39_999, 40_000, 90_000}), 1, 9).Draw(t, "lengths") {
			text.WriteString(strings.Repeat("x", length) + "\n")
		}
		text.WriteString(rapid.SampledFrom([]string{"", "end"}).Draw(t, "ending"))
		var pages ui.Pages
		var shown []string
		f := ui.NewFrame()
		f.Size = ui.Point{X: 400, Y: 300}
		build := func() {
			f.Place(ui.Rect{W: 400, H: 300}, pages.Editor(f, ui.Control{ID: "it"}, text.String(), func(string) {}))
		}
		for event, more := (ui.Event{}), true; more; event = (ui.Event{Kind: ui.Activate, ID: "it-on"}) {
			f.Handle([]ui.Event{event, {}}, build)
			box, _ := f.Find("it")
			shown = append(shown, box.Value)
			on, paged := f.Find("it-on")
			more = paged && !on.Disabled
		}
		if strings.Join(shown, "\n") != text.String() {
			t.Errorf("%d pages do not make the text", len(shown))
		}
	})
}
