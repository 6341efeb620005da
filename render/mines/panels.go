package mines

import (
	"slices"

	"github.com/resonance/resonance/core/param"
	"github.com/resonance/resonance/render/ui"
)

// panel is one of the tabs under the main view. It cuts what it takes off the top of its area.
type panel struct {
	name, label, hint string
	draw              func(s *screen, r *ui.Rect)
}

func panels() []panel {
	return []panel{
		{"cycle", "The ART cycle", "Go through the next step in slow motion.", (*screen).drawCycle},
		{"nodes", "Nodes", "What the network has learned, as rules.", (*screen).drawNodes},
		{"rules", "Rules", "Teach it by instruction.", (*screen).drawRules},
		{"hands", "Hands on", "Drive the vehicle, and change the field.", (*screen).drawHands},
		{"race", "Race", "Set another learner on the same fields.", (*screen).drawRace},
		{"experiments", "Experiments", "Many seeds, sweeps, and the paper's figure 2.", (*screen).drawExperiments},
		{"more", "More", "The learner, the world and every other setting.", (*screen).drawMore},
	}
}

func viewSettings() param.Table {
	choices := []string{"none"}
	for _, p := range panels() {
		choices = append(choices, p.name)
	}
	return slices.Concat(param.Table{
		{Name: "panel", Label: "Panel", Kind: param.Choice, Default: "none", Choices: choices, Help: "Which panel is open."},
		viewSwitch("channels", "Each channel", "Open the four sliders out to one for each channel."),
		draft,
	}, curveSettings, nodeSettings, raceSettings, experimentSettings)
}

func viewSwitch(name, label, help string) param.Setting {
	return param.Setting{Name: name, Label: label, Kind: param.Switch, Default: "false", Help: help}
}

// open shows a panel, and scrolls to it.
func (s *screen) open(name string) {
	if s.Fail(s.Set("panel", name)); s.f != nil {
		s.f.Reveal("panel-" + name)
	}
}

func (s *screen) drawPanel(r *ui.Rect, least float64) {
	f, current := s.f, s.View.Text("panel")
	f.GrowingCard(r, least, func(inner *ui.Rect) {
		flow := ui.Flow{Area: inner.Pad(-ui.Gap, 0)}
		for _, p := range panels() {
			c := ui.Control{ID: "panel-" + p.name, Label: p.label, Hint: p.hint}
			if f.Tab(flow.Next(f.Width(p.label, ui.Body.Strong())+ui.Gutter), c, p.name == current, f.Theme.Ink, f.Theme.Accent) {
				if s.open(p.name); p.name == current {
					s.open("none")
				}
			}
		}
		if current != "none" && f.Link(new(flow.Rest(52)).CutRight(52), ui.Control{ID: "panel-close", Label: "Close", Hint: "Close the panel."}, f.Theme.Accent) {
			s.open("none")
		}
		inner.CutTop(flow.Height())
		for _, p := range panels() {
			if p.name == current {
				inner.CutTop(ui.Gap)
				p.draw(s, inner)
			}
		}
	})
}

func (s *screen) drawMore(r *ui.Rect) {
	shown := slices.Concat(s.inToolbar, s.sliderNames(), []string{"rules", "most-used"})
	s.Groups(s.f, r, shown...)
}
