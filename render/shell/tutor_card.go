package shell

import (
	"fmt"
	"strconv"

	"github.com/resonance/resonance/render/ui"
)

// drawLesson cuts the lesson's card off the page: off its side where there is room, or else off its foot.
func (a *App) drawLesson(page *ui.Rect) {
	const width, wide = 320, 1150
	f, t := a.Frame, &a.tutor
	if t.Lesson == nil {
		return
	}
	var card ui.Rect
	if page.W >= wide {
		card = page.CutLeft(width)
		f.Fill(card, 0, f.Theme.Glow)
		f.Fill(new(card).CutRight(2), 0, f.Theme.Highlight)
	} else {
		card = page.CutBottom(min(0.42*page.H, 300))
		f.Fill(card, 0, f.Theme.Glow)
		f.Fill(card.Tall(2), 0, f.Theme.Highlight)
	}
	card = card.Pad(0, ui.Gap)
	buttons := card.CutBottom(ui.Row).Pad(ui.Margin, 0)
	card.CutBottom(ui.Gap)
	f.Scroll("lesson", card, func(area ui.Rect) float64 {
		area = area.Pad(ui.Margin, 0)
		top := area.Y
		a.drawStep(&area)
		return area.Y - top
	})
	a.drawLessonButtons(buttons)
}

func (a *App) drawStep(r *ui.Rect) {
	f, t, step := a.Frame, &a.tutor, a.tutor.step()
	paragraph := func(id, text string, style ui.Style) {
		if text != "" {
			f.Note(r, "lesson-"+id, text, style)
			r.CutTop(ui.Gap)
		}
	}
	f.Note(r, "lesson-place", fmt.Sprintf("%s · %d of %d", t.Title, t.page+1, len(t.Steps)), ui.Small.In(f.Theme.Muted))
	paragraph("title", step.Title, ui.Heading.Sized(17))
	if t.phase == settingUp {
		paragraph("say", "Setting up…", ui.Body.In(f.Theme.Muted))
		return
	}
	paragraph("say", t.before(step.Say), ui.Body)
	paragraph("ask", t.before(step.Ask), ui.Body.Strong())
	if len(step.Options) == 0 && t.phase == asking && f.Primary(r.CutTop(ui.Row), ui.Control{ID: "lesson-option/0", Label: "Show me", Hint: "See what happens."}) {
		a.predict(0)
	}
	for i := range step.Options {
		a.drawOption(r, i)
	}
	if t.phase == answered {
		r.CutTop(4)
		paragraph("answer", a.answer(), ui.Body)
	}
}

// before fills in a text with the figures as they stood before the prediction.
func (t *tutor) before(text string) string {
	return t.figures.Before().Fill(text, ui.Number, ui.Percent)
}

// answer returns the verdict on the student's prediction, and what happened.
func (a *App) answer() string {
	t, step := &a.tutor, a.tutor.step()
	text := t.figures.Fill(step.Answer, ui.Number, ui.Percent)
	if len(step.Options) == 0 {
		return text
	} else if step.Options[t.prediction].Right {
		return "You were right. " + text
	}
	return "Not quite. " + text
}

func (a *App) drawOption(r *ui.Rect, i int) {
	f, t := a.Frame, &a.tutor
	option, picked := t.step().Options[i], t.predicted && t.prediction == i
	box := r.CutTop(f.Height(option.Text, r.W-44, ui.Body) + ui.Gutter)
	r.CutTop(6)
	c := ui.Control{ID: "lesson-option/" + strconv.Itoa(i), Role: ui.ButtonRole, Label: option.Text, Hint: "Predict this, and see what happens.", Disabled: t.phase != asking}
	response, sign, color := f.Interact(box, c), string(rune('A'+i)), f.Theme.Accent
	switch {
	case t.phase == answered && option.Right:
		sign, color = "✓", f.Theme.Good
	case t.phase == answered && picked:
		sign, color = "✗", f.Theme.Bad
	case t.phase != asking && !picked:
		color = f.Theme.Muted
	}
	f.Fill(box, 6, f.Theme.Card)
	if f.Outline(box, 6, 1, f.Theme.Edge); picked || response.Hovered && !c.Disabled {
		f.Outline(box, 6, 2, color)
	}
	box = box.Pad(ui.Gap, 6)
	f.Text(box.CutLeft(24).Tall(ui.Body.Leading()), sign, ui.Body.Strong().In(color))
	if f.Paragraph(&box, option.Text, ui.Body); response.Clicked {
		a.predict(i)
	}
}

func (a *App) drawLessonButtons(r ui.Rect) {
	f, t := a.Frame, &a.tutor
	next, last := ui.Control{ID: "lesson-next", Label: "Next", Hint: "Go on to the next step."}, t.page == len(t.Steps)-1
	if last {
		next.Label, next.Hint = "Finish", "End the lesson, and keep the run to play with."
	}
	back := f.Button(r.CutLeft(84), ui.Control{ID: "lesson-back", Label: "Previous", Hint: "Go back a step.", Disabled: t.page == 0})
	r.CutLeft(ui.Gap)
	forward := f.Button
	if t.phase == answered {
		forward = f.Primary
	}
	onward := forward(r.CutLeft(84), next)
	place := r.CutRight(60)
	a.drawMoreOptions(r)
	switch leave := f.Link(place, ui.Control{ID: "lesson-close", Label: "Leave", Hint: "Leave the lesson, and keep the run."}, f.Theme.Accent); {
	case leave || onward && last:
		if !leave {
			a.offerLessonAfter(t.name)
		}
		a.tutor = tutor{}
		f.Focus("lessons")
	case onward:
		a.turnTo(t.page + 1)
	case back:
		a.turnTo(t.page - 1)
	}
}

// drawMoreOptions says so when the last prediction is out of view, as it often is on a phone.
func (a *App) drawMoreOptions(r ui.Rect) {
	f, t := a.Frame, &a.tutor
	last, ok := f.Find("lesson-option/" + strconv.Itoa(max(0, len(t.step().Options)-1)))
	if !ok || t.phase != asking || last.Shown.H > last.Rect.H-1 {
		return
	}
	c := ui.Control{ID: "lesson-more", Label: f.Fit(r.W-2*ui.Gap, ui.Body, "More choices ▾", "More ▾", "▾"), Hint: "Scroll to the last prediction."}
	if f.Link(r.Pad(4, 0), c, f.Theme.Accent) {
		f.Focus(last.ID)
	}
}

// drawPointer rings the part of the screen that the lesson is speaking of.
func (a *App) drawPointer() {
	f, t := a.Frame, &a.tutor
	if c, ok := f.Find(t.pointing); ok && t.pointing != "" && !c.Shown.Empty() {
		f.Outline(c.Shown.Inset(-4), ui.Rounded, 3, f.Theme.Highlight)
		tip := c.Shown.At(0, 0).Add(ui.Point{X: -3, Y: -3})
		f.Arrow(tip.Add(ui.Point{X: -14, Y: -18}), tip, 4, f.Theme.Highlight)
	}
}
