//go:build !amd64 || purego

package sieve

func kernel(p *pass) { portableKernel(p) }

func scan(s *sweep) { portableScan(s) }

func add(sums, a, b []block) { portableAdd(sums, a, b) }

func removeBelow(bounds, overlaps []block, least uint64) {
	portableRemoveBelow(bounds, overlaps, least)
}
