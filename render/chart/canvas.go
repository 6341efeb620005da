package chart

import (
	"image/color"
	"math"
	"slices"

	"github.com/resonance/resonance/core/report/figure"
	"github.com/resonance/resonance/render/ui"
)

// painter returns what draws a figure inside r. A large figure gets larger lettering.
func painter(f *ui.Frame, r ui.Rect) figure.Painter {
	const roomyWidth, roomyHeight, largest = 720, 320, 1.4
	growth := min(max(min(r.W/roomyWidth, r.H/roomyHeight), 1), largest)
	theme := figure.Theme{
		Paper:   color.NRGBA(f.Theme.Card),
		Ink:     color.NRGBA(f.Theme.Ink),
		Muted:   color.NRGBA(f.Theme.Muted),
		Grid:    color.NRGBA(f.Theme.Line),
		Mark:    color.NRGBA(f.Theme.Highlight),
		MarkInk: color.NRGBA(f.Theme.Warn),
	}
	for i := range theme.Palette {
		theme.Palette[i] = color.NRGBA(f.Theme.Series(i))
	}
	return figure.Painter{Canvas: &canvas{f: f}, Theme: theme, Em: math.Round(growth * ui.Small.Size)}
}

// canvas is a frame as a figure.Canvas.
type canvas struct {
	f      *ui.Frame
	points []ui.Point // used again for each shape
}

func style(font figure.Font) ui.Style {
	s := ui.Small.Sized(font.Size).In(ui.Color(font.Color))
	s.Bold = font.Bold
	return s
}

func (c *canvas) Width(text string, font figure.Font) float64 { return c.f.Width(text, style(font)) }

func (c *canvas) Text(at figure.Point, text string, font figure.Font) {
	at.X -= float64(font.Align) * c.Width(text, font)
	c.f.Label(ui.Point(at), text, style(font))
}

func (c *canvas) Line(pen figure.Pen, points ...figure.Point) {
	if pen.Gap > 0 {
		c.f.Dashes(pen.Width, pen.Dash, pen.Gap, ui.Color(pen.Color), c.onScreen(points)...)
	} else {
		c.f.Line(pen.Width, ui.Color(pen.Color), c.onScreen(points)...)
	}
}

func (c *canvas) Fill(r figure.Rect, fill color.NRGBA) { c.f.Fill(fromEdges(r), 0, ui.Color(fill)) }

func (c *canvas) Disc(center figure.Point, radius float64, fill color.NRGBA) {
	c.f.Disc(ui.Point(center), radius, ui.Color(fill))
}

func (c *canvas) Polygon(fill color.NRGBA, corners ...figure.Point) {
	c.f.Polygon(ui.Color(fill), c.onScreen(corners)...)
}

func (c *canvas) Band(fill color.NRGBA, low, high []figure.Point) {
	pairs := make([]ui.Point, 0, 2*len(low))
	for i := range low {
		pairs = append(pairs, ui.Point(low[i]), ui.Point(high[i]))
	}
	c.f.Strip(ui.Color(fill), pairs...)
}

// Clip also spares the work of curves that are scrolled out of sight.
func (c *canvas) Clip(r figure.Rect, draw func()) {
	if c.f.Visible(fromEdges(r)) {
		c.f.Clipped(fromEdges(r), draw)
	}
}

func (c *canvas) onScreen(points []figure.Point) []ui.Point {
	c.points = slices.Grow(c.points[:0], len(points))
	for _, p := range points {
		c.points = append(c.points, ui.Point(p))
	}
	return c.points
}

func edges(r ui.Rect) figure.Rect {
	return figure.Rect{Left: r.X, Top: r.Y, Right: r.Right(), Bottom: r.Bottom()}
}

func fromEdges(r figure.Rect) ui.Rect {
	return ui.Rect{X: r.Left, Y: r.Top, W: r.Width(), H: r.Height()}
}
