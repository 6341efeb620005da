package classify

import (
	"math"

	"github.com/resonance/resonance/core/lab/dataset"
	"github.com/resonance/resonance/core/param"
	"github.com/resonance/resonance/core/report"
	"github.com/resonance/resonance/core/turns"
)

// NoMatch is the prediction for a row that no category matches.
const NoMatch = "no category matches"

// The rows that a Report's predictions are for.
const (
	TestRows     = "test"
	HeldOutRows  = "held-out" // the training rows, each answered by the fold that never learned it
	TrainingRows = "training"
)

// Report is the result of a run. For several, its figures are means and its rows the first run's.
type Report struct {
	Categories dataset.Number `json:"categories"` // of the first voter

	Tested      string           `json:"tested"` // TestRows, HeldOutRows or TrainingRows
	Predictions []string         `json:"predictions"`
	Confidences []dataset.Number `json:"confidences"`
	GivenBy     []string         `json:"given_by"` // each row's Reason
	Accuracy    dataset.Number   `json:"accuracy"`
	// Commonest is the accuracy of giving every tested row the commonest class of the training rows.
	Commonest dataset.Number `json:"commonest"`
	Unmatched dataset.Number `json:"unmatched"` // the share of rows that got no answer

	TrainAccuracy  dataset.Number   `json:"train_accuracy"`
	TrainCommonest dataset.Number   `json:"train_commonest"` // it stands beside CrossAccuracy too
	CrossAccuracy  dataset.Number   `json:"cv_accuracy"`
	CrossSpread    dataset.Number   `json:"cv_spread"` // the standard deviation of FoldAccuracies
	FoldAccuracies []dataset.Number `json:"fold_accuracies,omitempty"`

	// Assignments holds the first voter's category for each row as it was learned, or -1.
	Assignments     []int32 `json:"assignments"`
	TestAssignments []int32 `json:"test_assignments,omitempty"`

	Classes []string         `json:"classes"`
	Recall  []dataset.Number `json:"recall"` // the accuracy on the tested rows of each class
	// Confusion counts the rows of each class by prediction. The last column is for no match.
	Confusion  [][]int      `json:"confusion"`
	Importance []Importance `json:"importance,omitempty"`

	BackpropAccuracy dataset.Number `json:"bp_accuracy"`
	Compared         []Comparison   `json:"compared,omitempty"`

	Outputs     []dataset.Recalled `json:"outputs,omitempty"`
	TrueOutputs [][]dataset.Number `json:"true_outputs,omitempty"` // as Outputs
	OutputError dataset.Number     `json:"output_error"`
	CrossError  dataset.Number     `json:"cv_output_error"`

	dataset.Account
	Runs []Report `json:"runs,omitempty"`

	// An experiment keeps the reports of thousands of runs, so a report does not hold its rows.
	seed     uint64
	settings param.Values
	truth    []int16
	answers  []int16
	folds    []uint8 // if the rows were held out
}

// mostInRunMatrix is the most classes for which each of several runs keeps its confusion matrix.
const mostInRunMatrix = 64

// Report describes the run so far. Rows that are yet to be answered get the networks' present answer.
func (m *Model) Report() report.Report { return m.ReportInTurns(nil) }

// ReportInTurns is Report with pauses.
func (m *Model) ReportInTurns(pause turns.Pause) report.Report {
	r := newReport(m, pause)
	if len(r.Classes) <= mostInRunMatrix {
		r.countConfusion()
	}
	if m.Done() {
		pause.Here()
		r.Importance = m.Importance()
	}
	if m.settings.On(dataset.Trace) {
		r.Trace = m.Key()
	}
	return r
}

// Result is Report for a screen: without the answer key and the importance of the columns, which
// take time, and with the confusion matrix however large.
func (m *Model) Result() Report { return m.ResultInTurns(nil) }

