package longjson

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/resonance/resonance/core/turns"
)

type named struct {
	ID int `json:"id"`
}

type item struct {
	named
	Weights []float64 `json:"weights"`
}

type shelf struct {
	Items []item `json:"items"`
	Notes []int  `json:"notes,omitempty"`
	Best  named  `json:"best,omitzero"`
}

type document struct {
	Title   string
	Texts   map[string]string `json:"texts"`
	Counts  map[int]int       `json:"counts,omitempty"`
	Shelves []shelf           `json:"shelves"`
	Spare   *shelf            `json:"spare,omitempty"`
	Raw     json.RawMessage   `json:"raw"`
	Skipped []item            `json:"-"`
}

func sample() document {
	awkward := strings.Repeat("a,\"]}\\\n<é😀\u2028", pieceBytes/8)
	var long shelf
	counts := map[int]int{}
	for i := range 2000 {
		long.Items = append(long.Items, item{named{i}, []float64{float64(i) / 7, 1e-9}})
		counts[i] = i * i
	}
	raw, _ := json.Marshal(map[string][]string{"a": {"b", awkward, "c"}})
	return document{
		Title:   awkward,
		Texts:   map[string]string{"short": "x", "lo\"ng": awkward},
		Counts:  counts,
		Shelves: []shelf{{}, long, {Items: []item{}, Notes: []int{1}, Best: named{2}}},
		Spare:   &long,
		Raw:     raw,
		Skipped: long.Items,
	}
}

func counting(pauses *int) turns.Pause { return func() { *pauses++ } }

func TestMarshalWritesTheSameBytes(t *testing.T) {
	want, _ := json.Marshal(sample())
	pauses := 0
	got, err := Marshal(sample(), counting(&pauses))
	if err != nil || !bytes.Equal(got, want) {
		t.Errorf("got %d bytes and %v, want %d", len(got), err, len(want))
	}
	if pauses < 10 {
		t.Errorf("it paused %d times", pauses)
	}
}

func TestMarshalTellsOfWhatCannotBeWritten(t *testing.T) {
	if _, err := Marshal([]item{{Weights: []float64{math.NaN()}}, {}}, nil); err == nil {
		t.Error("NaN was written")
	}
}

func TestASoundTextIsReadInPieces(t *testing.T) {
	text, _ := json.MarshalIndent(sample(), "\r", "\t")
	pauses := 0
	var got document
	if !(reader{pause: counting(&pauses)}).read(text, reflect.ValueOf(&got).Elem()) {
		t.Error("it would be read whole")
	}
	if pauses < len(text)/(2*pieceBytes) {
		t.Errorf("it paused %d times in %d bytes", pauses, len(text))
	}
	compareWithLibrary(t, text)
}

func compareWithLibrary(t rapid.TB, text []byte) {
	var want document
	wantErr := json.Unmarshal(text, &want)
	got, err := Unmarshal[document](text, nil)
	if fmt.Sprint(err) != fmt.Sprint(wantErr) || placeOf(err) != placeOf(wantErr) || !reflect.DeepEqual(got, want) {
		t.Fatalf("for %.60q, got another value or the error %v, want %v", text, err, wantErr)
	}
}

func placeOf(err error) int64 {
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return syntax.Offset
	}
	return 0
}

func TestACutIsFoundWithPauses(t *testing.T) {
	sound, _ := json.Marshal(sample())
	for cut := 1; cut < 60; cut++ {
		text := sound[:len(sound)-cut]
		compareWithLibrary(t, text)
		pauses := 0
		if _, err := Unmarshal[document](text, counting(&pauses)); err == nil || pauses < len(text)/(2*turns.PieceBytes) {
			t.Errorf("without its last %d bytes of %d, got %v after %d pauses", cut, len(sound), err, pauses)
		}
	}
}

func TestOddTextsAreReadAsTheLibraryReadsThem(t *testing.T) {
	long := strings.Repeat("x", 2*pieceBytes)
	blank := strings.Repeat(" ", 2*pieceBytes)
	shelves := "[" + strings.Repeat(`{"notes":[1]},`, pieceBytes/4) + "{}]"
	for _, text := range []string{
		`{"TITLE":"` + long + `"}`,
		`{"title":"` + strings.Repeat(`\ud83d\ude00`, pieceBytes) + `a\ud83d"}`,
		`{"title":"` + long + `\"}`,
		`{"title":"` + long + `" "a"}`,
		`{"title" "` + long + `"}`,
		`{"title":"` + long + `",}`,
		`{,"title":"` + long + `"}`,
		`{"title":"` + long + `"} 1`,
		`{"title":"` + long + `"]`,
		`{"` + long + `":}`,
		`{"unknown":"` + long + `"}`,
		`{null:"` + long + `"}`,
		`{"shelves":[` + blank + `]}`,
		`{"shelves":[{}` + blank + `,{}]}`,
		`{"shelves":"` + long + `"}`,
		`{"shelves":[{"best":{"id":1}}],"shelves":` + shelves + `}`,
		`{"raw":[1,` + blank + `]}`,
		`{"raw":` + strings.Repeat("[", pieceBytes) + strings.Repeat("]", pieceBytes) + `}`,
		blank,
		blank + `{"title":tr`,
		blank + `[1.`,
		blank + `["\u00`,
	} {
		compareWithLibrary(t, []byte(text))
	}
}

func TestDamagedTextsAreReadAsTheLibraryReadsThem(t *testing.T) {
	sound, _ := json.Marshal(sample())
	rapid.Check(t, func(t *rapid.T) {
		text := bytes.Clone(sound)
		at := rapid.IntRange(0, len(text)-1).Draw(t, "at")
		text[at] = rapid.SampledFrom([]byte("[]{},:\"\\ 0u\xff")).Draw(t, "byte")
		compareWithLibrary(t, text)
	})
}

func TestStrictReadingRefusesAnUnknownKeyAndWhatFollowsTheEnd(t *testing.T) {
	title := `{"title":"` + strings.Repeat("x", 2*pieceBytes) + `"`
	for ending, want := range map[string]string{`}`: "<nil>", `,"colour":1}`: "unknown field", `}{}`: "more after its end"} {
		if _, err := UnmarshalStrictly[document]([]byte(title+ending), nil); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("ending in %s, got %v, want %s", ending, err, want)
		}
	}
}

func FuzzUnmarshal(f *testing.F) {
	f.Add(`{"title":"`, `é\n`, `"}`)
	f.Add(`{"shelves":[`, `{"items":[{"id":1}]},`, `{}]}`)
	f.Add(`{"raw":{`, `"a":[1,"]"],`, `"b":null}}`)
	f.Fuzz(func(t *testing.T, start, middle, end string) {
		compareWithLibrary(t, []byte(start+strings.Repeat(middle, 2*pieceBytes/(1+len(middle)))+end))
	})
}
