package classify

import (
	"slices"

	"github.com/resonance/resonance/core/lab/dataset"
	"github.com/resonance/resonance/core/turns"
)

// exam holds the answers given so far to three lists of questions, one after another: the test
// rows, the training rows, and for cross-validation the training rows again, each put to the
// panel that never learned it.
type exam struct {
	answers  []Answer
	outputs  []float64 // scaled, a row's worth for each answer
	backprop []int16   // its answers to the first list only
}

// clone shares the answers so far, since an exam is only ever added to.
func (e exam) clone() exam {
	return exam{
		answers:  slices.Clip(e.answers),
		outputs:  slices.Clip(e.outputs),
		backprop: slices.Clip(e.backprop),
	}
}

func (e exam) bytes() int {
	const answerBytes = 20
	return answerBytes*len(e.answers) + 8*len(e.outputs)
}

// examiner puts the questions to a jury's panels.
type examiner struct{ *jury }

func (j *jury) examiner() examiner { return examiner{j} }

func (x examiner) unanswered(e *exam) int {
	return x.set.Test.Len() + x.set.Train.Len() + len(x.folds) - len(e.answers)
}

// question returns the panel and the row for a place in the exam.
func (x examiner) question(at int) (*panel, []float64) {
	if at < x.set.Test.Len() {
		return x.panels[0], x.set.Test.Row(at)
	}
	row := at - x.set.Test.Len()
	if row < x.set.Train.Len() {
		return x.panels[0], x.set.Train.Row(row)
	}
	row -= x.set.Train.Len()
	p := x.panels[1+x.folds[row]]
	return p, p.set.Train.Row(row)
}

// answer answers the next n questions.
func (x examiner) answer(e *exam, n int) []Answer {
	from := len(e.answers)
	left := x.unanswered(e)
	width := x.set.Outputs().To - x.set.Outputs().From
	e.answers = slices.Grow(e.answers, left)[:from+n]
	e.outputs = slices.Grow(e.outputs, left*width)[:(from+n)*width]
	for _, p := range x.panels {
		places := make([]int, 0, n)
		rows := make([][]float64, 0, n)
		for at := from; at < from+n; at++ {
			if asked, row := x.question(at); asked == p {
				places = append(places, at)
				rows = append(rows, row)
			}
		}
		if len(rows) == 0 {
			continue
		}
		answers := make([]Answer, len(rows))
		outputs := make([]float64, len(rows)*width)
		p.answer(rows, x.manner, answers, outputs)
		for i, at := range places {
			e.answers[at] = answers[i]
			x.rescale(e.outputs[at*width:][:width], outputs[i*width:], p.set)
		}
	}
	for at := from; x.backprop != nil && at < min(from+n, x.set.Asked().Len()); at++ {
		e.backprop = append(e.backprop, int16(x.backprop.Predict(x.set.Asked().Row(at))))
	}
	return e.answers[from:]
}

// rescale copies outputs from the scale of a fold's set to that of the run's own.
func (x examiner) rescale(to, from []float64, fold *dataset.Set) {
	for i := range to {
		own := &x.set.Features[x.set.Outputs().From+i]
		folds := &fold.Features[fold.Outputs().From+i]
		to[i] = from[i]
		if own.Low != folds.Low || own.High != folds.High {
			to[i] = own.Scale(folds.Unscale(from[i]))
		}
	}
}

// finished returns the exam with the networks' present answer to all that is left.
func (x examiner) finished(e exam, pause turns.Pause) exam {
	rowsAtOnce := 1024
	if pause != nil {
		rowsAtOnce = x.RowsAtOnce()
	}
	if x.unanswered(&e) == 0 {
		return e
	}
	e = e.clone()
	for x.unanswered(&e) > 0 {
		x.answer(&e, min(rowsAtOnce, x.unanswered(&e)))
		pause.Here()
	}
	return e
}

// onTraining returns the answers to the training rows, and their held-out answers if there are folds.
func (x examiner) onTraining(e exam) (learned, heldOut script) {
	learned = newScript(x.set, x.set.Train, e, x.set.Test.Len())
	if x.folds != nil {
		heldOut = newScript(x.set, x.set.Train, e, x.set.Test.Len()+x.set.Train.Len())
	}
	return learned, heldOut
}

// tested says which rows are the fairest to report on, and where in the exam they begin.
func (x examiner) tested() (rows string, first int) {
	switch {
	case x.set.Test != nil:
		return TestRows, 0
	case x.folds != nil && x.settings.On(dataset.StrictFolds):
		return HeldOutRows, x.set.Train.Len()
	}
	return TrainingRows, 0
}

// asked returns the script of those rows.
func (x examiner) asked(e exam) script {
	_, first := x.tested()
	return newScript(x.set, x.set.Asked(), e, first)
}
