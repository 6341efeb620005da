package stage

import (
	"math"
	"strings"
	"unicode"

	"github.com/resonance/resonance/core/lab"
	"github.com/resonance/resonance/core/report"
	"github.com/resonance/resonance/render/chart"
	"github.com/resonance/resonance/render/ui"
)

// Guides returns the latest changes of the run as marks for a plot against rounds. Changes of the
// same thing that follow each other closely, as when a slider is dragged, make one mark.
func (s *Stage) Guides() (guides []report.Guide) {
	const most = 4000
	marks := s.Marks()
	marks = marks[max(0, len(marks)-most):]
	near := max(3, s.Model().Rounds()/25)
	for i := 0; i < len(marks); i++ {
		first := marks[i]
		for i+1 < len(marks) && marks[i+1].Name == first.Name && marks[i+1].Round-marks[i].Round <= near {
			i++
		}
		label := strings.ReplaceAll(first.Name, "-", " ")
		if setting, ok := s.Lab().Settings.Find(first.Name); ok {
			label = Name(setting) + " " + Shown(setting, first.From) + " → " + Shown(setting, marks[i].Value)
		} else if value := marks[i].Value; len(value) <= 16 && strings.IndexFunc(value, unicode.IsLetter) == 0 {
			label += " " + value // an edit that reads as words, not as coordinates
		}
		guides = append(guides, report.Guide{At: float64(first.Round), Label: label})
	}
	return guides
}

// Rewind draws a slider in the row r, under the axes of a plot against rounds. Dragging it takes the
// run to that round, back or forward, as far as the run has ever come.
func (s *Stage) Rewind(f *ui.Frame, r ui.Rect, axes chart.Axes) {
	future, _ := s.Future()
	last, now := float64(future.Rounds()), float64(s.Model().Rounds())
	f.Text(ui.Rect{X: r.X - 4, Y: r.Y, W: axes.Area.X - r.X, H: r.H}, "rewind", ui.Small.In(f.Theme.Muted))
	track := ui.Rect{X: axes.Area.X - ui.Gap, Y: r.Y, W: axes.At(last, 0).X - axes.Area.X + 2*ui.Gap, H: r.H}
	c := ui.Control{
		ID: "rewind", Label: "Rewind", Value: s.Lab().Round + " " + ui.Count(int(now)),
		Hint: "Drag back to see things as they were; change something there, and the run takes another course.",
	}
	span := ui.Range{Min: math.Floor(axes.X.Min), Max: last, Whole: true, Log: axes.X.Log}
	if round, moved := f.Slider(track, c, span, now); moved {
		s.GoTo(lab.Goal{Rounds: int(round)}, false, nil)
	}
}
