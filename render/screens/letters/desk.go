package letters

import (
	"fmt"
	"slices"
	"strings"

	"github.com/resonance/resonance/core/lab"
	"github.com/resonance/resonance/core/lab/letters"
	"github.com/resonance/resonance/core/param"
	"github.com/resonance/resonance/render/circuit"
	"github.com/resonance/resonance/render/stage"
	"github.com/resonance/resonance/render/ui"
)

// desk is what all parts of the screen share: the run, and the ways to change it.
type desk struct {
	stage  *stage.Stage
	player *circuit.Player
}

func newDesk(st *stage.Stage) *desk {
	d := &desk{stage: st}
	d.player = circuit.NewPlayer(st, "category", func() []circuit.Chapter {
		if d.model().Done() {
			return nil
		}
		return []circuit.Chapter{{Title: "Search", Hint: "The search for the next picture's category.", Trace: d.model().Explain()}}
	})
	return d
}

func (d *desk) model() *letters.Model { return d.stage.Model().(*letters.Model) }

// Adjust makes a change of settings, which starts the run again, and then goes back to the same
// place in it. So a slider seems to work on what is on screen. Other pictures begin at the beginning.
func (d *desk) Adjust(change func() error) {
	s := d.stage
	before := s.Settings()
	restarts := s.Restarts()
	playing := !s.Paused()
	goal := lab.Goal{Steps: s.Steps()}
	rushing, _, _ := s.Rushing()
	finished := d.model().Done() && s.Steps() > 0 || rushing
	s.Fail(change())
	changed := func(setting param.Setting) bool { return s.Settings().Text(setting) != before.Text(setting) }
	if s.Restarts() == restarts {
		return
	}
	d.player.EndTour()
	switch {
	case changed(letters.Pictures) || changed(letters.File):
		s.Play(!d.model().Done() && (playing || finished))
	case changed(letters.Race) && s.Settings().On(letters.Race):
		s.GoTo(lab.Goal{Steps: raceStart(d.model().Course())}, true, nil)
	case finished:
		s.Finish()
	default:
		s.GoTo(goal, playing, nil)
	}
}

func raceStart(c *letters.Course) int {
	return slices.IndexFunc(c.Showings, func(s letters.Showing) bool { return c.Pictures[s.Picture].Newcomer })
}

func (d *desk) change(setting param.Setting, text string) {
	d.Adjust(func() error { return d.stage.Set(setting.Name, text) })
}

// Drop takes a file of pictures.
func (d *desk) Drop(name, text string) error {
	if text == "" {
		return fmt.Errorf("%s is empty", name)
	}
	return d.stage.WhenReadyFor(letters.File.Name, text, func() (refusal error) {
		d.Adjust(func() error {
			refusal = d.setOwn(text, "")
			return nil
		})
		return stage.Blame(name, refusal)
	})
}

// setOwn starts a run on the user's own pictures.
func (d *desk) setOwn(file, drawn string) error {
	settings := d.stage.Settings()
	texts := map[string]string{letters.Pictures.Name: letters.Own, letters.File.Name: file, letters.Drawn.Name: drawn}
	for _, setting := range []param.Setting{letters.Pictures, letters.File, letters.Drawn} {
		var err error
		settings, err = settings.With(setting.Name, texts[setting.Name])
		if err != nil {
			return err
		}
	}
	return d.stage.Restart(settings)
}

// show makes a drawing part of the run, and plays its search. Among built-in pictures it is slipped
// in at the present step. Among the user's own it joins the set, and is met in the first pass.
func (d *desk) show(f *ui.Frame, pixels []float64) error {
	settings := d.stage.Settings()
	course := d.model().Course()
	step := d.stage.Steps()
	if !letters.IsOwn(settings) {
		if err := d.stage.Set(letters.Drawn.Name, course.WithDrawing(step, pixels)); err != nil {
			return err
		}
		d.replay(f, step)
		return nil
	}
	file := strings.TrimSpace(settings.Text(letters.File)) + "\n\n" + course.Size.Write(pixels)
	if err := d.setOwn(strings.TrimSpace(file)+"\n", settings.Text(letters.Drawn)); err != nil {
		return err
	}
	d.replay(f, slices.IndexFunc(d.model().Course().Showings, func(s letters.Showing) bool { return s.Picture == course.Set }))
	return nil
}

// replay goes to a step, plays its search stage by stage, and makes it.
func (d *desk) replay(f *ui.Frame, step int) {
	d.player.EndTour()
	if f.Layout != ui.Laptop {
		d.stage.Fail(d.stage.Set(lab.Picture.Name, circuit.Name))
	}
	d.stage.GoTo(lab.Goal{Steps: step}, false, func() {
		if d.stage.Steps() == step {
			d.player.Perform(d.stage.StepOnce)
		}
	})
}

// progress says where the run stands.
func progress(m *letters.Model) string {
	c := m.Course()
	if m.Done() {
		return "After " + ui.Counted(m.Rounds(), "picture")
	}
	showing := c.Showings[m.Rounds()]
	switch {
	case c.IsDrawing(showing.Picture):
		return "Your drawing"
	case showing.Pass == letters.NoPass:
		return "New pictures"
	}
	return "Pass " + ui.Count(showing.Pass+1) + " of " + ui.Count(c.Passes)
}

// subject names what a step shows, for a sentence.
func subject(c *letters.Course, step int) string {
	picture := c.Showings[step].Picture
	name := c.Pictures[picture].Name
	switch {
	case c.IsDrawing(picture):
		return "your drawing"
	case name == "":
		return "this new picture"
	case name[0] == '#':
		return "picture " + name
	}
	return "this " + name
}

// outcome says what became of a step that has been made.
func outcome(m *letters.Model, step int) string {
	o := m.Story()[step]
	name := subject(m.Course(), step)
	name = strings.ToUpper(name[:1]) + name[1:]
	switch {
	case o.Category < 0:
		return name + " has no pixel, so nothing was learned."
	case o.New && o.Resets == 0:
		return name + " made category " + ui.Count(o.Category) + "."
	case o.New:
		return name + " made category " + ui.Count(o.Category) + ", after " + ui.Counted(o.Resets, "reset") + "."
	case o.Resets == 0:
		return name + " went straight to category " + ui.Count(o.Category) + "."
	}
	return name + " joined category " + ui.Count(o.Category) + ", after " + ui.Counted(o.Resets, "reset") + "."
}
