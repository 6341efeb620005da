package cycle

import (
	"fmt"
	"slices"
	"strings"

	"github.com/resonance/resonance/core/art"
	"github.com/resonance/resonance/render/ui"
)

func number(x float64) string { return ui.Fine(x, 3) }

func (s scene) name(id int) string {
	if id == art.Uncommitted {
		return "the uncommitted " + s.noun
	}
	return s.noun + " " + ui.Count(id)
}

func (s scene) shortName(id int) string {
	if id == art.Uncommitted {
		return "uncommitted"
	}
	return s.name(id)
}

func capital(text string) string { return strings.ToUpper(text[:1]) + text[1:] }

func (s scene) channel(k int) string {
	if name := s.Trace.Config.Channels[k].Name; name != "" {
		return name
	}
	return "channel " + ui.Count(k+1)
}

// each joins a text for each channel, up to a limit. Empty texts are left out.
func (s scene) each(separator string, text func(k int) string, most int) string {
	var parts []string
	for k := range s.Trace.Input {
		if part := text(k); part != "" && len(parts) < most {
			parts = append(parts, part)
		} else if part != "" {
			return strings.Join(append(parts, "…"), separator)
		}
	}
	return strings.Join(parts, separator)
}

func (s scene) lines(text func(k int) string) string { return s.each("\n", text, 8) }

func (s scene) drawWords(r *ui.Rect) {
	purpose := [...]string{art.Predicting: "Predicting", art.Recognizing: "Testing", art.Learning: "Learning"}[s.Trace.Purpose]
	s.Note(r, "cycle-title", fmt.Sprintf("%s · equation %d:  %s", purpose, s.Stage+1, stages[s.Stage].equation), ui.Body.Strong().Sized(13))
	story, sums := [...]func() (string, string){s.activation, s.competition, s.readout, s.match, s.learning}[s.Stage]()
	style := ui.Body.Sized(13)
	if r.CutTop(4); sums != "" {
		box := r.CutTop(s.Height(sums, r.W-2*ui.Gap, style) + ui.Gap)
		s.Fill(box, 6, s.Theme.Wash)
		s.Note(new(box.Pad(ui.Gap, 4)), "cycle-sums", sums, style)
		r.CutTop(6)
	}
	s.Note(r, "cycle-story", story, style)
	for i, text := range s.Departures[s.Stage] {
		DrawDeparture(s.Frame, r, "cycle-departure/"+ui.Count(i), text)
	}
}

// DrawDeparture marks something that differs from the paper, and cuts its height off the top of r.
func DrawDeparture(f *ui.Frame, r *ui.Rect, id, text string) {
	r.CutTop(6)
	style := ui.Small.In(f.Theme.Warn)
	text = "Not in the paper: " + text
	box := r.CutTop(f.Height(text, r.W-ui.Gap-2, style))
	f.Fill(box.CutLeft(3), 1, f.Theme.Highlight)
	box.CutLeft(ui.Gap - 1)
	f.Note(&box, id, text, style)
}

// The five functions below each return what happens in words, and the sums.

func (s scene) activation() (story, sums string) {
	if len(s.Trace.Ranking) == 0 {
		return "Nothing has been learned yet, so nothing can answer.", ""
	}
	best := s.Trace.Ranking[0]
	sums = s.lines(func(k int) string {
		c, term := s.Trace.Config.Channels[k], best.Terms[k]
		if c.Gamma == 0 {
			return s.channel(k) + ": γ = 0, so it has no say"
		}
		return fmt.Sprintf("%s: %s × %s / (%s + %s) = %s", s.channel(k), ui.Number(c.Gamma), number(term.Overlap), ui.Number(c.Alpha), number(term.Norm), number(term.Value))
	})
	story = "Each " + s.noun + " gets a choice value T, which is high when its template w lies within the input I. ∧ takes the minimum of each pair, and |…| adds them up."
	if s.Trace.Result.Verdict == art.RuleHolds {
		story = "The IF part of an inserted rule holds, so only such rules compete. ∧ takes the minimum of each pair, and |…| adds them up."
	}
	return story, sums + "\nT = " + number(best.T) + " for " + s.name(best.ID)
}

func (s scene) competition() (story, sums string) {
	a, ranking := s.attempt(), s.Trace.Ranking
	story = capital(s.name(a.ID)) + " has the highest T, and wins."
	if s.Attempt > 0 {
		story = "After " + ui.Counted(s.Attempt, "reset") + ", " + s.name(a.ID) + " has the highest T that is left."
	}
	if a.Node == art.Uncommitted {
		story += " It has learned nothing, and its weights are all 1."
	}
	if s.Attempt+1 < len(ranking) && ranking[s.Attempt+1].T == a.T {
		story += " It is a tie, which goes to the one that comes first."
	}
	var places []string
	for _, c := range ranking[min(s.Attempt, len(ranking)):min(s.Attempt+3, len(ranking))] {
		places = append(places, s.shortName(c.ID)+": T = "+ui.Fixed(c.T, 4))
	}
	return story, strings.Join(places, "\n")
}

