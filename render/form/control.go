// Package form makes controls from a lab's table of settings. A control's ID is its setting's name.
package form

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/resonance/resonance/core/lab"
	"github.com/resonance/resonance/core/param"
	"github.com/resonance/resonance/render/stage"
	"github.com/resonance/resonance/render/ui"
)

// binding is a setting of the lab or of its view, as it now stands on a stage.
type binding struct {
	param.Setting
	stage  *stage.Stage
	values param.Values
	text   string
}

func bind(s *stage.Stage, declared param.Setting) *binding {
	values := s.Settings()
	if _, isView := s.View.Lookup(declared.Name); isView {
		values = s.View
	}
	setting, known := values.Table().Find(declared.Name)
	if !known {
		panic("form: no setting named " + declared.Name)
	}
	text := values.Text(setting)
	if tailor, ok := s.Screen.(stage.Tailor); ok {
		setting, text = tailor.Tailor(setting, text)
	}
	return &binding{Setting: setting, stage: s, values: values, text: text}
}

func (b *binding) set(text string) {
	b.change(text, func() error { return b.stage.Set(b.Name, text) })
}

// change adjusts the setting to a text, as soon as the lab is ready for that.
func (b *binding) change(text string, change func() error) {
	b.stage.Fail(b.stage.WhenReadyFor(b.Name, text, func() error {
		adjust(b.stage, change)
		return nil
	}))
}

// adjust makes a change that the user has asked for with a control.
func adjust(s *stage.Stage, change func() error) {
	if adjuster, ok := s.Screen.(stage.Adjuster); ok {
		adjuster.Adjust(change)
	} else {
		s.Fail(change())
	}
}

// idle returns why the setting has no effect just now, or "".
func (b *binding) idle() string {
	if b.Idle == nil {
		return ""
	}
	return b.Idle(b.values)
}

// Idle returns why a setting has no effect just now, or "".
func Idle(s *stage.Stage, setting param.Setting) string { return bind(s, setting).idle() }

// Control is the bare control of a setting: a slider with its value, a checkbox, a menu, a box or a
// button. A setting may have a second control on the screen, whose ID then ends in "/again".
func Control(s *stage.Stage, setting param.Setting) ui.Element { return bind(s, setting).element() }

func (b *binding) element() ui.Element {
	c := ui.Control{ID: b.Name, Label: stage.Name(b.Setting), Hint: b.Help, Idle: b.idle()}
	first := b.control(c)
	return first.DrawnBy(func(f *ui.Frame, r ui.Rect) {
		if _, taken := f.Find(c.ID); taken {
			c.ID += "/again"
			f.Place(r, b.control(c))
		} else {
			f.Place(r, first)
		}
	})
}

func (b *binding) control(c ui.Control) ui.Element {
	switch b.Kind {
	case param.Switch:
		on := b.values.On(b.Setting)
		return ui.Checkbox(c, on, func() { b.set(strconv.FormatBool(!on)) })
	case param.Choice:
		return ui.Select(c, b.titles(), slices.Index(b.Choices, b.text), func(i int) { b.set(b.Choices[i]) })
	case param.Text:
		return ui.Field(c, b.text, b.set)
	case param.File:
		c.Label = "Choose a file…"
		return ui.Button(c, func() {
			b.stage.Pick(func(file, text string) error {
				b.change(text, func() error { return b.stage.SetFile(b.Name, file, text) })
				return nil
			})
		})
	}
	return b.number(c)
}

func (b *binding) titles() []string {
	titles := make([]string, len(b.Choices))
	for i, choice := range b.Choices {
		titles[i] = b.Title(choice)
	}
	return titles
}

// number is a slider, with a box in which its value can be typed.
func (b *binding) number(c ui.Control) ui.Element {
	typed := c
	typed.ID += "/typed"
	typed.Label += ", typed"
	c.Value = stage.Shown(b.Setting, b.text)
	value, _ := strconv.ParseFloat(b.text, 64) // it is canonical
	span := ui.Range{Min: b.Min, Max: b.Max, Whole: b.Kind == param.Whole, Log: b.Log}
	return ui.SpacedColumns(ui.Tight,
		ui.Slider(c, span, value, func(x float64) { b.set(param.Format(x)) }),
		ui.NumberField(typed, b.text, func(text string) { b.set(plainNumber(text)) }),
	).MinWidth(ui.TrackWidth + ui.Tight + ui.NumberWidth).Compact()
}

// thousands matches 10,000, and not the decimal comma of 0,35.
var thousands = regexp.MustCompile(`^[1-9]\d{0,2}(,\d{3})+$`)

func plainNumber(typed string) string {
	if thousands.MatchString(typed) {
		return strings.ReplaceAll(typed, ",", "")
	}
	return strings.Replace(typed, ",", ".", 1)
}

// Seed is the run's seed with its label, in a box that can be typed over.
func Seed(s *stage.Stage) ui.Element {
	c := ui.Control{ID: lab.Seed.Name, Label: lab.Seed.Label, Hint: lab.Seed.Help}
	return ui.Columns(
		ui.Line(ui.Body.Quiet(), c.Label),
		ui.NumberField(c, strconv.FormatUint(s.Seed(), 10), func(text string) {
			adjust(s, func() error { return s.Set(c.ID, text) })
		}),
	)
}
