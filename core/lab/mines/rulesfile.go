package mines

import (
	"github.com/resonance/resonance/core/internal/recent"
	"github.com/resonance/resonance/core/minefield"
	"github.com/resonance/resonance/core/param"
	"github.com/resonance/resonance/core/rules"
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

func prepare(_ uint64, v param.Values, pause turns.Pause) { _, _ = readRules(v, pause) }

func insertFile(m *Model) error {
	read, err := readRules(m.values, nil)
	if err != nil || read == nil || m.Network() == nil {
		return err
	}
	return insert(m, read, false, nil)
}
