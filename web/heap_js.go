package web

import (
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// tuneHeap sets, after every collection, how far the heap may grow before the next. A collection
// stalls a frame, so a small heap gets a fixed allowance. A page never gives memory back, so a
// large one gets only a share of its size.
func tuneHeap() {
	const allowance, leastPercent, mostPercent = 48 << 20, 50, 800
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(live)
	percent := 100 * allowance / max(live[0].Value.Uint64(), 1)
	debug.SetGCPercent(int(min(max(percent, leastPercent), mostPercent)))
	tuneHeapAfterCollection()
}

func tuneHeapAfterCollection() {
	garbage := new([64]byte)
	runtime.AddCleanup(garbage, func(struct{}) { tuneHeap() }, struct{}{})
}
