package lab

import (
	"bytes"
	"encoding/json"
	"unicode/utf8"

	"github.com/resonance/resonance/core/turns"
)

// compact returns valid JSON as json.Marshal would: with no spaces between its values, and with
// the letters escaped that HTML gives a meaning to. Unlike that, it can pause.
func compact(valid json.RawMessage, pause turns.Pause) json.RawMessage {
	if valid == nil {
		return json.RawMessage("null")
	}
	compacted := bytes.NewBuffer(make([]byte, 0, len(valid)))
	var piece []byte
	inText := false
	escaped := false
	for _, b := range valid {
		if len(piece) >= turns.PieceBytes && utf8.RuneStart(b) {
			json.HTMLEscape(compacted, piece)
			piece = piece[:0]
			pause.Here()
		}
		if inText || b > ' ' {
			piece = append(piece, b)
		}
		if b == '"' && !escaped {
			inText = !inText
		}
		escaped = b == '\\' && !escaped
	}
	json.HTMLEscape(compacted, piece)
	return compacted.Bytes()
}
