package lab

import (
	"bytes"
	"encoding/json"
	"strings"
	"testing"
)

// Checksums were made with json.Marshal, and must go on matching.
func FuzzCompactGivesWhatMarshalDoes(f *testing.F) {
	f.Add([]byte("{ \"a b\" :\r\n\t[1, \"\\\\\", \"\\\" <&>\u2028\" ] }\n"))
	f.Add([]byte(`"` + strings.Repeat("\u2029", 1<<15) + `"`))
	f.Fuzz(func(t *testing.T, data []byte) {
		want, err := json.Marshal(json.RawMessage(data))
		if got := compact(data, nil); err == nil && !bytes.Equal(got, want) {
			t.Errorf("got %.200s, want %.200s", got, want)
		}
	})
}
