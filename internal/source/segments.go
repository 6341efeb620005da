package source

import (
	"bytes"
	"encoding/binary"
)

// leastGap is the fewest zeros that are left out of a program's data. Go's linker cuts at far
// fewer, into a hundred thousand segments, but a few zeros compress better than a cut does.
const leastGap = 256

// rewriteData lays a program's data out in few segments, without what the page never reads.
func rewriteData(r *bytes.Buffer) ([]byte, error) {
	memory, err := readSegments(r)
	if err != nil {
		return nil, err
	}
	dropLineNumbers(memory)
	dropSpareBuckets(memory)
	return writeSegments(memory), nil
}

const firstMemory = 0

// segmentOpening places a segment at a constant address.
var segmentOpening = []byte{firstMemory, opConstant}

func readSegments(r *bytes.Buffer) (memory []byte, err error) {
	count, err := binary.ReadUvarint(r)
	if err != nil {
		return nil, err
	}
	for range count {
		opens := bytes.Equal(r.Next(len(segmentOpening)), segmentOpening)
		address, err := binary.ReadUvarint(r) // it is signed, and never negative
		ends := bytes.Equal(r.Next(1), []byte{opEnd})
		if err != nil || !opens || !ends {
			return nil, errUnknownLayout
		}
		data, err := readSized(r)
		if err != nil {
			return nil, err
		}
		memory = append(memory, make([]byte, max(0, int(address)+len(data)-len(memory)))...)
		copy(memory[address:], data)
	}
	return memory, nil
}

func writeSegments(memory []byte) []byte {
	gap := make([]byte, leastGap)
	var segments []byte
	var count uint64
	for rest := bytes.TrimLeft(memory, "\x00"); len(rest) > 0; rest = bytes.TrimLeft(rest, "\x00") {
		segments = append(segments, firstMemory)
		segments = append(segments, newConstant(len(memory)-len(rest))...)
		segments = append(segments, opEnd)
		var data []byte
		data, rest, _ = bytes.Cut(rest, gap)
		segments = appendSized(segments, data)
		count++
	}
	return append(binary.AppendUvarint(nil, count), segments...)
}
