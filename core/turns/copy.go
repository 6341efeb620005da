package turns

import (
	"bytes"
	"io"
	"strings"
)

// In a browser even a copy of a large file is long work, since fresh memory is slow to fill.

// Join is slices.Concat with pauses.
func (p Pause) Join(parts ...[]byte) []byte {
	size := 0
	for _, part := range parts {
		size += len(part)
	}
	joined := bytes.NewBuffer(make([]byte, 0, size))
	w := p.Writer(joined)
	for _, part := range parts {
		_, _ = w.Write(part) // a buffer cannot fail
	}
	return joined.Bytes()
}

// Text is string(data) with pauses.
func (p Pause) Text(data []byte) string {
	var text strings.Builder
	text.Grow(len(data))
	_, _ = p.Writer(&text).Write(data) // a builder cannot fail
	return text.String()
}

// Bytes is []byte(text) with pauses.
func (p Pause) Bytes(text string) []byte {
	data := make([]byte, len(text))
	_, _ = io.ReadFull(p.Reader(strings.NewReader(text)), data) // there is just enough
	return data
}
