package ui

import (
	"math"

	"github.com/resonance/resonance/core/report"
)

// Color is not premultiplied.
type Color struct{ R, G, B, A uint8 }

// RGB returns the opaque colour 0xRRGGBB.
func RGB(hex uint32) Color { return Color{uint8(hex >> 16), uint8(hex >> 8), uint8(hex), 255} }

// Faded returns c with the given share of its opacity.
func (c Color) Faded(share float64) Color {
	c.A = uint8(float64(c.A) * unit(share))
	return c
}

// Toward returns the colour that lies the share t of the way from c to d.
func (c Color) Toward(d Color, t float64) Color {
	t = unit(t)
	mix := func(a, b uint8) uint8 { return uint8(float64(a) + t*(float64(b)-float64(a)) + 0.5) }
	return Color{mix(c.R, d.R), mix(c.G, d.G), mix(c.B, d.B), mix(c.A, d.A)}
}

// Ink returns black or white, whichever reads better on c.
func (c Color) Ink() Color {
	linear := func(v uint8) float64 { return math.Pow((float64(v)/255+0.055)/1.055, 2.4) }
	if 0.2126*linear(c.R)+0.7152*linear(c.G)+0.0722*linear(c.B) > 0.179 {
		return RGB(0x000000)
	}
	return RGB(0xFFFFFF)
}

// unit limits x to [0, 1], and takes NaN for 0.
func unit(x float64) float64 {
	if x > 0 {
		return lesser(x, 1)
	}
	return 0
}

// Theme names the colours by their use. Those for text meet WCAG AA on Page, Card, Well and Wash.
type Theme struct {
	Page, Card  Color
	Well        Color // a recess in a card, or the track of a bar
	Wash        Color // a tint of the accent: the field, a selected row
	Glow        Color // a tint of the highlight: the stage being shown
	Line        Color // borders and grid lines
	Edge        Color // the outline of a control
	Bar, BarInk Color // the top bar

	Ink, Muted       Color // text
	Accent, OnAccent Color
	Good, Bad, Warn  Color // text, and marks that go with it
	Highlight        Color // marks only: too light for text

	// The colours of the ART circuit, in every lab. They are for marks, not for text.
	Input, Expected Color
	Match, Mismatch Color

	palette [len(report.Palette)]uint32
}

// Series returns colour i of the Okabe-Ito palette, which repeats.
func (t *Theme) Series(i int) Color { return RGB(t.palette[uint(i)%uint(len(t.palette))]) }

// SeriesInk returns a shade of Series(i) that is fit for text.
func (t *Theme) SeriesInk(i int) Color { return t.Series(i).Toward(t.Ink, 0.48) }

// The two themes.
var (
	Light = &Theme{
		Page: RGB(0xF3F5F8), Card: RGB(0xFFFFFF), Well: RGB(0xF1F3F7), Wash: RGB(0xE8F1F9), Glow: RGB(0xFFF6E3),
		Line: RGB(0xDDE2E9), Edge: RGB(0xC3CBD6), Bar: RGB(0x1B222C), BarInk: RGB(0xFFFFFF),
		Ink: RGB(0x1B222C), Muted: RGB(0x566273), Accent: RGB(0x0070B0), OnAccent: RGB(0xFFFFFF),
		Good: RGB(0x007655), Bad: RGB(0xB04600), Warn: RGB(0x855600), Highlight: RGB(0xE69F00),
		Input: RGB(0xE69F00), Expected: RGB(0x0072B2), Match: RGB(0x009E73), Mismatch: RGB(0xD55E00),
		palette: report.Palette,
	}
	Dark = &Theme{
		Page: RGB(0x11151B), Card: RGB(0x1B222C), Well: RGB(0x252E3A), Wash: RGB(0x1D3042), Glow: RGB(0x382E18),
		Line: RGB(0x323D4C), Edge: RGB(0x4C596B), Bar: RGB(0x07090C), BarInk: RGB(0xFFFFFF),
		Ink: RGB(0xE9EDF2), Muted: RGB(0xA5B1C1), Accent: RGB(0x56B4E9), OnAccent: RGB(0x0B1218),
		Good: RGB(0x3CCFA3), Bad: RGB(0xFF9455), Warn: RGB(0xF2BC4B), Highlight: RGB(0xE69F00),
		Input: RGB(0xF2B01E), Expected: RGB(0x56B4E9), Match: RGB(0x1FBF92), Mismatch: RGB(0xF0662A),
		palette: [...]uint32{0x56B4E9, 0xF07A24, 0x1FBF92, 0xDB92BB, 0xE69F00, 0x8C9CFF, 0xA5B1C1, 0xF0E442},
	}
)
