//go:build !purego

package sieve

import "golang.org/x/sys/cpu"

// Each loop over the nodes has a form for AVX2, with sixteen nodes to a register.

func kernel(p *pass) {
	if cpu.X86.HasAVX2 {
		avx2Kernel(p)
	} else {
		portableKernel(p)
	}
}

func scan(s *sweep) {
	if cpu.X86.HasAVX2 {
		avx2Scan(s)
	} else {
		portableScan(s)
	}
}

func add(sums, a, b []block) {
	if cpu.X86.HasAVX2 {
		avx2Add(sums, a[:len(sums)], b[:len(sums)])
	} else {
		portableAdd(sums, a, b)
	}
}

func removeBelow(bounds, overlaps []block, least uint64) {
	if cpu.X86.HasAVX2 {
		avx2RemoveBelow(bounds, overlaps[:len(bounds)], least)
	} else {
		portableRemoveBelow(bounds, overlaps, least)
	}
}

//go:noescape
func avx2Kernel(p *pass)

//go:noescape
func avx2Scan(s *sweep)

//go:noescape
func avx2Add(sums, a, b []block)

//go:noescape
func avx2RemoveBelow(bounds, overlaps []block, least uint64)
