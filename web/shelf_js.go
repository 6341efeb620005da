package web

import (
	"strings"
	"syscall/js"
)

// shelf is the desk.Shelf in the browser's database.
type shelf struct{ script js.Value }

func (s shelf) Put(key, text string) {
	pieces := js.Global().Get("Array").New()
	piece := make([]byte, pieceBytes)
	for text != "" {
		size := copy(piece, text)
		pieces.Call("push", toScript(piece[:size]))
		text = text[size:]
	}
	s.script.Call("put", key, pieces)
}

func (s shelf) Get(key string) (string, bool) {
	pieces := s.script.Call("get", key)
	var text strings.Builder
	text.Grow(pieces.Length() * pieceBytes)
	for i := range pieces.Length() {
		text.Write(fromScript(pieces.Index(i)))
	}
	return text.String(), pieces.Length() > 0
}
