package words_test

import (
	"encoding/json"
	"errors"
	"math/rand/v2"
	"net/url"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/resonance/resonance/core/ica"
	"github.com/resonance/resonance/core/internal/matrix"
	"github.com/resonance/resonance/core/lab"
	"github.com/resonance/resonance/core/lab/words"
	"github.com/resonance/resonance/core/param"
	"github.com/resonance/resonance/core/report"
)

func TestSameDigestEverywhere(t *testing.T) {
	if got, want := analyse(t, 7, nil).Digest(), "b3febc92f3e7a857"; got != want {
		t.Errorf("got digest %s, want %s", got, want)
	}
}

func TestACloneTakenAtAnyStepEndsTheSame(t *testing.T) {
	m := start(t, 1, map[string]string{"corpus": "grammar", "sentences": "1500", "words": "25", "components": "3", "epochs": "2"}).Model()
	var clones []*words.Model
	for ; !m.Done(); m.Step() {
		clones = append(clones, m.Clone().(*words.Model))
		_, err := json.Marshal(m.Report())
		must(t, err)
		m.(*words.Model).Features()
	}
	for step, clone := range clones {
		for !clone.Done() {
			clone.Step()
		}
		if diff := cmp.Diff(m.Report(), clone.Report(), cmp.AllowUnexported(words.Report{})); diff != "" {
			t.Fatalf("from step %d: %s", step, diff)
		}
	}
}

func TestWorkingAheadChangesNothing(t *testing.T) {
	settings := map[string]string{"corpus": "grammar", "sentences": "1500", "words": "25", "components": "3", "epochs": "2"}
	want := analyse(t, 1, settings).Digest()
	for _, mostPieces := range []int{1, 1000} {
		s := start(t, 1, settings)
		var midway lab.Model
		for !s.Model().Done() {
			for i := 0; i < mostPieces && s.WorkAhead(); i++ {
				midway = s.Model().Clone()
			}
			s.Step()
		}
		if midway == nil {
			t.Fatal("no step came in pieces")
		}
		for !midway.Done() {
			midway.Step()
		}
		if s.Model().Digest() != want || midway.Digest() != want {
			t.Errorf("up to %d pieces: got %s, and %s from a clone, want %s", mostPieces, s.Model().Digest(), midway.Digest(), want)
		}
	}
}

func TestMethodAndVigilanceChangeAFinishedRun(t *testing.T) {
	s := start(t, 1, map[string]string{"epochs": "1"})
	for s.Step() {
	}
	var counts []int
	for _, rho := range []string{"0", "0.8", "0.9", "0.95", "1"} {
		must(t, s.Set("rho", rho))
		counts = append(counts, int(s.Model().Report().(words.Report).Categories))
	}
	if !slices.IsSorted(counts) || counts[0] > 3 || counts[4] != 100 {
		t.Errorf("got %v categories, want them to rise from a few to 100", counts)
	}
	must(t, s.Set("method", "pca"))
	if got, want := s.Model().Digest(), analyse(t, 1, map[string]string{"epochs": "1", "rho": "1", "method": "pca"}).Digest(); got != want {
		t.Errorf("got digest %s, want %s as if set from the start", got, want)
	}
}

func TestEverySettingAtEitherEnd(t *testing.T) {
	for _, setting := range words.Lab.Settings {
		if setting.Kind != param.Real && setting.Kind != param.Whole {
			continue
		}
		for _, end := range []float64{setting.Min, setting.Max} {
			settings := map[string]string{"epochs": "1", "words": "60", "contexts": "200", "components": "2", "logarithm": "false"}
			settings[setting.Name] = param.Format(end)
			if setting.Name == "sentences" {
				settings["corpus"] = "grammar"
			}
			_, err := json.Marshal(analyse(t, 1, settings).Report()) // refuses NaN
			must(t, err)
		}
	}
}

func TestThreeWordsLowerK(t *testing.T) {
	r := analyse(t, 1, map[string]string{"text": "Раз, два, три!"}).Report().(words.Report)
	if !slices.Equal(r.Words, []string{"два", "раз", "три"}) || len(r.Features[0]) != 2 || !strings.Contains(strings.Join(r.Notes(), " "), "lowered to 2") {
		t.Errorf("got %+v, want three words with two features, and a note", r)
	}
}

func TestRichTextIsNamedInANote(t *testing.T) {
	r := analyse(t, 1, map[string]string{"text": `{\rtf1\ansi the cat sat}`}).Report().(words.Report)
	if notes := strings.Join(r.Notes(), " "); !strings.Contains(notes, "RTF") {
		t.Errorf("got the notes %q", notes)
	}
}

func wordsOf(t *testing.T, text string) string {
	t.Helper()
	r := analyse(t, 1, map[string]string{"text": text, "epochs": "1"}).Report().(words.Report)
	return strings.Join(r.Words, " ")
}

func TestACapitalDoesNotMakeATurkishWordAnother(t *testing.T) {
	for text, want := range map[string]string{
		"İki iki I\u0307ki Işık ışık IRMAK ırmak": "iki ırmak ışık",
		"In İzmir, in izmir, I in":                "in izmir i",
	} {
		if got := wordsOf(t, text); got != want {
			t.Errorf("%q: got the words %q, want %q", text, got, want)
		}
	}
}

