package ui

import (
	"math"
	"sort"
	"strings"

	"github.com/resonance/resonance/render/typeface"
)

// Typesetter measures text, and remembers what it has measured.
type Typesetter struct {
	// ForeignWidth measures text that the built-in fonts cannot show, as a share of its size.
	ForeignWidth func(text string, bold bool) float64

	faces   [2]*typeface.Face // regular and bold
	widths  [2]map[string]measured
	wrapped map[wrapKey][]string
}

func newTypesetter() Typesetter {
	return Typesetter{
		faces:   [2]*typeface.Face{typeface.New(false), typeface.New(true)},
		widths:  [2]map[string]measured{{}, {}},
		wrapped: map[wrapKey][]string{},
	}
}

// mostCached bounds the caches of widths and of wrapped lines.
const mostCached = 8192

// longestLine is more bytes than any line on a screen can show.
const longestLine = 1200

type measured struct {
	width   float64 // as a share of the size
	foreign bool
}

func (m measured) at(size float64) float64 { return math.Ceil(m.width * size) }

func (t *Typesetter) measure(text string, bold bool) measured {
	weight := 0
	if bold {
		weight = 1
	}
	m, ok := t.widths[weight][text]
	if !ok {
		width, complete := t.faces[weight].Width(text)
		if !complete && t.ForeignWidth != nil {
			width = t.ForeignWidth(text, bold)
		}
		m = measured{width: width, foreign: !complete}
		if len(t.widths[weight]) >= mostCached {
			clear(t.widths[weight])
		}
		t.widths[weight][strings.Clone(text)] = m // a piece of a user's file must not keep all of it alive
	}
	return m
}

// Width returns the width of one line of text.
func (t *Typesetter) Width(text string, s Style) float64 {
	return t.measure(beginning(text), s.Bold).at(s.Size)
}

func beginning(text string) string {
	if len(text) > longestLine {
		return strings.ToValidUTF8(text[:longestLine], "")
	}
	return text
}

// fitting returns how many bytes of text fit in a width.
func (t *Typesetter) fitting(text string, width float64, s Style) int {
	runes := []rune(beginning(text))
	count := sort.Search(len(runes), func(n int) bool { return t.Width(string(runes[:n+1]), s) > width })
	return min(len(text), len(string(runes[:count])))
}

// Text draws one line, centred from top to bottom in r, and shortened if it is too wide.
// It returns the area that the text takes.
func (pen *Pen) Text(r Rect, text string, s Style) Rect {
	text = beginning(text)
	size := pen.measure(text, s.Bold)
	shortened := text != "" && size.at(s.Size) > r.W+0.5
	if shortened {
		text = text[:pen.fitting(text, r.W-pen.Width("…", s), s)] + "…"
		size = pen.measure(text, s.Bold)
	}
	if s.color == (Color{}) {
		s.color = pen.Theme.Ink
		if s.quiet {
			s.color = pen.Theme.Muted
		}
	}
	width := size.at(s.Size)
	area := Rect{r.X + (r.W-width)*s.align, r.Center().Y - s.Size/2, width, s.Size}
	if text != "" {
		pen.add(Shape{
			Kind: TextShape, Rect: area, Color: s.color, Text: text, Size: s.Size, Bold: s.Bold,
			Foreign: size.foreign, Shortened: shortened,
		})
	}
	return area
}

// Label draws one line at a point: its left end, middle or right end, as the style is aligned.
func (pen *Pen) Label(at Point, text string, s Style) Rect {
	width := pen.Width(text, s)
	return pen.Text(Rect{at.X - width*s.align, at.Y, width, 0}, text, s)
}

// Fit returns the first of the texts that fits in a width, or else the last.
func (t *Typesetter) Fit(width float64, s Style, texts ...string) string {
	for _, text := range texts {
		if t.Width(text, s) <= width {
			return text
		}
	}
	return texts[len(texts)-1]
}

// Shrunk returns the style at the largest size, down to 8, at which a text fits in a width.
func (t *Typesetter) Shrunk(width float64, s Style, text string) Style {
	for s.Size > 8 && t.Width(text, s) > width {
		s.Size--
	}
	return s
}
