// Package plotfile draws a report.Plot as an SVG or PNG file, with gonum/plot. That library is
// large, so the page must not import this package.
package plotfile

import (
	"bytes"
	"fmt"
	"image/color"
	"io"
	"path/filepath"
	"strings"
	"sync"
	"unicode"

	"codeberg.org/go-fonts/dejavu/dejavusans"
	"golang.org/x/image/font/opentype"
	"gonum.org/v1/plot"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/vgimg"
	"gonum.org/v1/plot/vg/vgsvg"

	"github.com/resonance/resonance/core/report"
)

const (
	width, height, margin = 720, 432, 16 // points
	dotsPerInch           = 160
	typeface              = "DejaVu Sans"
	longestText           = 90 // characters
	longestName           = 40 // in the legend or beside a point
	mostInLegend          = 20
)

var (
	ink   = color.NRGBA{0x1F, 0x29, 0x37, 0xFF}
	muted = color.NRGBA{0x6B, 0x72, 0x80, 0xFF}
	faint = color.NRGBA{0xE5, 0xE7, 0xEB, 0xFF}
)

// Format returns "svg" or "png", as the name of a file asks.
func Format(path string) (string, error) {
	format := strings.ToLower(strings.TrimPrefix(filepath.Ext(path), "."))
	if format != "svg" && format != "png" {
		return "", fmt.Errorf("%s: the name must end in .svg or .png", path)
	}
	return format, nil
}

// Draw returns the plot as a file of the given Format.
func Draw(p report.Plot, format string) ([]byte, error) {
	var canvas interface {
		vg.CanvasSizer
		io.WriterTo
	} = vgsvg.New(width, height)
	if format == "png" {
		canvas = vgimg.PngCanvas{Canvas: vgimg.NewWith(vgimg.UseWH(width, height), vgimg.UseDPI(dotsPerInch))}
	}
	page := draw.New(canvas)
	page.SetColor(color.White)
	page.Fill(page.Path())
	compose(p, draw.Crop(page, margin, -margin, margin, -margin))

	var file bytes.Buffer
	if _, err := canvas.WriteTo(&file); err != nil {
		return nil, err
	}
	if format == "png" {
		return file.Bytes(), nil
	}
	// A reader without the font gets one of like widths.
	const family = `"font-family:` + typeface
	return bytes.ReplaceAll(file.Bytes(), []byte(family), []byte(family+",Verdana,sans-serif")), nil
}

// compose puts the title above the chart and the legend to its right, where neither hides data.
func compose(p report.Plot, area draw.Canvas) {
	if p.Title != "" {
		title := lettering(14, ink)
		title.YAlign = draw.YTop
		area.FillText(title, vg.Point{X: area.Min.X, Y: area.Max.Y}, plain(p.Title, longestText))
		area.Max.Y -= 32
	}
	chart, legend := plot.New(), plot.NewLegend()
	legend.TextStyle, legend.Top, legend.Left, legend.Padding, legend.ThumbnailWidth = lettering(10, ink), true, true, 5, 26
	grid := plotter.NewGrid()
	grid.Vertical.Color, grid.Horizontal.Color = faint, faint
	chart.Add(grid, guides{p.Guides, p.Marks})

	var xs, ys []float64
	named := map[string]bool{}
	for _, s := range p.Series {
		drawn := newSeries(s, p.X, p.Y)
		chart.Add(drawn)
		xs, ys = append(xs, drawn.X...), append(append(append(ys, drawn.Y...), drawn.Low...), drawn.High...)
		if s.Name != "" && !named[s.Name] {
			if named[s.Name] = true; len(named) <= mostInLegend {
				legend.Add(plain(s.Name, longestName), drawn)
			}
		}
	}
	if len(named) > mostInLegend {
		legend.Add(fmt.Sprintf("and %d more", len(named)-mostInLegend))
	}
	setAxis(&chart.X, p.X, xs)
	setAxis(&chart.Y, p.Y, ys)
	if len(named) > 1 {
		room := legend.Rectangle(area).Size().X
		legend.Draw(draw.Crop(area, area.Size().X-room, 0, 0, 0))
		area.Max.X -= room + margin
	}
	chart.Draw(area)
}

// typesetter takes every text literally, in a font that has Greek, Cyrillic and ∧.
var typesetter = sync.OnceValue(func() text.Handler {
	face, err := opentype.Parse(dejavusans.TTF)
	if err != nil {
		panic(err) // the font is part of the program
	}
	return text.Plain{Fonts: font.NewCache(font.Collection{{Font: font.Font{Typeface: typeface}, Face: face}})}
})

func lettering(size vg.Length, c color.Color) text.Style {
	return text.Style{Color: c, Font: font.Font{Typeface: typeface, Size: size}, Handler: typesetter()}
}

// plain returns text on one line, of at most so many characters.
func plain(s string, most int) string {
	letters := []rune(strings.Map(func(r rune) rune {
		if !unicode.IsGraphic(r) {
			return ' ' // XML has no way to write some of these
		}
		return r
	}, s))
	if len(letters) > most {
		letters = append(letters[:most-1], '…')
	}
	return string(letters)
}
