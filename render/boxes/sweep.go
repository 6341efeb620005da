package boxes

import (
	"math"
	"slices"

	"github.com/resonance/resonance/core/param"
	"github.com/resonance/resonance/core/report"
	"github.com/resonance/resonance/render/ui"
)

const (
	// Work is counted in values learned. Past the first, a sweep is coarser; past the second, it waits to be asked.
	lightWork, heavyWork = 20_000, 150_000
	// mostSwept ends a sweep, since the time of a run grows with its categories.
	mostSwept = 5000
)

// sweep runs the lab from ρ = 0 upward, between frames, with the other settings as they are.
type sweep struct {
	settings param.Values
	seed     uint64
	checked  int // the stage's revision, when those two were last compared with its own
	steps    int // intervals of ρ; 0 while it waits to be asked
	next     int
	cut      bool // it ended at mostSwept
	model    Model
	series   []report.Series
	ghost    []report.Series // of the settings before
}

// With returns the settings with some changed, given as name, value, name, value. Names that the
// lab lacks are passed over.
func With(v param.Values, changes ...string) param.Values {
	for i := 0; i < len(changes); i += 2 {
		v, _ = v.With(changes[i], changes[i+1])
	}
	return v
}

func (s *Screen) keepSweep() {
	w, now := &s.sweep, s.Settings()
	differs := func(setting param.Setting) bool {
		return !slices.Contains([]string{"rho", "channel-rho", "folds", "trace"}, setting.Name) && w.settings.Text(setting.Name) != now.Text(setting.Name)
	}
	if w.series != nil && (w.checked == s.Revision() || w.seed == s.Seed() && !slices.ContainsFunc(now.Table(), differs)) {
		w.checked = s.Revision()
		return
	}
	m, ghost := s.Model().(Model), w.ghost
	if w.next > w.steps {
		ghost = w.series[:1]
	}
	*w = sweep{settings: now, seed: s.Seed(), series: slices.Clone(s.Swept.Series), ghost: ghost}
	work := m.Course().Len() * len(m.Set().Features)
	if s.Classes {
		work *= now.Whole("voters")
	}
	if work <= lightWork {
		w.steps = 40
	} else if work <= heavyWork {
		w.steps = 20
	}
}

func (s *Screen) workOnSweep() bool {
	const rowsAtOnce = 16
	s.keepSweep()
	w := &s.sweep
	if w.steps == 0 || w.next > w.steps || s.Panel() != "none" && s.Wide {
		return false
	}
	rho := float64(w.next) / float64(w.steps)
	if w.model == nil {
		model, err := s.Lab().New(w.seed, With(w.settings, "rho", param.Format(rho), "channel-rho", "", "folds", "1"))
		if err != nil {
			w.next = w.steps + 1
			return false
		}
		w.model = model.(Model)
	}
	for from := w.model.Rounds(); !w.model.Done() && w.model.Rounds() < from+rowsAtOnce; {
		w.model.Step()
	}
	if w.model.Net().Len() > mostSwept {
		w.model, w.next, w.cut = nil, w.steps+1, true
	} else if w.model.Done() {
		for i, y := range s.Measure(w.model) {
			if series := &w.series[i]; !math.IsNaN(y) {
				series.X, series.Y = append(series.X, rho), append(series.Y, y)
			}
		}
		w.model, w.next = nil, w.next+1
	}
	return true
}

func (s *Screen) drawSweepCard(r ui.Rect) {
	s.keepSweep()
	f, w, p, rho := s.F, &s.sweep, s.Swept, s.Settings().Real("rho")
	inner := f.Card(r)
	header := f.Title(&inner, p.Title)
	if w.steps == 0 && f.Link(header.CutRight(96), ui.Control{ID: "sweep-start", Label: "Work it out", Hint: "Learn the rows at 21 values of ρ, which takes a while for so many."}, f.Theme.Accent) {
		w.steps = 20
	} else if w.steps > 0 && w.next <= w.steps {
		f.Text(header, ui.Percent(float64(w.next)/float64(w.steps+1)), ui.Small.In(f.Theme.Muted).Right())
	} else if hint := map[bool]string{false: "drag the line", true: "ends at " + ui.Count(mostSwept) + " categories"}[w.cut]; w.steps > 0 && f.Width(hint, ui.Small) <= header.W {
		f.Text(header, hint, ui.Small.In(f.Theme.Muted).Right())
	}
	p.X, p.Marks = report.Axis{Label: "ρ", Max: 1}, []report.Guide{{At: rho, Label: "ρ = " + ui.Number(rho)}}
	p.Series = slices.DeleteFunc(slices.Clone(w.series), func(series report.Series) bool { return len(series.X) == 0 })
	if w.steps > 0 && w.next <= w.steps && w.ghost != nil {
		p.Series = append(p.Series, report.Series{Style: report.Ghost, X: w.ghost[0].X, Y: w.ghost[0].Y})
	}
	axes := s.Plot(f, inner, "sweep", p)
	response := f.Area(axes.Area, ui.Control{ID: "sweep-rho", Label: "Vigilance, on the plot", Hint: "Drag to set ρ, and see the whole run redone."})
	if by, ok := arrows[response.Key]; ok {
		f.TakeKey()
		s.setRho(rho + by.X/100)
	} else if f.Dragging(response) {
		x, _ := axes.Data(response.At)
		s.setRho(x)
	}
}

func (s *Screen) setRho(x float64) {
	s.Fail(s.Set("rho", param.Format(math.Round(100*min(1, max(0, x)))/100)))
}
