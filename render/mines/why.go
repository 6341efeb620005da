package mines

import (
	"github.com/resonance/resonance/core/lab/mines"
	"github.com/resonance/resonance/core/minefield"
	"github.com/resonance/resonance/render/ui"
)

var moveWords = [minefield.Moves]string{"left", "diagonally left", "straight ahead", "diagonally right", "right"}

func reason(d mines.Decision) string {
	move := minefield.MoveNames[d.Move]
	return [...]string{
		mines.Best:     move + " has the highest value.",
		mines.Tie:      "A tie: " + move + " was drawn by lot.",
		mines.Explored: "Exploring: " + move + " is a random move.",
		mines.ByRule:   "A rule gives " + move + " the top value.",
		mines.Driven:   "You chose " + move + ".",
		mines.Planned:  "SARSA chose " + move + " a step ago.",
		mines.Stopped:  "This vehicle's trial is over.",
	}[d.Reason]
}

// drawWhyCard shows the five Q values of the move about to be made, and what stands behind one of them.
func (s *screen) drawWhyCard(r ui.Rect) {
	f, d := s.f, s.live.decision
	inner := f.Card(r)
	header := f.Title(&inner, "Why this move?")
	if s.ending() {
		f.Note(&inner, "why", "The trial is over. The next field is dealt in a moment.", ui.Body.In(f.Theme.Muted))
		return
	}
	f.Text(header, "Q", ui.Body.In(f.Theme.Muted).Right())
	inner = inner.Moved(ui.Point{Y: -4}).Tall(inner.H + 6)
	rows := inner.CutTop(min(max(inner.H-88, 95), 170))
	for move, value := range d.Values {
		row, style, color := rows.Row(move, minefield.Moves, 0), ui.Body.Sized(13), f.Theme.Accent.Faded(0.35)
		c := ui.Control{
			ID: "q/" + minefield.MoveNames[move], Role: ui.ToggleRole, Label: minefield.MoveNames[move] + ": Q " + ui.Fixed(value.Q, 2),
			Hint: "The value of moving " + moveWords[move] + ". Push to see where it comes from.", On: move == s.asked(),
		}
		if f.Interact(row, c).Clicked {
			s.Play(false)
			s.live.asked, s.live.askedAt = move, s.Steps()+1
		}
		if c.On && move != d.Move {
			f.Outline(row.Pad(-4, 0), 4, 1, f.Theme.Accent)
		}
		if move == d.Move {
			style, color = style.Strong(), f.Theme.Accent
		} else if !d.Offered.Has(move) {
			style, color = style.In(f.Theme.Muted), f.Theme.Edge
		}
		f.Text(row.CutLeft(56), minefield.MoveNames[move], style)
		f.Text(row.CutRight(40), ui.Fixed(value.Q, 2), style.Right())
		if f.Bar(row.Pad(0, max(3, row.H/2-8)), value.Q, color); !d.Offered.Has(move) {
			f.Text(row.Pad(ui.Gap, 0), "off the grid", ui.Small.Sized(11).Right())
		}
	}
	inner.CutTop(4)
	f.Fill(inner.Pad(-4, 0), 6, f.Theme.Wash)
	inner = inner.Pad(4, 4)
	f.Clipped(inner, func() { f.Note(&inner, "why", reason(d), ui.Small.Strong()) })
}

// asked returns the move whose value is being explained: the one about to be made, unless another was pushed.
func (s *screen) asked() int {
	if s.live.askedAt == s.Steps()+1 {
		return s.live.asked
	}
	return s.live.decision.Move
}
