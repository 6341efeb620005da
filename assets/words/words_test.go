package words_test

import (
	"encoding/binary"
	"errors"
	"flag"
	"io/fs"
	"math"
	"os"
	"reflect"
	"strings"
	"testing"

	"github.com/resonance/resonance/assets/words"
	"github.com/resonance/resonance/core/corpus"
)

var update = flag.Bool("update", false, "write the two data files again from the text")

// rows is as many as the lab's words setting allows.
const rows = 1000

func TestCountsAreThoseOfTheText(t *testing.T) {
	text, err := os.ReadFile("../../../shared/data/text/grimm.txt")
	if errors.Is(err, fs.ErrNotExist) {
		t.Skip("the text of the tales is not beside the repository")
	}
	if err != nil {
		t.Fatal(err)
	}
	var counter corpus.Counter
	counter.Read(string(text), len(text))
	want := counter.Counts(rows, math.MaxInt32)
	if *update {
		err := errors.Join(
			os.WriteFile("vocabulary.txt", []byte(strings.Join(want.Words, "\n")+"\n"), 0o644),
			os.WriteFile("pairs.bin", encode(want), 0o644))
		if err != nil {
			t.Fatal(err)
		}
	} else if !reflect.DeepEqual(words.Grimm(), want) {
		t.Error("the built-in counts differ from those of the text; -update writes them again")
	}
}

func encode(counts corpus.Counts) (data []byte) {
	put := func(n int) { data = binary.AppendUvarint(data, uint64(n)) }
	put(counts.Tokens)
	put(len(counts.Rows))
	for _, row := range counts.Rows {
		put(row.Count)
		put(len(row.Next))
		column := 0
		for _, pair := range row.Next {
			put(pair.Column - column)
			column = pair.Column
		}
		for _, pair := range row.Next {
			put(pair.Count)
		}
	}
	return data
}
