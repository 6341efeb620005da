package web

import (
	"slices"
	"syscall/js"

	"github.com/resonance/resonance/core/turns"
)

// pieceBytes is how much of a large file passes to or from the browser at a time.
const pieceBytes = 1 << 20

func toScript(data []byte) js.Value {
	array := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(array, data)
	return array
}

func fromScript(array js.Value) []byte { return fromScriptInTurns(array, nil) }

func fromScriptInTurns(array js.Value, pause turns.Pause) []byte {
	data := make([]byte, array.Length())
	for at := 0; at < len(data); at += pieceBytes {
		pause.Here()
		js.CopyBytesToGo(data[at:], array.Call("subarray", at, at+pieceBytes))
	}
	return data
}

// toBlob passes all of data through one small array, because filling fresh memory is slow.
func toBlob(data []byte, pause turns.Pause) js.Value {
	blobs := js.Global().Get("Array").New()
	array := js.Global().Get("Uint8Array").New(min(len(data), pieceBytes))
	for piece := range slices.Chunk(data, pieceBytes) {
		filled := array.Call("subarray", 0, js.CopyBytesToJS(array, piece))
		blobs.Call("push", js.Global().Get("Blob").New(js.Global().Get("Array").Call("of", filled)))
		pause.Here()
	}
	return js.Global().Get("Blob").New(blobs)
}
