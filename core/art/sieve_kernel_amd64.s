//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// func avx2Kernel(p *pass)
TEXT ·avx2Kernel(SB), NOSPLIT, $0-8
	MOVQ p+0(FP), AX
	MOVQ pass_columns(AX), R8     // the first column
	MOVQ pass_columns+8(AX), R9
	IMULQ $column__size, R9
	ADDQ R8, R9                   // past the last column
	MOVQ pass_offset(AX), SI      // where this block is in a column, in bytes
	SHLQ $5, SI
	MOVQ pass_stride(AX), R10
	SHLQ $5, R10
	MOVQ pass_sums(AX), R11
	MOVQ pass_sums+8(AX), CX
	SHLQ $5, CX
	MOVQ pass_gains(AX), R12
	MOVQ pass_terms(AX), R13
	XORQ DI, DI                   // where it is in the results
	VPXOR Y2, Y2, Y2              // the peaks
	VPCMPEQW Y3, Y3, Y3           // -1 in each lane

block:
	CMPQ DI, CX
	JGE  done
	VPXOR Y0, Y0, Y0
	MOVQ R8, BX
	CMPQ BX, R9
	JEQ  summed

column:
	MOVQ column_blocks(BX), DX
	VPBROADCASTQ column_cap(BX), Y1
	VPMINUW (DX)(SI*1), Y1, Y1
	VPADDW Y1, Y0, Y0
	ADDQ $column__size, BX
	CMPQ BX, R9
	JNE  column

summed:
	VMOVDQU Y0, (R11)(DI*1)
	VPMAXUW Y0, Y2, Y2
	TESTQ R12, R12
	JEQ  next
	VPMULHUW (R12)(SI*1), Y0, Y0
	VPSUBW Y3, Y0, Y0
	VMOVDQU Y0, (R13)(DI*1)

next:
	ADDQ R10, SI
	ADDQ $32, DI
	JMP  block

done:
	TESTQ R12, R12
	JNE  leave
	MOVQ pass_peaks(AX), DX
	VMOVDQU Y2, (DX)

leave:
	VZEROUPPER
	RET
