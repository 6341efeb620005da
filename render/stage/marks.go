package stage

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"github.com/resonance/resonance/core/lab"
	"github.com/resonance/resonance/core/param"
	"github.com/resonance/resonance/core/report"
	"github.com/resonance/resonance/render/chart"
	"github.com/resonance/resonance/render/ui"
)

// SinceChange counts the steps since the run was last changed, or since it began.
func (s *Stage) SinceChange() int {
	if marks := s.Marks(); len(marks) > 0 {
		return s.Steps() - marks[len(marks)-1].Step
	}
	return s.Steps()
}

// Guides returns the latest changes of the run as marks for a plot against rounds. Changes of the
// same thing that follow each other closely, as when a slider is dragged, make one mark.
func (s *Stage) Guides() (guides []report.Guide) {
	const most = 4000
	marks := s.Marks()
	marks = marks[max(0, len(marks)-most):]
	near := max(3, s.Model().Rounds()/25)
	for len(marks) > 0 {
		n := 1
		for n < len(marks) && marks[n].Name == marks[0].Name && marks[n].Round-marks[n-1].Round <= near {
			n++
		}
		label := editLabel(marks[:n])
		if setting, ok := s.Lab().Settings.Find(marks[0].Name); ok {
			label = settingLabel(setting, marks[:n])
		}
		guides = append(guides, report.Guide{At: float64(marks[0].Round), Label: label})
		marks = marks[n:]
	}
	return guides
}

// settingLabel reads "ρ 0.2 → 0.9", or "ρ 0.2 → 0.9 → 0.3" for a setting that went there and back.
func settingLabel(setting param.Setting, marks []lab.Mark) string {
	from := marks[0].From
	to := marks[len(marks)-1].Value
	way := []string{Shown(setting, from), Shown(setting, to)}
	furthest := slices.MaxFunc(marks, func(a, b lab.Mark) int {
		return cmp.Compare(detour(from, a.Value, to), detour(from, b.Value, to))
	})
	if detour(from, furthest.Value, to) > 0 {
		way = slices.Insert(way, 1, Shown(setting, furthest.Value))
	}
	return Name(setting) + " " + strings.Join(slices.Compact(way), " → ")
}

// detour returns how far a value lies off the way between two others.
func detour(from, via, to string) float64 {
	if via == from || via == to {
		return 0
	}
	x, err := strconv.ParseFloat(via, 64)
	if err != nil {
		return 1
	}
	a, _ := strconv.ParseFloat(from, 64)
	b, _ := strconv.ParseFloat(to, 64)
	return max(0, min(a, b)-x, x-max(a, b))
}

// editLabel names an edit, with its first and last values if they read as words, not as coordinates.
func editLabel(marks []lab.Mark) string {
	const longestWords = 16
	var values []string
	for _, mark := range []lab.Mark{marks[0], marks[len(marks)-1]} {
		if len(mark.Value) <= longestWords && strings.IndexFunc(mark.Value, unicode.IsLetter) == 0 {
			values = append(values, mark.Value)
		}
	}
	name := strings.ReplaceAll(marks[0].Name, "-", " ")
	return strings.TrimSpace(name + " " + strings.Join(slices.Compact(values), " → "))
}

// rewindBudget is enough to replay from a snapshot within one frame, so that no picture of the way
// there has to be drawn first.
const rewindBudget = 45 * time.Millisecond

// Rewind draws a slider in the row r, under the axes of a plot against rounds. Dragging it takes the
// run to that round, back or forward, as far as the run has ever come.
func (s *Stage) Rewind(f *ui.Frame, r ui.Rect, axes chart.Axes) {
	future, _ := s.Future()
	last := float64(future.Rounds())
	now := float64(s.Model().Rounds())
	f.Text(ui.Rect{X: r.X - 4, Y: r.Y, W: axes.Area.X - r.X, H: r.H}, "rewind", ui.Small.In(f.Theme.Muted))
	track := ui.Rect{X: axes.Area.X - ui.Gap, Y: r.Y, W: axes.At(last, 0).X - axes.Area.X + 2*ui.Gap, H: r.H}
	c := ui.Control{
		ID: "rewind", Label: "Rewind", Value: s.Lab().Round + " " + ui.Count(int(now)),
		Hint: "Drag back to see things as they were; change something there, and the run takes another course.",
	}
	span := ui.Range{Min: math.Floor(axes.X.Min), Max: last, Whole: true, Log: axes.X.Log}
	if round, moved := f.Slider(track, c, span, now); moved {
		s.GoTo(lab.Goal{Rounds: int(round)}, false, nil)
		s.trip.leastBudget = rewindBudget
	}
}