// ResultInTurns is Result with pauses.
func (m *Model) ResultInTurns(pause turns.Pause) Report {
	r := newReport(m, pause)
	r.countConfusion()
	return r
}

func (r *Report) countConfusion() { r.Confusion = confusion(r.truth, r.answers, len(r.Classes)) }

func newReport(m *Model, pause turns.Pause) Report {
	x := m.examiner()
	e := x.finished(m.exam, pause)
	tested, _ := x.tested()
	asked := x.asked(e)
	pause.Here()
	learned, heldOut := x.onTraining(e)
	pause.Here()
	commonest := m.panels[0].commonest()
	r := Report{
		Categories:     dataset.Number(m.First().Len()),
		Tested:         tested,
		Accuracy:       asked.accuracy(),
		Commonest:      asked.accuracyOfAlways(commonest),
		TrainAccuracy:  learned.accuracy(),
		TrainCommonest: learned.accuracyOfAlways(commonest),
		CrossAccuracy:  heldOut.accuracy(),
		FoldAccuracies: heldOut.foldAccuracies(m.folds),
		CrossError:     heldOut.outputError(),
		Assignments:    append([]int32{}, m.assigned...),
		Classes:        append([]string{}, m.set.Classes...),
		Recall:         recalls(asked.truth, asked.classes, len(m.set.Classes)),
		Account:        m.set.Account(m.Digest(), m.Curve(), m.Net() == nil),
		seed:           m.seed,
		settings:       m.settings,
		truth:          asked.truth,
		answers:        asked.classes,
	}
	r.CrossSpread = spread(r.FoldAccuracies)
	for _, answer := range asked.answers[:m.set.Test.Len()] {
		r.TestAssignments = append(r.TestAssignments, answer.Winner)
	}
	if tested == HeldOutRows {
		r.folds = m.folds
	}
	r.listPredictions(m.set, asked, pause)
	r.listReasons(asked, pause)
	r.listOutputs(m.set, asked)
	r.compare(asked.truth, e.backprop)
	return r
}

const rowsPerTurn = 8192

func (r *Report) listPredictions(set *dataset.Set, asked script, pause turns.Pause) {
	const decimals = 1e4
	r.Predictions = make([]string, 0, len(asked.answers))
	r.Confidences = make([]dataset.Number, 0, len(asked.answers))
	var matched guesses
	for row := 0; row < len(asked.answers) && set.Label != dataset.None; row++ {
		pause.Every(rowsPerTurn, row)
		answer := asked.answers[row]
		prediction := set.ClassName(int(answer.Class))
		confidence := math.Round(float64(answer.Confidence)*decimals) / decimals
		if answer.Class == dataset.None {
			confidence = math.NaN()
		}
		if !asked.blank[row] {
			matched.add(answer.Class != dataset.None)
			if answer.Class == dataset.None {
				prediction = NoMatch
			}
		}
		r.Predictions = append(r.Predictions, prediction)
		r.Confidences = append(r.Confidences, dataset.Number(confidence))
	}
	r.Unmatched = dataset.Share(matched.Made-matched.Right, matched.Made)
}

func (r *Report) listReasons(asked script, pause turns.Pause) {
	texts := map[Reason]string{}
	r.GivenBy = make([]string, len(asked.answers))
	for row, answer := range asked.answers {
		pause.Every(rowsPerTurn, row)
		text, written := texts[answer.Reason]
		if !written {
			text = answer.Reason.String()
			texts[answer.Reason] = text
		}
		r.GivenBy[row] = text
	}
}

func (r *Report) listOutputs(set *dataset.Set, asked script) {
	r.Outputs, r.OutputError = set.Recall(asked.output)
	for feature := set.Outputs().From; feature < set.Outputs().To; feature++ {
		truths := make([]dataset.Number, len(asked.answers))
		for row := range truths {
			truths[row] = dataset.Number(asked.rows.Value(row, feature))
		}
		r.TrueOutputs = append(r.TrueOutputs, truths)
	}
}
