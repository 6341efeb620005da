//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// ADD_LESSER adds the lesser of the probe in Y2 and each half of a row to the two sums.
#define ADD_LESSER(low, high, a, b) \
	VPMINUW low, Y2, Y3  \
	VPMINUW high, Y2, Y4 \
	VPADDW Y3, a, a      \
	VPADDW Y4, b, b

// FINISH stores a block's overlaps and terms, and moves on. Its gains lie just before the next block.
#define FINISH(a, b) \
	VMOVDQU a, (R11)       \
	VMOVDQU b, 32(R11)     \
	ADDQ R10, SI           \
	VPMULHUW -64(SI), a, a \
	VPMULHUW -32(SI), b, b \
	VPSUBW Y5, a, a        \
	VPSUBW Y5, b, b        \
	VMOVDQU a, (R12)       \
	VMOVDQU b, 32(R12)     \
	ADDQ $64, R11          \
	ADDQ $64, R12

// func avx2Kernel(p *pass)
TEXT ·avx2Kernel(SB), NOSPLIT, $0-8
	MOVQ p+0(FP), AX
	MOVQ pass_probes(AX), R8      // the first probe
	MOVQ pass_probes+8(AX), R9
	IMULQ $probe__size, R9
	ADDQ R8, R9                   // past the last probe
	MOVQ pass_rows(AX), SI        // the rows of this block
	MOVQ pass_stride(AX), R10
	SHLQ $6, R10
	MOVQ pass_overlaps(AX), R11
	MOVQ pass_overlaps+8(AX), CX
	MOVQ pass_terms(AX), R12
	VPCMPEQW Y5, Y5, Y5           // -1 in each lane
	LEAQ (R10)(R10*2), R13        // the bytes of three blocks
	JMP  moreFours

	// Four blocks at a time share the work of fetching each probe.
four:
	VPXOR Y0, Y0, Y0
	VPXOR Y1, Y1, Y1
	VPXOR Y6, Y6, Y6
	VPXOR Y7, Y7, Y7
	VPXOR Y8, Y8, Y8
	VPXOR Y9, Y9, Y9
	VPXOR Y10, Y10, Y10
	VPXOR Y11, Y11, Y11
	MOVQ R8, BX
	JMP  moreProbesOfFour

probeOfFour:
	MOVQ probe_row(BX), DX
	SHLQ $6, DX
	ADDQ SI, DX
	VPBROADCASTQ probe_value(BX), Y2
	ADD_LESSER((DX), 32(DX), Y0, Y1)
	ADD_LESSER((DX)(R10*1), 32(DX)(R10*1), Y6, Y7)
	ADD_LESSER((DX)(R10*2), 32(DX)(R10*2), Y8, Y9)
	ADD_LESSER((DX)(R13*1), 32(DX)(R13*1), Y10, Y11)
	ADDQ $probe__size, BX

moreProbesOfFour:
	CMPQ BX, R9
	JNE  probeOfFour
	FINISH(Y0, Y1)
	FINISH(Y6, Y7)
	FINISH(Y8, Y9)
	FINISH(Y10, Y11)
	SUBQ $4, CX

moreFours:
	CMPQ CX, $4
	JGE  four
	JMP  more

block:
	VPXOR Y0, Y0, Y0
	VPXOR Y1, Y1, Y1
	MOVQ R8, BX
	JMP  moreProbes

probe:
	MOVQ probe_row(BX), DX
	SHLQ $6, DX
	VPBROADCASTQ probe_value(BX), Y2
	ADD_LESSER((SI)(DX*1), 32(SI)(DX*1), Y0, Y1)
	ADDQ $probe__size, BX

moreProbes:
	CMPQ BX, R9
	JNE  probe
	FINISH(Y0, Y1)

more:
	DECQ CX
	JGE  block
	VZEROUPPER
	RET

// func avx2Scan(s *sweep)
TEXT ·avx2Scan(SB), NOSPLIT, $0-8
	MOVQ s+0(FP), AX
	MOVQ sweep_bounds(AX), SI
	MOVQ sweep_names(AX), DI
	MOVQ sweep_found(AX), R8
	XORL R9, R9                   // how many have been found
	MOVQ sweep_runs(AX), R12
	XORL R13, R13                 // the run
	VPCMPEQW X4, X4, X4
	MOVWLZX sweep_slack(AX), DX
	INCL DX
	VMOVD DX, X5
	JMP  moreRuns

