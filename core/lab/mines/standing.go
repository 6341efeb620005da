package mines

import (
	"github.com/resonance/resonance/core/experiment"
	"github.com/resonance/resonance/core/minefield"
	"github.com/resonance/resonance/core/report"
)

// Standing is what a screen shows of a rival.
type Standing struct {
	Rates   Point
	Epsilon float64
	// Trials are where the two curves have their points.
	Trials       []float64
	SuccessCurve []float64
	EpsilonCurve []float64
	Figures      []report.Figure
	Fields       []*minefield.Field // of the trial under way, and of any before it
	TwinValue    string             // of the setting in which a twin differs
	Fault        string             // why a change could not be followed
}

// Standing returns the rival's [Standing].
func (r *Race) Standing() experiment.Standing {
	m := r.model
	curve := m.score.curve.upTo(m.Rates())
	success := Success.Series(curve)
	s := Standing{
		Rates:        m.Rates(),
		Epsilon:      m.Epsilon(),
		Trials:       success.X,
		SuccessCurve: success.Y,
		EpsilonCurve: Epsilon.Series(curve).Y,
		Figures:      m.Report().Figures(),
		Fields:       []*minefield.Field{m.Field().Clone()},
	}
	if ended := m.Ended(); ended != nil {
		s.Fields = append(s.Fields, ended.Clone())
	}
	s.TwinValue, _ = r.settings.Lookup(r.lead.Contestant.Setting)
	if r.Err != nil {
		s.Fault = r.Err.Error()
	}
	return s
}

// Rounds counts the trials that the rival has ended.
func (s Standing) Rounds() int { return s.Rates.Trial }

// Field returns the rival's side of a trial, or nil if it is at another.
func (s Standing) Field(trial int) *minefield.Field {
	for _, field := range s.Fields {
		if field.Trial == trial {
			field.Rechart() // it may have come as a gob
			return field
		}
	}
	return nil
}
