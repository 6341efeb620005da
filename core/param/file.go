package param

import (
	"errors"
	"fmt"
	"io"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/resonance/resonance/core/turns"
)

// Decode turns the bytes of a user's file into text: UTF-8, or UTF-16 with its byte-order mark.
func Decode(data []byte) (string, error) { return DecodeInTurns(data, nil) }

// DecodeInTurns is Decode with pauses.
func DecodeInTurns(data []byte, pause turns.Pause) (string, error) {
	const leastFirstByteOfMark = 0xEF
	text := data
	var err error
	if len(data) > 0 && data[0] >= leastFirstByteOfMark { // else a large file is spared a copy
		text, _, err = transform.Bytes(decoder(), data)
	}
	if err != nil || !utf8.Valid(text) {
		return "", errors.New("it is not UTF-8 text; if it is text, save it again as UTF-8 (in Excel, as \"CSV UTF-8\")")
	}
	pause.Here()
	return pause.Text(text), nil
}

// DecodeStream is Decode for text that is answered as it arrives. It leaves bad UTF-8 to the caller.
func DecodeStream(r io.Reader) io.Reader { return transform.NewReader(r, decoder()) }

func decoder() transform.Transformer { return unicode.BOMOverride(transform.Nop) }

// CheckSize refuses a text of more bytes than the setting takes, before anyone reads it.
func (s Setting) CheckSize(bytes int64) error {
	if float64(bytes) > s.Max {
		return fmt.Errorf("%s takes at most %s bytes, and this is %d", s.Name, Format(s.Max), bytes)
	}
	return nil
}

// ContentError is a fault inside the text of a File setting. Whoever read the file knows its
// name, and can put that in front.
type ContentError struct {
	Setting string
	Err     error
}

func (e *ContentError) Error() string { return e.Err.Error() }

func (e *ContentError) Unwrap() error { return e.Err }
