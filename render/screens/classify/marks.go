package classify

import (
	"strings"

	"github.com/resonance/resonance/core/lab/classify"
	"github.com/resonance/resonance/core/lab/dataset"
	"github.com/resonance/resonance/core/turns"
	"github.com/resonance/resonance/render/screens/boxes"
	"github.com/resonance/resonance/render/screens/boxes/plane"
	"github.com/resonance/resonance/render/ui"
)

// knowledge is a copy of the model that stays the same for as long as the model's answers do. The
// marks and the regions are worked out again only when it is another.
type knowledge struct {
	bench    *boxes.Bench
	halted   *classify.Model
	revision int
	restarts int
}

func (k *knowledge) model() *classify.Model {
	b := k.bench
	if k.halted != nil && k.revision == b.Revision() {
		return k.halted
	}
	if k.halted == nil || k.restarts != b.Restarts() || !model(b).AnswersAs(k.halted) {
		k.halted = model(b).Halted()
	}
	k.revision = b.Revision()
	k.restarts = b.Restarts()
	return k.halted
}

// marks is how the network does with what it knows by now. A copy of it sits the exam between frames.
type marks struct {
	bench *boxes.Bench
	jobs  *boxes.Jobs
	known *knowledge

	result  classify.Report
	set     *dataset.Set    // that the result is about
	model   *classify.Model // that gave it
	exams   int             // how many there have been
	sitter  *classify.Model // of the latest exam
	sitting bool
}

func (k *marks) work() bool {
	m := model(k.bench)
	if (!k.sitting || m.Done()) && k.sitter != k.known.model() {
		k.sitter = k.known.model()
		k.sitting = true
	}
	switch {
	case !k.sitting:
		return false
	case m.Done(): // the run has sat the exam itself
		k.takeFrom(m.Clone().(*classify.Model))
	case k.sitter.Done():
		k.takeFrom(k.sitter)
	default:
		k.sitter.Step()
	}
	return true
}

// takeFrom takes a model that nothing will change any more.
func (k *marks) takeFrom(done *classify.Model) {
	k.sitting = false
	k.bench.Fail(k.bench.Attempt("Marking the answers", func(pause turns.Pause) func() error {
		result := done.ResultInTurns(pause)
		return func() error {
			k.result = result
			k.set = done.Set()
			k.model = done
			k.exams++
			return nil
		}
	}))
}

// latest returns the latest marks, or nil if there are none yet for these data.
func (k *marks) latest() *classify.Report {
	if now := k.bench.Data(); k.set != nil && k.set.Table == now.Table && k.set.Label == now.Label {
		return &k.result
	}
	return nil
}

// fresh is latest, after a quick exam has had the time to finish.
func (k *marks) fresh() *classify.Report {
	k.jobs.Briefly(k.work)
	return k.latest()
}

// headline is the chief figure, with the rows that it is about.
func (k *marks) headline() ui.Element {
	result := k.fresh()
	title := "test accuracy"
	if result != nil {
		title = result.Tested + " accuracy"
	}
	figure := "–"
	switch {
	case result == nil:
	case result.Accuracy.Known():
		figure = ui.Percent(float64(result.Accuracy))
	case result.OutputError.Known():
		title = "output error"
		figure = percent(result.OutputError)
	}
	brief, _, _ := strings.Cut(title, " ")
	return ui.Columns(ui.Line(ui.Small.Quiet().Right(), title, brief, "").Wide(0).Wider(1), ui.Headline(figure)).On(func(f *ui.Frame, r ui.Rect) {
		f.Figure(r, "accuracy", title+" "+figure)
	})
}

func percent(n dataset.Number) string { return ui.Fixed(100*float64(n), 1) + "%" }

// wrong reports whether a tested row has been given another class than its own.
func (k *marks) wrong(row int) bool {
	class := int(k.set.Asked().Labels[row])
	return class != dataset.None && k.result.Predictions[row] != "" && k.result.Predictions[row] != k.set.Classes[class]
}

// drawMistakes crosses the asked rows that get the wrong class.
func (k *marks) drawMistakes(f *ui.Frame, p plane.Plane) {
	const most = 300
	set := k.bench.Data()
	if k.set != set || !k.bench.View.On(classify.ShowMistakes) {
		return
	}
	drawn := 0
	for row := range k.result.Predictions {
		at, known := p.Place(set.Asked().Row(row))
		if known && k.wrong(row) && drawn < most {
			f.Cross(at, ui.Tight, plane.Plain, f.Theme.Ink)
			drawn++
		}
	}
}
