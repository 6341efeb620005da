package boxes

import (
	"github.com/resonance/resonance/core/param"
	"github.com/resonance/resonance/render/ui"
)

// Draft is a box for the text of a setting. Each change is tried at once, and one that is refused
// stays in the box with its reason.
type Draft struct {
	text     string
	accepted string // the setting's text, when the box last saw it
	err      error
	pages    ui.Pages
}

// Box returns the box. Take is called with each change.
func (d *Draft) Box(f *ui.Frame, b *Bench, setting param.Setting, take func(text string) error) ui.Element {
	if value := b.Settings().Text(setting); value != d.accepted {
		*d = Draft{text: value, accepted: value, pages: d.pages}
	}
	editor := d.pages.Editor(f, ControlFor(setting), d.text, func(text string) {
		d.text = text
		d.err = take(text)
		d.accepted = b.Settings().Text(setting)
	})
	var fault ui.Element
	if d.err != nil {
		fault = ui.Note(setting.Name+"-fault", "✗ "+d.err.Error(), ui.Body.In(f.Theme.Bad))
	}
	return ui.Rows(editor.MinHeight(ui.SmallPicture+ui.Margin).Taller(0), fault)
}

// Redo is a way for a Draft to take its text: the run is redone with it, unless it is refused.
func (b *Bench) Redo(setting param.Setting, text string) (refusal error) {
	b.Adjust(func() error {
		refusal = b.Set(setting.Name, text)
		return nil
	})
	return refusal
}
