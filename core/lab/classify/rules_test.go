package classify_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/resonance/resonance/core/lab/classify"
	"github.com/resonance/resonance/core/lab/dataset/datasettest"
)

func exported(t *testing.T, settings ...string) string {
	t.Helper()
	return export(t, "rules", datasettest.Play(t, classify.Lab, settings...))
}

func TestRulesUseTheTablesOwnWords(t *testing.T) {
	got := exported(t, "table", "body mass,fur,legs,kind\n3.5,short,4,cat\n4.1,short,4,cat\n30,long,4,dog\n22,curly,4,dog\n", "columns", "1-3", "rho", "0.2")
	want := "IF body mass≤4.1 ∧ fur=short THEN kind=cat (learned)  # category 0, 2 rows\n" +
		"IF body mass≥22.0 ∧ fur=curly|long THEN kind=dog (learned)  # category 1, 2 rows\n"
	if got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}

func TestARuleSpeaksBeforeAnyRowAndOnlyWhereItHolds(t *testing.T) {
	s, err := datasettest.Start(classify.Lab, "table", two, "test", "a,b\n1,9\n9,9\n", "abstain", "true", "rules", "if A <= 2 then kind = low")
	if err != nil {
		t.Fatal(err)
	}
	if got, want := s.Model().Report().(classify.Report).Predictions, []string{"low", classify.NoMatch}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestExportedRulesAreTheSameNetworkAgain(t *testing.T) {
	for _, settings := range [][]string{
		{"data", "wine"},
		{"data", "iris", "outputs", "petal_width"},
		{"table", gappy, "columns", "2-4", "twins", "network"},
		{"table", gappy, "columns", "fur,legs", "outputs", "kg", "label", "kind", "twins", "network"},
	} {
		want := play(t, settings...)
		s, err := datasettest.Start(classify.Lab, append(settings, "rules", exported(t, settings...))...)
		if err != nil {
			t.Fatal(err)
		}
		if got := s.Model().Report().(classify.Report); !slices.Equal(got.Predictions, want.Predictions) || got.Categories != want.Categories {
			t.Errorf("%v: untrained, got %v categories and %v, want %v and %v", settings, got.Categories, got.Accuracy, want.Categories, want.Accuracy)
		}
	}
}

func TestThousandsOfExportedRulesAreReadBack(t *testing.T) {
	settings := []string{"data", "circle", "size", "9000", "rho", "1"}
	want := play(t, settings...)
	if want.Categories <= 5000 {
		t.Fatalf("there are only %v categories", want.Categories)
	}
	s, err := datasettest.Start(classify.Lab, append(settings, "rules", exported(t, settings...))...)
	if err != nil {
		t.Fatal(err)
	}
	if got := s.Model().Report().(classify.Report); !slices.Equal(got.Predictions, want.Predictions) || got.Categories != want.Categories {
		t.Errorf("untrained, got %v categories and %v, want %v and %v", got.Categories, got.Accuracy, want.Categories, want.Accuracy)
	}
}

func TestTooManyRulesAreRefused(t *testing.T) {
	for want, settings := range map[string][]string{
		"5001 rules that are not marked (learned)": {"rules", strings.Repeat("IF TRUE THEN label=setosa\n", 5001)},
		"fewer columns, voters or folds":           {"rules", strings.Repeat("IF TRUE THEN label=setosa (learned)\n", 30000), "voters", "25", "folds", "10"},
	} {
		_, err := datasettest.Start(classify.Lab, append(settings, "data", "iris")...)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestAMistakeInARuleIsNamed(t *testing.T) {
	_, err := datasettest.Start(classify.Lab, "table", two, "rules", "\nIF a <= 2 THEN kind = medium")
	if err == nil || !strings.Contains(err.Error(), "line 2") || !strings.Contains(err.Error(), "high, low") {
		t.Errorf("got %v", err)
	}
}

func TestAWrongRuleIsOutgrown(t *testing.T) {
	for rows, want := range map[int]string{13: "high", 14: "low"} {
		table := "a,kind\n9,high\n" + strings.Repeat("0,low\n", rows)
		if got := play(t, "table", table, "rules", "IF a <= 2 THEN kind = high").Predictions[1]; got != want {
			t.Errorf("after %d rows: got %s, want %s", rows, got, want)
		}
	}
}

func TestTheSummaryIsShortAndScoresWhatItSays(t *testing.T) {
	for _, c := range []struct {
		data, learner []string
		least         float64
	}{
		{[]string{"data", "iris"}, nil, 0.9},
		{[]string{"data", "wine"}, []string{"preset", "tuned"}, 0.85},
		{[]string{"data", "circle"}, []string{"model", "hypersphere"}, 0.8},
		{[]string{"table", gappy, "columns", "2-4"}, nil, 0.7},
	} {
		s := datasettest.Play(t, classify.Lab, slices.Concat(c.data, c.learner)...)
		search, err := classify.NewSummarySearch(s.Model().(*classify.Model))
		if err != nil {
			t.Fatal(err)
		}
		summary := search.Summary()
		text := export(t, "summary", s)
		if len(summary.Rules) > 12 || float64(summary.Accuracy) < c.least {
			t.Errorf("%v: got\n%s", c.data[:1], text)
		}
		untaught, err := datasettest.Start(classify.Lab, append(c.data, "rules", text)...)
		if err != nil {
			t.Fatal(err)
		}
		if got := result(untaught).Accuracy; got != summary.Accuracy {
			t.Errorf("inserted, these rules score %v:\n%s", got, text)
		}
	}
}

func TestASummaryComesFromTheNetwork(t *testing.T) {
	s, _ := datasettest.Start(classify.Lab, "data", "wine")
	s.Seek(1)
	search, _ := classify.NewSummarySearch(s.Model().(*classify.Model))
	if got := search.Summary(); got.Accuracy > 0.5 {
		t.Errorf("after one row: %s", got.Verdict())
	}
}
