package source

import (
	"bytes"
	"encoding/binary"
)

// The layout of the table by which runtime.findfunc goes from an address to its function.
const (
	bucketSize         = 20
	bucketsPerFunction = 16
)

// dropSpareBuckets blanks most of that table, which is a sixth of the unpacked page. In WebAssembly
// each function has sixteen equal buckets, and only the first is ever read.
func dropSpareBuckets(memory []byte) {
	start := bytes.Index(memory, append(bucketsOf(1), bucketsOf(2)...))
	if start < 0 {
		return
	}
	table := memory[start:]
	for function := uint32(1); bytes.HasPrefix(table, bucketsOf(function)); function++ {
		clear(table[bucketSize : bucketSize*bucketsPerFunction])
		table = table[bucketSize*bucketsPerFunction:]
	}
}

func bucketsOf(function uint32) []byte {
	bucket := make([]byte, bucketSize)
	binary.LittleEndian.PutUint32(bucket, function)
	return bytes.Repeat(bucket, bucketsPerFunction)
}
