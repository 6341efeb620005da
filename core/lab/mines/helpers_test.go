package mines_test

import (
	"strings"
	"testing"

	"github.com/resonance/resonance/core/lab"
	"github.com/resonance/resonance/core/lab/mines"
	"github.com/resonance/resonance/core/report"
)

// session starts a run whose settings are given as "name=value name=value".
func session(t testing.TB, seed uint64, settings string) *lab.Session {
	t.Helper()
	texts := map[string]string{}
	for pair := range strings.FieldsSeq(settings) {
		name, value, _ := strings.Cut(pair, "=")
		texts[name] = value
	}
	values, err := mines.Lab.Settings.Read(texts)
	must(t, err)
	s, err := lab.Start(lab.Run{Lab: mines.Lab, Seed: seed, Settings: values})
	must(t, err)
	return s
}

func model(s *lab.Session) *mines.Model { return s.Model().(*mines.Model) }

func start(t testing.TB, seed uint64, settings string) *mines.Model {
	t.Helper()
	return model(session(t, seed, settings))
}

func train(m *mines.Model, trials int) *mines.Model {
	for m.Rounds() < trials {
		m.Step()
	}
	return m
}

func reach(s *lab.Session, trials int) {
	for s.Model().Rounds() < trials {
		s.Step()
	}
}

// mean runs seeds 1 to runs, as the command line does, and returns the mean windows by trial.
func mean(t *testing.T, runs, trials int, settings, rules string) map[int]mines.Point {
	t.Helper()
	var reports []report.Report
	for seed := range uint64(runs) {
		s := session(t, seed+1, settings)
		must(t, s.Set("rules", rules))
		reports = append(reports, train(model(s), trials).Report())
	}
	windows := map[int]mines.Point{}
	for _, p := range mines.Lab.Summarize(reports).(mines.Result).Windows {
		windows[p.Trial] = p
	}
	return windows
}

func learned(t *testing.T, m lab.Model) string {
	t.Helper()
	data, err := m.Learned()
	must(t, err)
	return string(data)
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func within(t *testing.T, what string, got, least, most float64) {
	t.Helper()
	if !(got >= least && got <= most) {
		t.Errorf("%s: got %.4f, want from %v to %v", what, got, least, most)
	}
}
