package mines

import (
	"github.com/resonance/resonance/core/internal/recent"
	"github.com/resonance/resonance/core/minefield"
	"github.com/resonance/resonance/core/param"
	"github.com/resonance/resonance/core/rl"
	"github.com/resonance/resonance/core/rules"
	"github.com/resonance/resonance/core/tdfalcon"
	"github.com/resonance/resonance/core/turns"
)

// rulesFile is the text of the rules that a run starts with, and the world that they speak of.
type rulesFile struct {
	world minefield.Config
	text  string
}

// lastRules spares a run that starts again, and each run of an experiment, from reading them again.
var lastRules = recent.Cache[rulesFile, []rules.Rule]{Size: 2}

// readRules returns rules that are shared, and must not be changed. Nobody is there to mend a
// mistake, so one is too many.
func readRules(v param.Values, pause turns.Pause) ([]rules.Rule, error) {
	file := rulesFile{worldConfig(v), v.Text(Rules)}
	if file.text == "" {
		return nil, nil
	}
	return lastRules.Prepare(file, func() ([]rules.Rule, error) {
		read, mistakes := newLanguage(file.world).ParseInTurns(file.text, pause)
		return read, mistakes.Err()
	})
}

// instructed is a network that knows nothing but a file's rules. It is shared, and must not be changed.
type instructed struct {
	falcon   *tdfalcon.Falcon
	inserted Insertion
}

// instruction is all that such a network depends on.
type instruction struct {
	rulesFile
	falcon tdfalcon.Config
}

// lastInstructed spares a run that starts again from making the nodes again.
var lastInstructed = recent.Cache[instruction, instructed]{Size: 1}

// instruct returns no network if there are no rules, or the learner takes none.
func (c *config) instruct(pause turns.Pause) (instructed, error) {
	read, err := readRules(c.values, pause)
	if err != nil || read == nil || needsART(c.values) != "" {
		return instructed{}, err
	}
	key := instruction{rulesFile{c.world, c.values.Text(Rules)}, c.falcon}
	return lastInstructed.Prepare(key, func() (instructed, error) {
		falcon, err := tdfalcon.New(c.world.Shape(), c.falcon)
		if err != nil {
			return instructed{}, err
		}
		inserted, err := c.insertInto(falcon, newLanguage(c.world), read, pause)
		return instructed{falcon, inserted}, err
	})
}

func prepare(_ uint64, v param.Values, pause turns.Pause) {
	if c, err := readConfig(v); err == nil {
		_, _ = c.instruct(pause)
	}
}

func insertFile(m *Model) error {
	start, err := m.instruct(nil)
	if err != nil || start.falcon == nil {
		return err
	}
	m.loop = m.loop.CloneWith(func(rl.Memory) rl.Memory { return start.falcon.Clone() })
	m.inserted = start.inserted
	return nil
}
