package stage

import (
	"github.com/resonance/resonance/core/param"
	"github.com/resonance/resonance/render/ui"
)

// Panel is one of a card's tabs. It cuts what it takes off the top of its area.
type Panel struct {
	Name, Label, Hint string
	Draw              func(r *ui.Rect)
}

// PanelSetting returns the view setting that chooses among the panels. The first is the default.
func PanelSetting(panels []Panel) param.Setting {
	setting := param.Setting{Name: "panel", Label: "Panel", Kind: param.Choice, Default: panels[0].Name, Help: "Which panel is open."}
	for _, p := range panels {
		setting.Choices = append(setting.Choices, p.Name)
	}
	return setting
}

// PanelTabs cuts a row of tabs off the top of r, and returns the open panel. A tab's ID is "panel-NAME".
func (s *Stage) PanelTabs(f *ui.Frame, r *ui.Rect, panels []Panel) (open Panel) {
	flow := ui.Flow{Area: r.Pad(-ui.Gap, 0)}
	for _, p := range panels {
		c := ui.Control{ID: "panel-" + p.Name, Label: p.Label, Hint: p.Hint}
		place := flow.Next(f.Width(p.Label, ui.Body.Strong()) + ui.Gutter)
		if f.Tab(place, c, p.Name == s.View.Text("panel"), f.Theme.Ink, f.Theme.Accent) {
			s.Fail(s.Set("panel", p.Name))
		}
	}
	r.CutTop(flow.Height() + ui.Gap)
	for _, p := range panels {
		if p.Name == s.View.Text("panel") {
			open = p
		}
	}
	return open
}
