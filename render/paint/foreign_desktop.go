//go:build !js

package paint

import (
	"bytes"
	"sync"

	"codeberg.org/go-fonts/dejavu/dejavusans"
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/text/v2"
)

// On the desktop, DejaVu Sans shows the scripts that the built-in fonts lack.
var dejaVu = sync.OnceValue(func() *text.GoTextFaceSource {
	source, err := text.NewGoTextFaceSource(bytes.NewReader(dejavusans.TTF))
	if err != nil {
		panic("paint: an embedded font is damaged: " + err.Error())
	}
	return source
})

// ForeignWidth returns the width of text in such a script, as a share of the type size.
func ForeignWidth(line string, _ bool) float64 {
	const size = 100
	return text.AdvanceAt(line, len(line), &text.GoTextFace{Source: dejaVu(), Size: size}) / size
}

func drawForeign(dst *ebiten.Image, line string, _ bool, size, baseline float64) {
	face := &text.GoTextFace{Source: dejaVu(), Size: size}
	var options text.DrawOptions
	options.GeoM.Translate(0, baseline-face.Metrics().HAscent)
	text.Draw(dst, line, face, &options)
}
