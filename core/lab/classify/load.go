package classify

import (
	"errors"
	"fmt"
	"math"

	"github.com/resonance/resonance/core/internal/longjson"
	"github.com/resonance/resonance/core/internal/recent"
	"github.com/resonance/resonance/core/lab/dataset"
	"github.com/resonance/resonance/core/lab/trained"
	"github.com/resonance/resonance/core/param"
	"github.com/resonance/resonance/core/turns"
)

var errOutOfRange = errors.New("a class or a count is out of range")

// lastRead spares each fold, and a run that starts again, from reading the weights again.
var lastRead = recent.Cache[*trained.File, savedPanel]{Size: 1}

// readPanel returns a model file's weights, which are shared and must not be changed.
func readPanel(file *trained.File, pause turns.Pause) (savedPanel, error) {
	return lastRead.Prepare(file, func() (savedPanel, error) { return longjson.Unmarshal[savedPanel](file.Learned, pause) })
}

func prepare(seed uint64, v param.Values, pause turns.Pause) {
	dataset.Prepare(seed, v, pause)
	if set, err := dataset.Load(seed, v); err == nil {
		printsOf(set, pause)
		_, _ = readRules(set, v.Text(Rules), pause)
	}
	if v.Text(trained.Setting) == "" {
		return
	}
	if file, err := trained.ReadFor(labName, v, pause); err == nil {
		_, _ = readPanel(file, pause)
	}
}

// load gives an empty panel what the trained model knows, if the settings hold one.
func (p *panel) load(v param.Values) error {
	if v.Text(trained.Setting) == "" {
		return nil
	}
	file, err := trained.ReadFor(labName, v, nil)
	if err != nil {
		return err
	}
	for _, s := range fixedByModel {
		was, chosen := file.Settings[s.Name]
		if !chosen {
			was = s.Default
		}
		if v.Text(s) != was {
			return fmt.Errorf("%s must stay %.40s, as the model was trained", s.Name, was)
		}
	}
	saved, err := readPanel(file, nil)
	if err == nil {
		err = p.restore(saved, v)
	}
	if err != nil {
		return trained.Fault(fmt.Errorf("the model file is damaged: %w", err))
	}
	return nil
}

// restore takes a saved panel, whose classes may have moved to make room for new ones.
func (p *panel) restore(saved savedPanel, v param.Values) (err error) {
	places := p.set.TrainedClasses()
	if len(saved.Networks) != len(p.voters) || len(saved.ClassRows) != len(places) {
		return errors.New("it has the wrong number of networks or of classes")
	}
	for class, place := range places {
		p.classRows[place] = saved.ClassRows[class]
	}
	for i, voter := range p.voters {
		if err := voter.resume(saved.Networks[i], places); err != nil {
			return fmt.Errorf("network %d: %w", i+1, err)
		}
	}
	p.twins, err = restoreTwins(saved.Twins, places)
	if err == nil && saved.Committee != nil && weighs(p.set, v) {
		p.committee, err = saved.Committee.Restore(p.set.Inputs(), committeeConfig(0, v, p.set), places)
	}
	return err
}

func restoreTwins(saved map[uint64]labelCounts, places []int) (twins, error) {
	labels := map[uint64]labelCounts{}
	for row, counts := range saved {
		labels[row] = labelCounts{}
		for class, n := range counts {
			if class < 0 || int(class) >= len(places) || n < 1 {
				return twins{}, errOutOfRange
			}
			labels[row][int16(places[class])] = n
		}
	}
	return newTwins(labels), nil
}

// resume takes a saved network, with the record of its guesses.
func (v *Voter) resume(saved savedNetwork, places []int) error {
	v.earlier = saved.Rows
	for _, c := range saved.Categories {
		if c.Guesses.Right < 0 || c.Guesses.Right > c.Guesses.Made || c.Guesses.Made > math.MaxInt32 {
			return errOutOfRange
		}
		v.record.byCategory = append(v.record.byCategory, c.Guesses)
		v.record.all.Made += c.Guesses.Made
		v.record.all.Right += c.Guesses.Right
	}
	return v.restore(saved, places)
}

func (c savedCategory) classVector(places []int, classes int) ([]float64, error) {
	if c.Class < 0 || c.Class >= len(places) || len(c.ClassWeights) > len(places) {
		return nil, errOutOfRange
	}
	vector := make([]float64, classes)
	vector[places[c.Class]] = 1
	for class, w := range c.ClassWeights {
		vector[places[class]] = w
	}
	return vector, nil
}
