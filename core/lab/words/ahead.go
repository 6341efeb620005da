package words

import (
	"runtime"

	"github.com/resonance/resonance/core/ica"
	"github.com/resonance/resonance/core/turns"
)

// stepAhead is the next step of an analysis, made on a copy of it a piece at a time.
type stepAhead struct {
	task *turns.Task
	next *ica.Analysis
}

func newStepAhead(a ica.Analysis) *stepAhead {
	s := &stepAhead{task: turns.New(a.StepInTurns), next: &a}
	runtime.AddCleanup(s, (*turns.Task).Stop, s.task) // a model may be dropped at any moment
	return s
}

// WorkAhead is the lab.LongStepper's. With many words, a step of whitening takes longer than a frame.
func (m *Model) WorkAhead() bool {
	if m.stage != Separating || m.analysis.Whitened() {
		return false
	}
	if m.ahead == nil {
		m.ahead = newStepAhead(m.analysis)
	}
	return m.ahead.task.Step()
}

// stepAnalysis takes up any work that has been done ahead.
func (m *Model) stepAnalysis() {
	if m.ahead == nil {
		m.analysis.Step()
		return
	}
	for m.WorkAhead() {
	}
	m.analysis = *m.ahead.next
	m.ahead = nil
}
