package plotfile_test

import (
	"bytes"
	"encoding/xml"
	"math"
	"slices"
	"testing"

	"github.com/resonance/resonance/core/report"
	"github.com/resonance/resonance/internal/plotfile"
)

// words draws the plot as SVG, and returns the texts in it.
func words(t *testing.T, p report.Plot) []string {
	t.Helper()
	svg, err := plotfile.Draw(p, "svg")
	if err != nil {
		t.Fatal(err)
	}
	var drawing struct {
		Texts []string `xml:"g>text"`
	}
	if err := xml.Unmarshal(svg, &drawing); err != nil || bytes.Contains(svg, []byte("NaN")) {
		t.Fatalf("got %v from %s", err, svg)
	}
	return drawing.Texts
}

func TestUsersTextStaysText(t *testing.T) {
	const odd = `<b>&"$\rho$ ρ∧`
	got := words(t, report.Plot{Title: "a\x00\nb\uffff", Series: []report.Series{
		{Style: report.Points, X: []float64{1}, Y: []float64{1}, Labels: []string{odd}},
	}})
	if !slices.Contains(got, odd) || !slices.Contains(got, "a  b ") {
		t.Errorf("got %q, want the title on one line, and %q", got, odd)
	}
}

func TestTicksAreRoundAndReadable(t *testing.T) {
	got := words(t, report.Plot{
		X: report.Axis{Log: true}, Y: report.Axis{Max: 1, Percent: true},
		Series: []report.Series{{X: []float64{0, 100, 100000}, Y: []float64{0, 0.5, 0.9}}},
	})
	want := []string{"100", "1,000", "10,000", "100,000", "0%", "20%", "40%", "60%", "80%", "100%"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAnyNumbersCanBeDrawn(t *testing.T) {
	for _, values := range [][]float64{nil, {0}, {5, 5}, {-1, -1}, {math.NaN(), math.Inf(1), 2}, {1e-320, 1e299}, {1e-320, 2e-320}, {1e15, 1e15 + 1}} {
		for _, log := range []bool{false, true} {
			axis := report.Axis{Log: log}
			p := report.Plot{X: axis, Y: axis, Series: []report.Series{{X: values, Y: values, Low: values, High: values}}, Guides: []report.Guide{{At: 0}}}
			if got := words(t, p); len(got) < 4 {
				t.Errorf("%v, log %v: got ticks %q, want two or more on each axis", values, log, got)
			}
		}
	}
}
