package longjson

import (
	"bytes"
	"encoding/json"
	"slices"
	"unicode/utf8"

	"github.com/resonance/resonance/core/turns"
)

// pieceBytes is about how much JSON can be decoded between two pauses.
const pieceBytes = turns.PieceBytes / 4

// deepest bounds the work, since each level of a text is gone through again by the next.
const deepest = 32

func isLong(data []byte) bool { return len(data) > pieceBytes }

func trim(data []byte) []byte { return bytes.Trim(data, " \t\r\n") }

// piece is some short members of a list or an object, or else one long one.
type piece struct {
	opening, closing byte
	members          []byte // with the commas between them

	key  string // of a long member of an object
	long []byte // the value of a long member
}

func (p piece) enclosed() []byte {
	return slices.Concat([]byte{p.opening}, p.members, []byte{p.closing})
}

// split hands over the pieces of a list or an object. It checks only what lies between them.
func (r reader) split(data []byte, take func(piece) bool) bool {
	p := piece{opening: data[0], closing: data[len(data)-1]}
	if brackets := string([]byte{p.opening, p.closing}); brackets != "[]" && brackets != "{}" {
		return false
	}
	for rest := data[1 : len(data)-1]; ; {
		r.pause.Here()
		end, single := r.endOfPiece(rest)
		next, ok := p.holding(rest[:end], single)
		if !ok || !take(next) {
			return false
		}
		if end == len(rest) {
			return true
		}
		rest = rest[end+len(","):]
	}
}

// endOfPiece finds the comma after the short members at the start of data, or after the single long
// one. A text that is nested too deeply gives an empty piece.
func (r reader) endOfPiece(data []byte) (end int, single bool) {
	depth := 0
	inText := false
	for i := 0; i < len(data); i++ {
		if i > pieceBytes && end > 0 {
			return end, false
		}
		r.pause.Every(turns.PieceBytes, i)
		switch b := data[i]; {
		case inText && b == '\\':
			i++
		case b == '"':
			inText = !inText
		case inText:
		case b == '[' || b == '{':
			depth++
			if depth > deepest {
				return 0, false
			}
		case b == ']' || b == '}':
			depth--
		case b == ',' && depth == 0 && i > pieceBytes:
			return i, true
		case b == ',' && depth == 0:
			end = i
		}
	}
	return len(data), end == 0 && isLong(data)
}

func (p piece) holding(members []byte, single bool) (piece, bool) {
	p.members = trim(members)
	if !single || len(p.members) == 0 {
		return p, len(p.members) > 0
	}
	p.long = p.members
	if p.opening == '[' {
		return p, true
	}
	decoder := json.NewDecoder(bytes.NewReader(p.members))
	if p.members[0] != '"' || decoder.Decode(&p.key) != nil {
		return p, false
	}
	value, ok := bytes.CutPrefix(trim(p.members[decoder.InputOffset():]), []byte(":"))
	p.long = trim(value)
	return p, ok && len(p.long) > 0
}

// splitText hands over the pieces of a string, each in quotes of its own.
func (r reader) splitText(data []byte, take func(quoted []byte) bool) bool {
	quote := []byte(`"`)
	rest, closed := bytes.CutSuffix(data[1:], quote)
	for closed && len(rest) > 0 {
		r.pause.Here()
		end := endOfLetters(rest)
		if !take(slices.Concat(quote, rest[:end], quote)) {
			return false
		}
		rest = rest[end:]
	}
	return closed
}

// endOfLetters cuts no letter and no escape in two, nor a pair of escapes that make one letter.
func endOfLetters(escaped []byte) (end int) {
	for end < len(escaped) {
		switch b := escaped[end]; {
		case b == '\\' && bytes.HasPrefix(escaped[end:], []byte(`\u`)):
			end += len(`\u0000`)
		case end >= pieceBytes && utf8.RuneStart(b):
			return end
		case b == '\\':
			end += len(`\n`)
		default:
			end++
		}
	}
	return len(escaped)
}
