package report

import "github.com/resonance/resonance/core/turns"

// Report is the result of a run, or of several. Its JSON encoding is what --format json prints.
type Report interface {
	// Sheet is what --format table and --format csv print.
	Sheet() Sheet
	// Plot is what --plot draws.
	Plot() Plot
	// Figures are the headline numbers, the most telling first. Lessons make claims about them,
	// and sweeps and marking list them.
	Figures() []Figure
}

// Figure is one named number, such as "success" or "nodes".
type Figure struct {
	Name  string
	Value float64
}

// Each returns the reports as the one concrete type that a lab makes.
func Each[R Report](reports []Report) []R {
	each := make([]R, len(reports))
	for i, r := range reports {
		each[i] = r.(R)
	}
	return each
}

// Noted is a Report with something to tell besides its numbers, such as how a file was understood.
type Noted interface {
	Notes() []string
}

// Long is a Report whose Sheet may be too large to make between two frames.
type Long interface {
	// CSVInTurns writes the Sheet, a line at a time.
	CSVInTurns(turns.Pause) ([]byte, error)
}
