package outside_test

import (
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"

	"github.com/resonance/resonance/core/outside"
)

func serveEncoded(t *testing.T, e encoding.Encoding) (replies string, err error) {
	t.Helper()
	input, err := e.NewEncoder().String("{\"states\":2,\"actions\":2}\r\n{\"state\":1}\r\n")
	if err != nil {
		t.Fatal(err)
	}
	var out strings.Builder
	err = newPlayer(t, outside.Options{}).Serve(iotest.OneByteReader(strings.NewReader(input)), &out)
	return out.String(), err
}

func TestTextWithAByteOrderMarkGetsTheSameReplies(t *testing.T) {
	want, _ := serveEncoded(t, unicode.UTF8)
	for _, e := range []encoding.Encoding{
		unicode.UTF8BOM,
		unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
		unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
	} {
		if got, err := serveEncoded(t, e); err != nil || got != want {
			t.Errorf("%v: got %q and %v, want %q", e, got, err, want)
		}
	}
}

func TestUTF16WithoutItsMarkIsRefusedWithTheCure(t *testing.T) {
	_, err := serveEncoded(t, unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM))
	if err == nil || !strings.Contains(err.Error(), "as UTF-8") {
		t.Errorf("got %v", err)
	}
}
