package lab

import (
	"bufio"
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"slices"
	"unicode/utf8"

	"github.com/resonance/resonance/core/turns"
)

// write writes the bytes that json.Marshal would, but a piece at a time, because a setting may be a
// table of 100 MB. The checksum is that of the same bytes with an empty checksum. It covers the
// content and not the layout, so a file may be indented or change line ends. Learned must be compact.
func (f file) write(w io.Writer) (checksum string, err error) {
	hash := sha256.New()
	if err := f.writeUpToChecksum(io.MultiWriter(w, hash)); err != nil {
		return "", err
	}
	hash.Write([]byte(`"}`))
	checksum = hex.EncodeToString(hash.Sum(nil))
	_, err = io.WriteString(w, checksum+"\"}\n")
	return checksum, err
}

func (f file) size(pause turns.Pause) (int, error) {
	size := byteCounter(hex.EncodedLen(sha256.Size) + len("\"}\n"))
	err := f.writeUpToChecksum(pause.Writer(&size))
	return int(size), err
}

type byteCounter int

func (c *byteCounter) Write(data []byte) (int, error) {
	*c += byteCounter(len(data))
	return len(data), nil
}

func (f file) writeUpToChecksum(w io.Writer) error {
	out := newJSONWriter(w)
	out.text(`{"format":`, f.Format)
	out.number(`,"version":`, uint64(f.Version))
	out.text(`,"lab":`, f.Lab)
	out.number(`,"seed":`, f.Seed)
	out.settings(f.Settings)
	out.changes(f.Changes)
	out.number(`,"steps":`, uint64(f.Steps))
	out.text(`,"digest":`, f.Digest)
	out.raw(`,"learned":`)
	for piece := range slices.Chunk(f.Learned, turns.PieceBytes) {
		_, _ = out.Write(piece)
	}
	out.raw(`,"checksum":"`)
	return out.Flush()
}

// jsonWriter keeps its first error until Flush, as its bufio.Writer does.
type jsonWriter struct {
	*bufio.Writer
	piece   bytes.Buffer
	encoder *json.Encoder // into piece
}

func newJSONWriter(w io.Writer) *jsonWriter {
	out := &jsonWriter{Writer: bufio.NewWriter(w)}
	out.encoder = json.NewEncoder(&out.piece)
	return out
}

func (w *jsonWriter) raw(text string) { _, _ = w.WriteString(text) }

func (w *jsonWriter) number(before string, n uint64) { w.raw(fmt.Sprint(before, n)) }

func (w *jsonWriter) text(before, text string) {
	const pieceBytes = 32 << 10
	w.raw(before + `"`)
	for text != "" {
		end := min(len(text), pieceBytes)
		for end < len(text) && !utf8.RuneStart(text[end]) {
			end++
		}
		_ = w.encoder.Encode(text[:end]) // a string cannot fail
		quoted := bytes.TrimSpace(w.piece.Bytes())
		_, _ = w.Write(quoted[1 : len(quoted)-1])
		w.piece.Reset()
		text = text[end:]
	}
	w.raw(`"`)
}

func (w *jsonWriter) settings(settings map[string]string) {
	w.raw(`,"settings":{`)
	separator := ""
	for _, name := range slices.Sorted(maps.Keys(settings)) {
		w.text(separator, name)
		w.text(":", settings[name])
		separator = ","
	}
	w.raw("}")
}

func (w *jsonWriter) changes(changes []Change) {
	if changes == nil {
		w.raw(`,"changes":null`)
		return
	}
	w.raw(`,"changes":[`)
	separator := ""
	for _, c := range changes {
		w.number(separator+`{"step":`, uint64(c.Step))
		w.text(`,"name":`, c.Name)
		w.text(`,"value":`, c.Value)
		w.raw("}")
		separator = ","
	}
	w.raw("]")
}
