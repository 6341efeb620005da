package stage

import (
	"slices"
	"strings"

	"github.com/resonance/resonance/core/param"
	"github.com/resonance/resonance/render/ui"
)

// Inline puts a setting with its label into a row of controls. It reports whether the setting changed.
func (s *Stage) Inline(f *ui.Frame, flow *ui.Flow, name string) bool {
	r := flow.Next(s.InlineWidth(f, name))
	if setting, _ := s.Lookup(name); setting.Kind != param.Switch {
		r.CutRight(ui.Gap)
		r.CutLeft(f.Text(r, Name(setting), ui.Body.In(f.Theme.Muted)).W + ui.Gap)
	}
	return s.Control(f, r, name)
}

// InlineWidth returns the width that Inline takes.
func (s *Stage) InlineWidth(f *ui.Frame, name string) float64 {
	setting, _ := s.Lookup(name)
	if setting.Kind == param.Switch {
		return s.ControlWidth(f, name)
	}
	return f.Width(Name(setting), ui.Body) + 2*ui.Gap + s.ControlWidth(f, name)
}

// ControlWidth returns a width that suits a setting's Control.
func (s *Stage) ControlWidth(f *ui.Frame, name string) float64 {
	switch setting, _ := s.Lookup(name); setting.Kind {
	case param.Switch:
		return f.CheckboxWidth(Name(setting)) + ui.Gap
	case param.Choice:
		return f.SelectWidth(titles(setting))
	}
	return 150
}

// Rows cuts a labelled row for each setting off the top of r. It reports whether any changed.
func (s *Stage) Rows(f *ui.Frame, r *ui.Rect, names ...string) (changed bool) {
	widest := 0.0
	for _, name := range names {
		if setting, _ := s.Lookup(name); setting.Kind != param.Switch {
			widest = max(widest, f.Width(Name(setting), ui.Body))
		}
	}
	for _, name := range names {
		setting, values := s.Lookup(name)
		row, style := r.CutTop(ui.Row+2).Tall(ui.Row-2), ui.Body
		if setting.Idle != nil && setting.Idle(values) != "" {
			style = style.In(f.Theme.Muted)
		}
		if setting.Kind != param.Switch {
			f.Text(row.CutLeft(min(widest, 0.55*row.W)), Name(setting), style)
			row.CutLeft(ui.Gap)
		}
		changed = s.Control(f, row, name) || changed
	}
	return changed
}

// Groups lays out all of the lab's settings, but for those named, under their headings and in as
// many columns as fit. It cuts what it takes off the top of r.
func (s *Stage) Groups(f *ui.Frame, r *ui.Rect, except ...string) {
	const narrowest, between = 330, 32
	var groups []string
	members := map[string][]string{}
	for _, setting := range s.Lab().Settings {
		if !slices.Contains(except, setting.Name) {
			if members[setting.Group] == nil {
				groups = append(groups, setting.Group)
			}
			members[setting.Group] = append(members[setting.Group], setting.Name)
		}
	}
	columns := make([]ui.Rect, max(1, min(len(groups), int((r.W+between)/(narrowest+between)))))
	for i := range columns {
		columns[i] = r.Column(i, len(columns), between)
	}
	byDepth := func(a, b ui.Rect) int { return int(a.Y - b.Y) }
	for _, group := range groups {
		column := &columns[slices.Index(columns, slices.MinFunc(columns, byDepth))]
		if group != "" {
			f.Text(column.CutTop(28), strings.ToUpper(group[:1])+group[1:], ui.Body.Strong())
		}
		s.Rows(f, column, members[group]...)
		column.CutTop(ui.Gap)
	}
	r.CutTop(slices.MaxFunc(columns, byDepth).Y - r.Y)
}
