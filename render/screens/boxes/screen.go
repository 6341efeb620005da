// Package boxes is what the screens of Clusters and Classes share: the plane on which categories are
// drawn, the circuit, the sweep of ρ, exercises by hand, and users' tables.
//
// Each of those is a type that owns its state, and reaches the run through a [Bench].
package boxes

import (
	"math"
	"slices"

	"github.com/resonance/resonance/core/lab/dataset"
	"github.com/resonance/resonance/core/lab/trained"
	"github.com/resonance/resonance/core/param"
	"github.com/resonance/resonance/render/board"
	"github.com/resonance/resonance/render/circuit"
	"github.com/resonance/resonance/render/stage"
	"github.com/resonance/resonance/render/ui"
)

// Keys are those that the plane takes.
var Keys = []stage.Key{{Press: "Arrows, Enter", Does: "On the plane: move the cursor, and add a point"}}

// Screen joins the shared parts. A lab's screen embeds it, and adds its own.
type Screen struct {
	Bench   *Bench
	Jobs    *Jobs
	Opener  *Opener
	Brush   *Brush
	Plane   *PlaneCard
	Network *Network

	sweep   *sweep
	weights *weights
	hand    *hand
	table   *tablePanel
}

// New returns the shared parts of a screen.
func New(b *Bench, swept Swept, exercises []Exercise) *Screen {
	s := &Screen{Bench: b}
	s.Jobs = &Jobs{bench: b}
	s.Opener = &Opener{bench: b}
	s.Brush = &Brush{bench: b}
	s.Network = newNetwork(b)
	s.Plane = &PlaneCard{bench: b, opener: s.Opener, brush: s.Brush, network: s.Network}
	s.sweep = &sweep{bench: b, swept: swept}
	s.weights = &weights{bench: b, player: s.Network.player}
	s.hand = &hand{bench: b, exercises: exercises}
	s.table = &tablePanel{bench: b, opener: s.Opener, columns: columns{bench: b}}
	s.Jobs.Add(s.Network.seeker.work, s.sweep.work, func() bool { return b.effect.catchUp(b) })
	return s
}

// Own is what a lab adds to the shared parts.
type Own struct {
	Curve    func(f *ui.Frame) ui.Element
	Tools    []param.Setting
	Pictures []stage.Part // for phones and lessons
	Panels   []stage.Part
	InPanels []param.Setting // the settings that those have controls for
}

// Arrange returns all the parts of a lab's screen, for one pass.
func (s *Screen) Arrange(own Own) stage.Parts {
	player := s.Network.player
	numbers := player.NumbersPart(s.Network.look, s.Network.seeker.menu)
	numbers.Covers = stage.SecondPicture // the plane shows the same moment as the circuit
	elsewhere := slices.Concat(own.InPanels, tableSettings)
	elsewhere = append(elsewhere, dataset.Data, dataset.Points, dataset.Vectors, dataset.Trace, trained.Setting)
	more := func(*ui.Frame) ui.Element {
		return s.Bench.settingsPanel(elsewhere)
	}
	var featured string
	if player.Touring() && s.Bench.Playing {
		featured = circuit.Name
	}
	return stage.Parts{
		Featured: featured,
		Update: func(f *ui.Frame) {
			s.Jobs.beginPass()
			s.Network.update(f)
		},
		Pictures: append([]stage.Part{
			{Name: "plane", Label: "Points", Hint: "The rows as points, and the categories around them.", Build: s.Plane.build, Aspect: 0.84},
			player.Part(s.Network.look),
		}, own.Pictures...),
		Curve:  stage.Part{Name: "curve", Label: "Curve", Hint: "How the run has gone, row by row.", Build: own.Curve},
		Knobs:  s.Bench.firstKnobs(),
		Effect: s.Bench.effect.inWords(s.Bench),
		Tools:  own.Tools,
		Panels: slices.Concat(
			[]stage.Part{
				numbers,
				{Name: "weights", Label: "Weights", Hint: "See a category's weights as the corners of its box.", Build: s.weights.build},
				{Name: "sweep", Label: "Against ρ", Hint: "The same rows at every vigilance.", Build: s.sweep.build},
			},
			own.Panels,
			[]stage.Part{
				{Name: "hand", Label: "By hand", Hint: "Type a few vectors, and check a calculation against the answer key.", Build: s.hand.build, Covers: stage.RightSide},
				{Name: "table", Label: "Your table", Hint: "Open a table of your own, and see how it was understood.", Build: s.table.build, Covers: stage.RightSide},
				{Name: board.SettingsPanel, Label: "Settings", Hint: "Every other setting.", Build: more, Covers: stage.RightSide},
			},
		),
	}
}

// Adjust redoes the run whenever a control starts it again.
func (s *Screen) Adjust(change func() error) {
	s.Network.player.EndTour()
	s.Bench.Adjust(change)
}

// Drop takes a dropped or pasted table.
func (s *Screen) Drop(name, text string) error { return s.Opener.drop(file{name, text}) }

// Work reads a piece of a file, or does a piece of the jobs.
func (s *Screen) Work() bool { return s.Opener.read() || s.Jobs.work() }

// Pace shows the first rows one by one, and gathers speed.
func (s *Screen) Pace() float64 {
	if m := s.Bench.Learner(); !m.Learning() && !m.Done() {
		return math.Inf(1) // there is nothing to watch while rows are answered
	}
	rows := float64(s.Bench.Learner().Course().Len())
	return s.Network.player.Pace(max(min(4, 1+rows/40), float64(s.Bench.Steps())/4, rows/200))
}

// Keep returns the rows in the box for pasting, which stay on the device and out of links.
func (s *Screen) Keep() string { return s.table.pasted }

// Restore puts them back, where they can be seen.
func (s *Screen) Restore(kept string) error {
	s.table.pasted = kept
	s.table.pasting = kept != ""
	return nil
}
