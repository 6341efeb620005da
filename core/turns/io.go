package turns

import (
	"io"
	"slices"
)

// PieceBytes is about how much text can be scanned between two pauses.
const PieceBytes = 64 << 10

// Reader returns r with a pause after each piece.
func (p Pause) Reader(r io.Reader) io.Reader { return &reader{Reader: r, meter: meter{pause: p}} }

// Writer returns w with a pause after each piece.
func (p Pause) Writer(w io.Writer) io.Writer { return &writer{Writer: w, meter: meter{pause: p}} }

type meter struct {
	pause Pause
	bytes int // since the last pause
}

func (m *meter) count(bytes int) {
	m.bytes += bytes
	if m.bytes >= PieceBytes {
		m.bytes = 0
		m.pause.Here()
	}
}

type reader struct {
	io.Reader
	meter
}

func (r *reader) Read(data []byte) (int, error) {
	n, err := r.Reader.Read(data[:min(len(data), PieceBytes)])
	r.count(n)
	return n, err
}

type writer struct {
	io.Writer
	meter
}

func (w *writer) Write(data []byte) (written int, err error) {
	for piece := range slices.Chunk(data, PieceBytes) {
		n, err := w.Writer.Write(piece)
		written += n
		if err != nil {
			return written, err
		}
		w.count(n)
	}
	return written, nil
}