run:
	MOVQ -8(R12)(R13*8), R11
	MOVQ (R12)(R13*8), CX
	SHLQ $6, R11                  // its first byte
	SHLQ $6, CX                   // and that past its last
	CMPQ R11, CX
	JEQ  endOfRun
	VPXOR Y0, Y0, Y0
	MOVQ R11, BX

highest:
	VPMAXUW (SI)(BX*1), Y0, Y0
	VPMAXUW 32(SI)(BX*1), Y0, Y0
	ADDQ $64, BX
	CMPQ BX, CX
	JNE  highest
	VEXTRACTI128 $1, Y0, X1
	VPMAXUW X1, X0, X0
	VPXOR X4, X0, X0              // the least complement is that of the highest
	VPHMINPOSUW X0, X0
	VPXOR X4, X0, X0
	VPSUBUSW X5, X0, X0
	VPBROADCASTW X0, Y0           // a bound must lie above this
	MOVQ R11, BX
	SUBQ CX, R11
	CMPQ R11, $-5*64
	SETGE R15                     // the run is short
	MOVBLZX R15, R15

gather:
	VMOVDQU (SI)(BX*1), Y2
	VMOVDQU 32(SI)(BX*1), Y3
	VPCMPGTW Y0, Y2, Y2
	VPCMPGTW Y0, Y3, Y3
	VPACKSSWB Y3, Y2, Y2
	VPERMQ $0xD8, Y2, Y2
	VPMOVMSKB Y2, DX              // a bit for each node
	MOVL R15, R10
	ORL  DX, R10
	JZ   nextBlock

	// In a short run, a branch on whether there is a node could not be foreseen. So one is written
	// even if there is none, and then not counted.
node:
	TZCNTL DX, R10
	ANDL $31, R10
	LEAQ (BX)(R10*2), R10         // the byte of its lane
	MOVQ (DI)(R10*4), R11
	MOVWLZX (SI)(R10*1), R10
	LEAQ (R9)(R9*1), R14          // a Candidate is two words
	MOVQ R11, Candidate_Node(R8)(R14*8)
	MOVQ R10, Candidate_bound(R8)(R14*8)
	CMPL DX, $1
	SBBQ $-1, R9
	LEAL -1(DX), R10
	ANDL R10, DX
	JNZ  node

nextBlock:
	ADDQ $64, BX
	CMPQ BX, CX
	JNE  gather

endOfRun:
	MOVQ R9, sweep_ends(AX)(R13*8)

moreRuns:
	INCQ R13
	CMPQ R13, sweep_runs+8(AX)
	JLT  run
	VZEROUPPER
	RET

// func avx2Add(sums, a, b []block)
TEXT ·avx2Add(SB), NOSPLIT, $0-72
	MOVQ sums_base+0(FP), AX
	MOVQ sums_len+8(FP), CX
	MOVQ a_base+24(FP), SI
	MOVQ b_base+48(FP), DI
	SHLQ $6, CX
	JMP  more

half:
	VMOVDQU (SI)(CX*1), Y0
	VPADDW (DI)(CX*1), Y0, Y0
	VMOVDQU Y0, (AX)(CX*1)

more:
	SUBQ $32, CX
	JGE  half
	VZEROUPPER
	RET

// func avx2RemoveBelow(bounds, overlaps []block, least uint64)
TEXT ·avx2RemoveBelow(SB), NOSPLIT, $0-56
	MOVQ bounds_base+0(FP), AX
	MOVQ bounds_len+8(FP), CX
	MOVQ overlaps_base+24(FP), SI
	VPBROADCASTQ least+48(FP), Y1
	SHLQ $6, CX
	JMP  more

half:
	VMOVDQU (SI)(CX*1), Y0
	VPSRLW $1, Y0, Y0
	VPCMPGTW Y0, Y1, Y0           // where least is the greater
	VPANDN (AX)(CX*1), Y0, Y0
	VMOVDQU Y0, (AX)(CX*1)

more:
	SUBQ $32, CX
	JGE  half
	VZEROUPPER
	RET
