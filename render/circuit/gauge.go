package circuit

import (
	"math"

	"github.com/resonance/resonance/core/art"
	"github.com/resonance/resonance/render/ui"
)

// scale is how a gauge shows a match or a vigilance.
type scale struct {
	place func(match float64) float64 // along the gauge, from 0 to 1
	write func(match float64, decimals int) string
}

func scaleOf(trace *art.Trace) scale {
	if _, bell := trace.Geometry.(art.Gaussian); bell {
		return scale{place: byDeviations, write: ui.Fine}
	}
	return scale{place: func(match float64) float64 { return min(max(match, 0), 1) }, write: ui.Fixed}
}

// byDeviations spreads out the heights of a bell, nearly all of which are tiny. The middle of the
// gauge is the height at three deviations from the mean.
func byDeviations(height float64) float64 {
	deviations := math.Sqrt(-2 * math.Log(min(height, 1)))
	return 3 / (3 + deviations)
}

// drawGauge shows the match as a bar, and vigilance as a mark that it must reach.
func (p picture) drawGauge(r ui.Rect, k int) {
	if p.Trace == nil || len(p.Trace.Attempts) == 0 || p.Trace.Purpose == art.Predicting || k >= len(p.Trace.Input) {
		return
	}
	scale := scaleOf(p.Trace)
	a := p.Winner()
	baseline := p.Trace.Attempts[0].Rho[k]
	rho := a.Rho[k]
	written := scale.write(rho, 2)
	if p.Stage == Reset && a.Raised != nil {
		written = scale.write(a.Raised[k], 2) // only the mark glides, since a lesson may check the words
		rho += (a.Raised[k] - rho) * p.Progress(Reset)
	}
	track := r.CutTop(r.H/2).Pad(ui.Tight, 3.5*p.zoom)
	p.Fill(track, track.H/2, p.Theme.Line)
	words := []string{"vigilance ρ " + written, "ρ " + written}
	style := p.style(ui.Small.Quiet().Centered())
	if p.Tested() {
		color := p.Theme.Match
		style = style.Strong().In(p.Theme.Good)
		if !a.Passed[k] {
			color = p.Theme.Mismatch
			style = style.In(p.Theme.Bad)
		}
		bar := track
		p.Fill(bar.CutLeft(max(bar.H, bar.W*scale.place(a.Match[k])*p.Progress(Test))), track.H/2, color)
		words = scale.verdict(a, k)
	}
	mark := func(at float64) ui.Point { return track.At(scale.place(at), 0.5) }
	if rho > baseline {
		p.Fill(mark(baseline).Around(2*p.zoom, 1.8*track.H), 0, p.Theme.Muted.Faded(0.6))
		if mark(rho).X-mark(baseline).X > 2*ui.Gap {
			p.Arrow(mark(baseline), mark(rho), 2*p.zoom, p.Theme.Ink)
		}
		if p.Stage == Reset && a.Raised[k] > a.Rho[k] {
			words = []string{"match tracking: ρ " + written, "ρ rises to " + written, "ρ rises"}
			style = style.In(p.Theme.Ink)
		}
	}
	p.Fill(mark(rho).Around(3.5*p.zoom, 2*track.H), 1, p.Theme.Ink)
	p.Text(r, p.Fit(r.W, style, words...), style)
}

// verdict says how a channel's test went, from the longest wording to the shortest.
func (s scale) verdict(a *art.Attempt, k int) []string {
	sign := "✓"
	relation := " ≥ "
	if !a.Passed[k] {
		sign = "✗"
		relation = " < "
	}
	decimals := 2
	for !a.Passed[k] && decimals < 4 && s.write(a.Match[k], decimals) == s.write(a.Rho[k], decimals) {
		decimals++
	}
	match := s.write(a.Match[k], decimals)
	rho := s.write(a.Rho[k], decimals)
	return []string{sign + " match " + match + relation + "ρ " + rho, sign + " " + match + relation + rho, sign}
}