func (s scene) readout() (story, sums string) {
	a := s.attempt()
	story = capital(s.name(a.ID)) + " sends its template down. What remains, x, is the lower of input and template in each place."
	if s.Trace.Purpose == art.Predicting {
		story += " In a channel with no input, x is the template itself: that is the prediction. Every ρ is 0, and nothing learns."
		if a.Node == art.Uncommitted {
			story = "The uncommitted " + s.noun + " has no template to send down, so the answer is “unknown”."
		}
	}
	return story, s.lines(func(k int) string {
		if s.Trace.Norm[k] == 0 && len(a.Readout[k]) <= 6 && slices.Min(s.Trace.Input[k]) == 1 {
			return s.channel(k) + ": no input, x = " + vector(a.Readout[k])
		}
		return s.channel(k) + ": |x| = " + number(a.Terms[k].Overlap) + ", |I| = " + number(s.Trace.Norm[k])
	})
}

func vector(values []float64) string {
	parts := make([]string, len(values))
	for i, x := range values {
		parts[i] = ui.Number(x)
	}
	return "(" + strings.Join(parts, ", ") + ")"
}

func (s scene) match() (story, sums string) {
	a := s.attempt()
	sums = s.lines(func(k int) string {
		if s.Trace.Norm[k] == 0 {
			return s.channel(k) + ": no input, so no test"
		}
		test := " < " + number(a.Rho[k]) + " ✗"
		if a.Passed[k] {
			test = " ≥ " + number(a.Rho[k]) + " ✓"
		}
		return s.channel(k) + ": " + number(a.Match[k]*s.Trace.Norm[k]) + " / " + number(s.Trace.Norm[k]) + " = " + number(a.Match[k]) + test
	})
	switch a.Verdict {
	case art.Resonance:
		story = "Resonance: every channel meets its vigilance, so " + s.name(a.ID) + " takes this input."
	case art.Overwritten:
		story = capital(s.name(a.ID)) + " fails vigilance, but is not reset."
	case art.RuleHolds:
		story = "A rule that holds needs no vigilance test."
	case art.Reset:
		story = "Reset: " + s.name(a.ID) + " is not close enough, and drops out."
		if raised := s.each("; ", func(k int) string {
			if a.Raised[k] == a.Rho[k] {
				return ""
			}
			return s.channel(k) + " from " + number(a.Rho[k]) + " to " + number(a.Raised[k])
		}, 4); raised != "" {
			story += " Match tracking raises ρ of the " + raised + ", so the next winner must fit better than this one did."
		}
	default:
		story = "Resonance: weights of 1 match any input, so the uncommitted " + s.noun + " always passes."
	}
	return story, sums
}

func (s scene) learning() (story, sums string) {
	t, before := s.Trace, s.attempt().Weights
	switch t.Result.Verdict {
	case art.NoRoom:
		return "The network is full of rules, which never make room, so this input is not learned.", ""
	case art.NewNode:
		story = capital(s.name(t.ID)) + " is born, and a new uncommitted one takes its place."
	case art.Overwritten:
		story = "The input replaces the template of " + s.name(t.ID) + "."
	case art.RuleHolds:
		story = "The rule keeps its IF part. Its THEN part moves " + ui.Percent(t.Config.RuleRate) + " of the way to the input."
	default:
		story = "The weights of " + s.name(t.ID) + " shrink where they lie above the input, so it comes to stand for more."
		if slices.EqualFunc(before, t.After, slices.Equal) {
			story = "The template of " + s.name(t.ID) + " already lies within the input, so nothing changes."
		}
	}
	return story, s.lines(func(k int) string { return s.channel(k) + ": " + s.change(k) })
}

// change shows the weight of a channel that changed most, with equation 5 where that is what acted.
func (s scene) change(k int) string {
	a, after, c := s.attempt(), s.Trace.After[k], s.Trace.Config.Channels[k]
	most, changed := 0, 0
	distance := func(i int) float64 { return max(after[i]-a.Weights[k][i], a.Weights[k][i]-after[i]) }
	for i := range after {
		if distance(i) > 0 {
			changed++
		}
		if distance(i) > distance(most) {
			most = i
		}
	}
	if changed == 0 {
		return "no change"
	}
	text := number(a.Weights[k][most]) + " → " + number(after[most])
	if verdict := s.Trace.Result.Verdict; !c.Average && (verdict == art.Resonance || verdict == art.NewNode && !s.Trace.Config.FastCommit) {
		text = fmt.Sprintf("%s × %s + %s × %s = %s", ui.Number(1-c.Beta), number(a.Weights[k][most]), ui.Number(c.Beta), number(a.Readout[k][most]), number(after[most]))
	}
	if changed > 1 {
		text += ", and " + ui.Count(changed-1) + " more"
	}
	return text
}
