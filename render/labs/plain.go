package labs

import (
	"github.com/resonance/resonance/core/lab"
	"github.com/resonance/resonance/render/stage"
	"github.com/resonance/resonance/render/ui"
)

// withoutScreen registers a lab that has only its plot and its settings to show.
func withoutScreen(l *lab.Lab) stage.Entry {
	return stage.Entry{Lab: l, New: func(s *stage.Stage) stage.Screen { return plain{s} }}
}

type plain struct{ *stage.Stage }

func (p plain) Draw(f *ui.Frame, area ui.Rect) float64 {
	top := area.Y
	p.Plot(f, f.Card(area.CutTop(320)), "plot", p.Model().Report().Plot())
	area.CutTop(ui.Gutter)
	f.GrowingCard(&area, 0, func(inner *ui.Rect) { p.Groups(f, inner) })
	return area.Y - top
}

func (p plain) Describe() string { return p.Lab().About }

func (p plain) Pace() float64 { return 10 }
