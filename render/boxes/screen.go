// Package boxes is what the Clusters and Classes screens share: the plane on which categories are
// drawn as boxes, the sweep of ρ, and the panels for slow motion, exercises and users' tables.
package boxes

import (
	"slices"
	"time"

	"github.com/resonance/resonance/core/art"
	"github.com/resonance/resonance/core/dataset"
	"github.com/resonance/resonance/core/lab"
	"github.com/resonance/resonance/core/report"
	"github.com/resonance/resonance/render/stage"
	"github.com/resonance/resonance/render/ui"
)

// Model is what both labs' models offer.
type Model interface {
	lab.Model
	Set() *dataset.Set
	Net() *dataset.Net
	Course() dataset.Course
	Assignments() []int32
	Learning() bool
	Explain() (row int, trace *art.Trace)
	Key() dataset.Key
}

// Own is what each lab brings to the screen.
type Own struct {
	Panels    []stage.Panel
	InPanels  []string // the settings that those have controls for
	Sliders   []string // the settings of the Parameters card, the most telling first
	Exercises []Exercise
	Classes   bool // colours stand for classes and not for categories, and painted points take one

	Tint     func(category int) int     // a place in the palette
	InWords  func(category int) string  // in words
	Backdrop func(area ui.Rect)         // what lies under the points; it may be nil
	Overlay  func(p *Plane)             // and what lies over them
	Curve    func() report.Plot         // against the rows learned
	Swept    report.Plot                // the axes and the empty series of the sweep of ρ
	Measure  func(done Model) []float64 // a value for each of those series
	Chores   func() bool                // a piece of the lab's own work between frames, if there is any
	Card     func(r ui.Rect)            // one more card beside the sweep; it may be nil
}

// Screen is the shared part of a screen.
type Screen struct {
	*stage.Stage
	Own
	F *ui.Frame // of the pass being built
	M Model     // as the pass began, so that a restart in mid-pass cannot mix two runs

	Selected int // a category, or dataset.None
	touched  string
	Wide     bool          // the panels lie beside the plane
	begun    bool          // this pass has put other data on the stage
	changed  bool          // the stage, since the last pass
	revision int           // of the stage, at the last pass
	worked   time.Duration // on chores, since the last pass
	plane    Plane
	gallery  gallery
	brush    brush
	slow     slowMotion
	sweep    sweep
	hand     hand
	files    files
}

// New returns the shared part of a screen. The lab then fills in Own.
func New(s *stage.Stage) *Screen {
	return &Screen{Stage: s, M: s.Model().(Model), Selected: dataset.None, touched: "rho"}
}

// Draw lays the screen out. A control that starts the run again has it redone at once.
func (s *Screen) Draw(f *ui.Frame, area ui.Rect) float64 {
	s.F, s.M, s.begun, s.worked = f, s.Model().(Model), false, 0
	s.changed, s.revision = s.revision != s.Revision(), s.Revision()
	if s.Selected >= s.M.Net().Len() {
		s.Selected = dataset.None
	}
	restarts, learned := s.Restarts(), s.M.Net().Clock()
	toTheEnd := s.Redoing() || s.Playing || !s.M.Learning() && s.Panel() != "cycle"
	s.explain()
	top := area.Y
	switch s.Wide = area.W >= 820; {
	case !s.Wide:
		s.drawStacked(&area)
	case s.Panel() != "none":
		s.drawWithPanel(&area)
	default:
		s.drawOverview(&area)
	}
	if s.Restarts() != restarts && !s.begun {
		if s.Selected = dataset.None; toTheEnd {
			s.Finish()
		} else {
			s.GoTo(lab.Goal{Rounds: learned}, false, nil)
		}
	}
	return area.Y - top
}

const tabsHeight = ui.Row + 2*ui.Gutter

func (s *Screen) drawOverview(area *ui.Rect) {
	main := area.CutTop(max(520, area.H-tabsHeight-ui.Gutter))
	area.CutTop(ui.Gutter)
	s.drawPlaneCard(main.CutLeft(min(0.44*main.W, main.H-40)))
	main.CutLeft(ui.Gutter)
	lower := main.CutBottom(max(s.slidersHeight(), 0.42*main.H))
	main.CutBottom(ui.Gutter)
	if s.Card != nil {
		s.Card(main.CutRight(max(250, 0.42*lower.W)))
		main.CutRight(ui.Gutter)
	}
	s.drawSweepCard(main)
	curve := lower.CutRight(max(250, 0.42*lower.W))
	lower.CutRight(ui.Gutter)
	s.drawSliderCard(lower)
	s.drawCurveCard(curve)
	s.drawPanel(area, 0)
}

func (s *Screen) drawWithPanel(area *ui.Rect) {
	const sliders = 2*(ui.Row+2) + 2*ui.Gutter
	right := area.Tall(max(area.H, 560))
	left := right.CutLeft(min(0.38*right.W, right.H-sliders-60))
	right.CutLeft(ui.Gutter)
	below := left.CutBottom(sliders)
	left.CutBottom(ui.Gutter)
	s.drawPlaneCard(left)
	s.Rows(s.F, new(s.F.Card(below)), s.shownSliders()...)
	s.drawPanel(&right, right.H)
	area.CutTop(right.Y - area.Y)
}

func (s *Screen) drawStacked(area *ui.Rect) {
	next := func(height float64) ui.Rect { return area.CutTop(height + ui.Gap).Tall(height) }
	s.drawPlaneCard(next(min(area.W, 480) + 170))
	if s.Panel() != "none" { // so that it is next to the plane that it explains
		s.drawPanel(area, 0)
		area.CutTop(ui.Gap)
	}
	s.drawSliderCard(next(s.slidersHeight() + 18))
	s.drawSweepCard(next(270))
	if s.Card != nil {
		s.Card(next(300))
	}
	if s.drawCurveCard(next(230)); s.Panel() == "none" {
		s.drawPanel(area, 0)
	}
}

// shownSliders lists the settings that have a control outside the panels.
func (s *Screen) shownSliders() []string {
	if s.Panel() != "none" && s.Wide {
		return s.Sliders[:2]
	}
	return s.Sliders
}

// RowsBesides is Stage.Rows for a panel: it leaves out the settings that have a control elsewhere.
func (s *Screen) RowsBesides(r *ui.Rect, names ...string) {
	s.Rows(s.F, r, slices.DeleteFunc(slices.Clone(names), func(name string) bool { return slices.Contains(s.shownSliders(), name) })...)
}

// Pace shows the first rows one by one, and gathers speed.
func (s *Screen) Pace() float64 {
	rows := float64(s.Model().(Model).Course().Len())
	return max(min(4, 1+rows/40), float64(s.Steps())/4, rows/200)
}

// Progress says how far learning has come.
func Progress(m Model) string {
	course, learned := m.Course(), m.Net().Clock()
	if n := len(course.Order); course.Epochs > 1 && learned > 0 {
		return "Epoch " + ui.Count((learned-1)/n+1) + ", row " + ui.Count((learned-1)%n+1)
	}
	return "Row " + ui.Count(learned) + " of " + ui.Count(len(course.Order))
}
