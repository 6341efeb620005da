package classify

import (
	"slices"

	"github.com/resonance/resonance/core/lab/dataset"
	"github.com/resonance/resonance/core/param"
)

// jury is all the learners of a run, and gives their answers. How far they have come is the Model's to know.
type jury struct {
	settings param.Values
	set      *dataset.Set
	manner   manner

	// panels[0] learns every row. For cross-validation, panels[1+f] learns all but fold f.
	panels   []*panel
	folds    []uint8   // of each training row
	backprop *Backprop // nil unless it is asked for; it meets the first voter's rows
}

// seat makes the learners, which know nothing but the trained model and the rules.
func (j *jury) seat(seed uint64) (err error) {
	if err := j.addPanel(seed, j.set, j.set.Learnable); err != nil {
		return err
	}
	if err := j.addFolds(seed); err != nil {
		return err
	}
	if j.settings.On(WithBackprop) {
		j.backprop, err = newBackprop(j.set, seed)
	}
	return err
}

// addFolds adds, for each fold, a panel for the rows of the others.
func (j *jury) addFolds(seed uint64) (err error) {
	if !hasFolds(j.settings) {
		return nil
	}
	j.folds = j.set.Folds(seed, j.settings.Whole(Folds))
	for fold := range j.settings.Whole(Folds) {
		rows := slices.DeleteFunc(slices.Clone(j.set.Learnable), func(row int32) bool { return int(j.folds[row]) == fold })
		set := j.set
		if j.settings.On(dataset.StrictFolds) {
			set, err = j.set.FittedTo(rows)
			if err != nil {
				return err
			}
		}
		if err := j.addPanel(seed, set, rows); err != nil {
			return err
		}
	}
	return nil
}

func (j *jury) addPanel(seed uint64, set *dataset.Set, rows []int32) error {
	p, err := newPanel(seed, j.settings, set, rows)
	if err != nil {
		return err
	}
	if err := p.insert(j.set, j.settings); err != nil {
		return err
	}
	j.panels = append(j.panels, p)
	return p.enrol(seed, j.settings)
}

// inTraining returns the first panel whose committee is not ready, or nil.
func (j *jury) inTraining() *panel {
	for _, p := range j.panels {
		if p.training != nil {
			return p
		}
	}
	return nil
}

func (j *jury) clone() jury {
	c := *j
	c.panels = make([]*panel, len(j.panels))
	for i, p := range j.panels {
		c.panels[i] = p.clone()
	}
	if j.backprop != nil {
		c.backprop = j.backprop.clone()
	}
	return c
}

func (j *jury) bytes() (size int) {
	for _, p := range j.panels {
		size += p.bytes()
	}
	if j.backprop != nil {
		size += j.backprop.bytes()
	}
	return size
}

// Set returns the data.
func (j *jury) Set() *dataset.Set { return j.set }

// Weighs reports whether a committee's weighed votes give the answers, once it is trained. The
// first voter is then a network like the paper's, which learns the same rows beside it.
func (j *jury) Weighs() bool { return weighs(j.set, j.settings) }

// First returns the first voter, which may be asked but not taught.
func (j *jury) First() *Voter { return j.panels[0].voters[0] }

// Backprop returns the back-propagation learner, or nil if there is none.
func (j *jury) Backprop() *Backprop { return j.backprop }

// Net returns the first voter's network, or nil under a model other than fuzzy.
func (j *jury) Net() *dataset.Net { return j.First().net() }

// Len returns the number of the first voter's categories.
func (j *jury) Len() int { return j.First().Len() }

// Class returns the class of one of those, or dataset.None.
func (j *jury) Class(category int) int { return j.First().Class(category) }

// Course returns the first voter's order of rows.
func (j *jury) Course() dataset.Course { return j.First().course }

// Predict returns the class of a scaled row, or dataset.None, and fills in the outputs unless they are nil.
func (j *jury) Predict(row, outputs []float64) int {
	return int(j.panels[0].answerOne(row, j.manner, outputs).Class)
}

// RowsAtOnce returns how many rows can be answered in the time of a step.
func (j *jury) RowsAtOnce() int {
	const answersOfCommittee = 1024
	rows := dataset.RowsAtOnce(len(j.panels[0].voters) * (j.First().Bytes() + 1))
	if j.panels[0].committee != nil {
		rows = min(rows, max(8, answersOfCommittee/j.settings.Whole(Voters)))
	}
	if j.backprop != nil {
		rows = min(rows, backpropAtOnce)
	}
	return rows
}
