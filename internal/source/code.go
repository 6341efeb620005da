package source

import (
	"bytes"
	"encoding/binary"
	"slices"
)

// rewriteCode straightens the jumps of every function, and shortens the rest.
func rewriteCode(r *bytes.Buffer) ([]byte, error) {
	count, err := binary.ReadUvarint(r)
	if err != nil {
		return nil, err
	}
	section := binary.AppendUvarint(nil, count)
	for range count {
		function, err := readSized(r)
		if err != nil {
			return nil, err
		}
		body := bytes.NewBuffer(function)
		groups, _ := binary.ReadUvarint(body) // of locals, each a count and a type
		if err := skipNumbers(body, 2*groups); err != nil {
			return nil, err
		}
		rewritten := slices.Clone(function[:len(function)-body.Len()])
		code, err := readInstructions(body)
		if err != nil {
			return nil, err
		}
		for _, i := range shorten(straighten(code)) {
			rewritten = append(rewritten, i...)
		}
		section = appendSized(section, rewritten)
	}
	return section, nil
}