const gutenberg = "The Project Gutenberg eBook of A Tale\r\nheader\r\n\r\n*** START OF THE PROJECT GUTENBERG EBOOK A\r\nTALE ***\r\n" +
	"once upon\r\nend of day\r\n*** END OF THE PROJECT GUTENBERG EBOOK A TALE ***\r\nlicence terms\r\n"

func TestOnlyTheBookOfAGutenbergFileIsCounted(t *testing.T) {
	for _, text := range []string{
		gutenberg,
		gutenberg + gutenberg,
		strings.ReplaceAll(gutenberg, "\n", ""),
		"terms\n*END*THE SMALL PRINT! FOR PUBLIC DOMAIN ETEXTS*Ver.04.29.93*END*\nonce upon end of day\nEnd of Project Gutenberg's Tale",
		"once upon end of day\n\nEnd of the Project Gutenberg EBook\n***END OF THIS PROJECT GUTENBERG EBOOK***\nterms",
		"header\n***START OF THIS PROJECT GUTENBERG EBOOK***\nonce upon end of day",
	} {
		if got, want := wordsOf(t, text), "day end of once upon"; got != want {
			t.Errorf("%q: got the words %q, want %q", text, got, want)
		}
	}
}

func TestFormat1StillCountsATextAsItDid(t *testing.T) {
	link, err := lab.Catalog{words.Lab}.ReadLink("#lab=words&epochs=1&text=" + url.QueryEscape("İki iki ışık\n*** END OF THE PROJECT GUTENBERG EBOOK ***\nterms"))
	must(t, err)
	s, err := lab.Start(link.Run)
	must(t, err)
	for s.Step() {
	}
	if got := s.Model().Report().(words.Report); got.Tokens != 10 || got.Distinct != 10 {
		t.Errorf("got %d tokens of %d words, want 10 of 10", got.Tokens, got.Distinct)
	}
}

func TestEveryStepMovesTheProgress(t *testing.T) {
	m := start(t, 1, map[string]string{"corpus": "grammar", "epochs": "2"}).Model().(*words.Model)
	m.Step()
	for !m.Done() {
		before := m.Progress()
		m.Step()
		if m.Progress() < before || m.Progress() == before && m.Stage() != words.Comparing {
			t.Fatalf("stage %d: the progress went from %v to %v", m.Stage(), before, m.Progress())
		}
	}
}

func TestUnusableTextsAreRefused(t *testing.T) {
	for text, want := range map[string]string{" \n12 34": "no words", "alone": "only one word", "PK\x03\x04\x00\x00a b": "not plain text"} {
		var fault *param.ContentError
		if err := start(t, 1, nil).Set("text", text); !errors.As(err, &fault) || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}

func TestSummaryAveragesTheScores(t *testing.T) {
	settings := map[string]string{"corpus": "grammar", "epochs": "2"}
	a := analyse(t, 1, settings).Report().(words.Report)
	b := analyse(t, 2, settings).Report().(words.Report)
	got := words.Lab.Summarize([]report.Report{a, b}).(words.Report)
	if got.Kurtosis != (a.Kurtosis+b.Kurtosis)/2 || len(got.Runs) != 2 || len(got.Sheet().Rows) != len(a.Words) {
		t.Errorf("got %+v, want the mean of %+v and %+v", got.Scores, a.Scores, b.Scores)
	}
}

func FuzzAnyTextGivesAResultOrAMessage(f *testing.F) {
	for _, text := range []string{"a a", "a b", "a a a a", "a b a b a", "a a b b a", "a b c d e f g h i j k l m n o p", "x y x z \xff", gutenberg} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		s := start(t, 1, map[string]string{"epochs": "1"})
		if text == "" || s.Set("text", text) != nil {
			return
		}
		for s.Step() {
		}
		r := s.Model().Report()
		_, err := json.Marshal(r)
		must(t, err)
		if len(r.Sheet().Rows) == 0 || len(r.Plot().Map.Words) == 0 {
			t.Error("got an empty result")
		}
	})
}

func BenchmarkBuiltInCountsToMap(b *testing.B) {
	for b.Loop() {
		analyse(b, 1, nil)
	}
}

func BenchmarkTextToMap(b *testing.B) {
	for name, copies := range map[string]int{"once": 1, "tenfold": 10} {
		text := strings.Repeat(tales(b), copies)
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				analyse(b, 1, map[string]string{"text": text})
			}
		})
	}
}

// BenchmarkICA goes from X to A and S, whitening included, over 20 seeds in turn.
func BenchmarkICA(b *testing.B) {
	x := analyse(b, 1, nil).Counts().Contexts(true)
	for seed := uint64(0); b.Loop(); seed++ {
		gram := matrix.Gram{X: x}
		gram.Extend(len(x.Rows))
		a := ica.New(gram, 10, *rand.NewPCG(seed%20, 0))
		for !a.Done {
			a.Step()
		}
		a.Independent()
	}
}
