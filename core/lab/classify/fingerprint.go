package classify

import (
	"math"

	"github.com/resonance/resonance/core/internal/recent"
	"github.com/resonance/resonance/core/lab/dataset"
	"github.com/resonance/resonance/core/turns"
)

// fingerprint hashes a row's features, with the mixing of SplitMix64.
func fingerprint(features []float64) (h uint64) {
	const unknown = 2 // no scaled value, and one spelling for every NaN
	for _, x := range features {
		if math.IsNaN(x) {
			x = unknown
		}
		h += math.Float64bits(math.Abs(x)) + 0x9e3779b97f4a7c15
		h = (h ^ h>>30) * 0xbf58476d1ce4e5b9
		h = (h ^ h>>27) * 0x94d049bb133111eb
		h ^= h >> 31
	}
	return h
}

// rowPrint is a training row's fingerprint.
type rowPrint struct {
	print uint64
	alone bool // it is certain that no other row has it
}

var lastPrints = recent.Cache[*dataset.Set, []rowPrint]{Size: 1}

// printsOf returns those of all the training rows. They are shared, and must not be changed.
func printsOf(set *dataset.Set, pause turns.Pause) []rowPrint {
	prints, _ := lastPrints.Prepare(set, func() ([]rowPrint, error) { return takePrints(set, pause), nil })
	return prints
}

// takePrints drops each fingerprint into a bucket. Most are alone there, and so need no sorting to find their twins.
func takePrints(set *dataset.Set, pause turns.Pause) []rowPrint {
	const bucketsPerRow, rowsPerTurn = 16, 4096
	prints := make([]rowPrint, set.Train.Len())
	buckets := make([]uint8, 1+bucketsPerRow*len(prints))
	bucketOf := func(row int) *uint8 { return &buckets[prints[row].print%uint64(len(buckets))] }
	inputs := set.Inputs()
	for row := range prints {
		pause.Every(rowsPerTurn, row)
		prints[row].print = fingerprint(set.Train.Row(row)[:inputs])
		bucket := bucketOf(row)
		*bucket = min(*bucket+1, 2)
	}
	for row := range prints {
		pause.Every(rowsPerTurn, row)
		prints[row].alone = *bucketOf(row) == 1
	}
	return prints
}
