package boxes

import (
	"slices"
	"strings"

	"github.com/resonance/resonance/core/dataset"
	"github.com/resonance/resonance/core/param"
	"github.com/resonance/resonance/core/table"
	"github.com/resonance/resonance/render/stage"
	"github.com/resonance/resonance/render/ui"
)

// Panel is one of the tabs beside the plane. It cuts what it takes off the top of its area.
type Panel struct {
	Name, Label, Hint string
	Draw              func(r *ui.Rect)
	Settings          []string // those that it has controls for
}

func (s *Screen) panels() []Panel {
	return slices.Concat(
		[]Panel{{"cycle", "The ART cycle", "Go through the next row in slow motion.", s.drawCycle, nil}},
		s.Panels,
		[]Panel{
			{"hand", "By hand", "Type a few vectors, and check a calculation against the answer key.", s.drawHand, []string{"vectors", "trace"}},
			{"table", "Your table", "Open a table of your own, and see how it was understood.", s.drawTable, tableSettings},
			{"more", "More settings", "Every other setting.", s.drawMore, []string{"data", "points"}},
		},
	)
}

// View returns the settings of the view, for a lab with the given panels of its own.
func View(panels ...string) param.Table {
	return param.Table{
		{Name: "panel", Label: "Panel", Kind: param.Choice, Default: "none", Help: "Which panel is open.",
			Choices: slices.Concat([]string{"none", "cycle"}, panels, []string{"hand", "table", "more"})},
		{Name: "across", Label: "Across", Kind: param.Whole, Default: "1", Min: 1, Max: table.MaxColumns, Help: "The feature that runs across the plane."},
		{Name: "up", Label: "Up", Kind: param.Whole, Default: "0", Max: table.MaxColumns, Help: "The feature that runs up the plane."},
		{Name: "pictures", Label: "As pictures", Kind: param.Switch, Default: "true", Help: "Draws each template as a picture, where the features make a square."},
	}
}

// Keys are those that the plane takes.
var Keys = []stage.Key{{Press: "Arrows, Enter", Does: "On the plane: move the cursor, and add a point"}}

// Panel returns the name of the open panel, or "none".
func (s *Screen) Panel() string { return s.View.Text("panel") }

// Open shows a panel, and scrolls to it.
func (s *Screen) Open(name string) {
	if s.Fail(s.Set("panel", name)); s.F != nil {
		s.F.Reveal("panel-" + name)
	}
}

func (s *Screen) drawPanel(r *ui.Rect, least float64) {
	f, current, panels := s.F, s.Panel(), s.panels()
	f.GrowingCard(r, least, func(inner *ui.Rect) {
		flow := ui.Flow{Area: inner.Pad(-ui.Gap, 0)}
		for _, p := range panels {
			c := ui.Control{ID: "panel-" + p.Name, Label: p.Label, Hint: p.Hint}
			if f.Tab(flow.Next(f.Width(p.Label, ui.Body.Strong())+ui.Gutter), c, p.Name == current, f.Theme.Ink, f.Theme.Accent) {
				if s.Open(p.Name); p.Name == current {
					s.Open("none")
				}
			}
		}
		if current != "none" && f.Link(new(flow.Rest(52)).CutRight(52), ui.Control{ID: "panel-close", Label: "Close", Hint: "Close the panel."}, f.Theme.Accent) {
			s.Open("none")
		}
		inner.CutTop(flow.Height())
		if i := slices.IndexFunc(panels, func(p Panel) bool { return p.Name == current }); i >= 0 {
			inner.CutTop(ui.Gap)
			panels[i].Draw(inner)
		}
	})
}

func (s *Screen) drawMore(r *ui.Rect) {
	elsewhere := slices.Clone(s.shownSliders())
	for _, p := range s.panels() {
		elsewhere = append(elsewhere, p.Settings...)
	}
	s.Groups(s.F, r, elsewhere...)
}

// DrawCategories lists the categories in words. The one that is picked is marked on the plane.
func (s *Screen) DrawCategories(r *ui.Rect) {
	const rowHeight = 26
	f, net := s.F, s.M.Net()
	c := ui.Control{ID: "categories", Label: "Categories", Hint: "Pick one to see it on the plane, and in full.", Value: "none picked"}
	if s.Selected != dataset.None {
		c.Value = s.title(s.Selected) + ": " + s.InWords(s.Selected)
	}
	list := r.CutTop(rowHeight * min(float64(net.Len()), max(6, (r.H-90)/rowHeight)))
	if j, picked := f.List(list, c, net.Len(), rowHeight, s.Selected, func(j int, row ui.Rect) {
		f.Marker(row.CutLeft(16).At(0.3, 0.5), 4.5, s.Tint(j), f.Theme.Series(s.Tint(j)))
		f.Text(row.CutLeft(44), ui.Count(j), ui.Body.Strong().Sized(13))
		f.Text(row.CutRight(84), ui.Counted(net.Node(j).Uses, "row"), ui.Small.In(f.Theme.Muted).Right())
		f.Text(row, abridged(f, s.InWords(j), row.W, ui.Body.Sized(13)), ui.Body.Sized(13))
	}); picked {
		s.Selected = j
	}
	if r.CutTop(ui.Gap); s.Selected != dataset.None {
		f.Paragraph(r, c.Value, ui.Body.Sized(13))
	}
}

// abridged shortens a list of conditions to a width, and keeps its conclusion.
func abridged(f *ui.Frame, text string, width float64, style ui.Style) string {
	if f.Width(text, style) <= width {
		return text
	}
	conditions, conclusion, concludes := strings.Cut(text, " THEN ")
	if concludes {
		conclusion = " THEN " + conclusion
	}
	text = "…" + conclusion
	kept := 0
	for condition := range strings.SplitAfterSeq(conditions, " ∧ ") {
		kept += len(condition)
		longer := conditions[:kept] + "…" + conclusion
		if f.Width(longer, style) > width {
			break
		}
		text = longer
	}
	return text
}

// Prose draws a paragraph of a panel, with a gap below it.
func (s *Screen) Prose(r *ui.Rect, id, text string) {
	s.F.Note(r, id, text, ui.Body.Sized(13))
	r.CutTop(ui.Gap)
}

// Complain draws why what was typed cannot be used, if it cannot.
func (s *Screen) Complain(r *ui.Rect, id string, err error) {
	if err != nil {
		s.F.Note(r, id, "✗ "+err.Error(), ui.Body.Sized(13).In(s.F.Theme.Bad))
		r.CutTop(ui.Gap)
	}
}

// Button puts a button in a row of controls.
func (s *Screen) Button(flow *ui.Flow, id, label, hint string) bool {
	return s.F.Button(flow.Next(s.F.ButtonWidth(label)), ui.Control{ID: id, Label: label, Hint: hint})
}

// Draft is a box for the text of a setting. Each change is tried at once, and one that is refused
// stays in the box with its reason.
type Draft struct {
	text, taken string
	err         error
}

// Draw shows the box. Take is called with each change.
func (d *Draft) Draw(s *Screen, r *ui.Rect, name string, height float64, take func(text string) error) {
	setting, values := s.Lookup(name)
	if value := values.Text(name); value != d.taken {
		*d = Draft{text: value, taken: value}
	}
	if text, changed := s.F.Editor(r.CutTop(height), ui.Control{ID: name, Label: setting.Label, Hint: setting.Help}, d.text); changed {
		d.text, d.err = text, take(text)
		d.taken = s.Settings().Text(name)
	}
	r.CutTop(ui.Gap)
	s.Complain(r, name+"-fault", d.err)
}
