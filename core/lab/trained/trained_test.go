package trained_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/resonance/resonance/core/lab"
	"github.com/resonance/resonance/core/lab/trained"
	"github.com/resonance/resonance/core/param"
)

var (
	rho     = param.Setting{Name: "rho", Default: "0.5", Max: 1}
	rows    = param.Setting{Name: "table", Kind: param.File, Max: 100}
	catalog = lab.Catalog{{Name: "toy", Settings: param.Table{rho, rows, trained.Setting}}}
)

func written(t testing.TB) string {
	t.Helper()
	values, err := catalog[0].Settings.Read(map[string]string{"rho": "0.9", "table": "secret"})
	if err != nil {
		t.Fatal(err)
	}
	content := trained.Content[string, []int]{Lab: "toy", Seed: 7, Values: values, Kept: param.Table{rho}, Schema: "x", Learned: []int{1}}
	data, err := content.Write(nil)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestAModelOpensWithItsSettingsAndNoRows(t *testing.T) {
	text := written(t)
	run, err := trained.Open(catalog, text)
	if err != nil {
		t.Fatal(err)
	}
	if run.Seed != 7 || run.Settings.Real(rho) != 0.9 || run.Settings.Text(trained.Setting) != text {
		t.Errorf("got seed %d and ρ %v", run.Seed, run.Settings.Real(rho))
	}
	if strings.Contains(text, "secret") {
		t.Errorf("the rows are in %s", text)
	}
}

func TestADamagedFileIsNamedAsSuch(t *testing.T) {
	text := written(t)
	for want, damaged := range map[string]string{
		"not a Resonance model": "a,b\n1,2\n",
		"cut short":             text[:len(text)/2],
		"newer release":         strings.Replace(text, `"version":`, `"version":9`, 1),
		"lab must be one of":    strings.Replace(text, "toy", "other", 1),
		"rho must be":           strings.Replace(text, "0.9", "9", 1),
		"lacks its schema":      strings.Replace(text, "schema", "scheme", 1),
	} {
		if _, err := trained.Open(catalog, damaged); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func FuzzOpen(f *testing.F) {
	f.Add(written(f))
	f.Fuzz(func(t *testing.T, text string) {
		if run, err := trained.Open(catalog, text); err == nil && run.Settings.Text(trained.Setting) != text {
			t.Error("the run does not hold the model")
		}
	})
}

func TestAModelIsKnownWhateverTheOrderOfItsKeys(t *testing.T) {
	moved := `{"learned": [` + strings.Repeat("1, ", 200) + `1], "format": "resonance model"}`
	if !trained.Is(moved) {
		t.Error("a model was not recognised")
	}
	if run := fmt.Sprintf(`{"settings": {"trained": %q}}`, moved); trained.Is(run) {
		t.Error("a run that holds a model was taken for one")
	}
}
