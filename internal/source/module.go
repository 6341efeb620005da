package source

import (
	"bytes"
	"encoding/binary"
	"errors"
	"io"
	"slices"
)

// Numbers from the binary format of WebAssembly.
const (
	headerSize  = 8
	codeSection = 10
	dataSection = 11
)

var errUnknownLayout = errors.New("the linker has laid the program out in a way that is not known here")

// tighten rewrites a WebAssembly program from Go's linker, so that it does the same in fewer bytes and less time.
func tighten(program []byte) ([]byte, error) {
	r := bytes.NewBuffer(program)
	tight := slices.Clone(r.Next(headerSize))
	for r.Len() > 0 {
		id, _ := r.ReadByte()
		content, err := readSized(r)
		if err != nil {
			return nil, err
		}
		switch id {
		case codeSection:
			content, err = rewriteCode(bytes.NewBuffer(content))
		case dataSection:
			content, err = rewriteData(bytes.NewBuffer(content))
		}
		if err != nil {
			return nil, err
		}
		tight = appendSized(append(tight, id), content)
	}
	return tight, nil
}

func readSized(r *bytes.Buffer) ([]byte, error) {
	size, err := binary.ReadUvarint(r)
	if err != nil || size > uint64(r.Len()) {
		return nil, io.ErrUnexpectedEOF
	}
	return r.Next(int(size)), nil
}

func appendSized(to, content []byte) []byte {
	return append(binary.AppendUvarint(to, uint64(len(content))), content...)
}
