package source

import (
	"bytes"
	"encoding/binary"
	"slices"
)

// The codes of the WebAssembly instructions that matter here.
const (
	opNothing      = 0x01
	opBlock        = 0x02
	opLoop         = 0x03
	opIf           = 0x04
	opElse         = 0x05
	opEnd          = 0x0b
	opBranch       = 0x0c
	opBranchIf     = 0x0d
	opBranchTable  = 0x0e
	opReturn       = 0x0f
	opCall         = 0x10
	opCallIndirect = 0x11
	opDrop         = 0x1a
	opSelect       = 0x1b
	opGetLocal     = 0x20
	opSetLocal     = 0x21
	opGetGlobal    = 0x23
	opSetGlobal    = 0x24
	opFirstLoad    = 0x28
	opLastLoad     = 0x35
	opLastStore    = 0x3e
	opConstant     = 0x41
	opConstant64   = 0x42
	opFloat32      = 0x43
	opFloat64      = 0x44
	opIsZero       = 0x45
	opEqual        = 0x46
	opIsZero64     = 0x50
	opAdd64        = 0x7c
	opWrap         = 0xa7
	opExtend       = 0xad
	opLastNumeric  = 0xc4
	opExtended     = 0xfc

	noResult = 0x40 // the type of a block

	// What may follow opExtended, besides conversions.
	opCopyMemory = 10
	opFillMemory = 11
)

// instruction is the bytes of one instruction: its code, and then its operands.
type instruction []byte

func newInstruction(op byte, operands ...int) instruction {
	i := instruction{op}
	for _, operand := range operands {
		i = binary.AppendUvarint(i, uint64(operand))
	}
	return i
}

// Each byte of a number but the last has the first of these bits. A constant's last byte has its sign in the second.
const (
	moreBit = 0x80
	signBit = 0x40
)

// newConstant takes a number that is not negative.
func newConstant(number int) instruction {
	i := newInstruction(opConstant, number)
	if last := len(i) - 1; i[last]&signBit != 0 {
		i[last] |= moreBit
		i = append(i, 0)
	}
	return i
}

// isConstantBelow reports whether a constant is at least 0, and below the limit.
func (i instruction) isConstantBelow(limit uint64) bool {
	number, size := binary.Uvarint(i[1:])
	return size > 0 && i[size]&signBit == 0 && number < limit
}

// unaryOps are the ranges of codes that take one value and give one: loads, tests for zero, counts of
// bits, roundings and conversions.
var unaryOps = [][2]byte{
	{opFirstLoad, opLastLoad},
	{opIsZero, opIsZero}, {opIsZero64, opIsZero64},
	{0x67, 0x69}, {0x79, 0x7b},
	{0x8b, 0x91}, {0x99, 0x9f},
	{opWrap, opLastNumeric},
}

// inputs counts the values that an instruction takes, if all it does is give one for them.
func (i instruction) inputs() (count int, ok bool) {
	op := i.op()
	switch {
	case op == opGetLocal, op == opGetGlobal, op >= opConstant && op <= opFloat64:
		return 0, true
	case slices.ContainsFunc(unaryOps, func(r [2]byte) bool { return r[0] <= op && op <= r[1] }):
		return 1, true
	case op > opIsZero && op < opWrap:
		return 2, true
	}
	return 0, false
}

// leaves reports whether the instruction is a branch out of at least so many blocks.
func (i instruction) leaves(blocks int) bool {
	return (i.op() == opBranch || i.op() == opBranchIf) && i.operands()[0] >= blocks
}

// deepening returns 1 for an instruction that opens a block, and −1 for one that ends it.
func (i instruction) deepening() int {
	switch i.op() {
	case opBlock, opLoop, opIf:
		return 1
	case opEnd:
		return -1
	}
	return 0
}

func (i instruction) op() byte { return i[0] }

// operands returns operands that are whole numbers, and not negative.
func (i instruction) operands() (numbers []int) {
	for rest := i[1:]; len(rest) > 0; {
		number, size := binary.Uvarint(rest)
		numbers = append(numbers, int(number))
		rest = rest[size:]
	}
	return numbers
}

// readInstructions knows the instructions that Go's assembler writes.
func readInstructions(r *bytes.Buffer) (code []instruction, err error) {
	for r.Len() > 0 {
		rest := r.Bytes()
		if err := skipInstruction(r); err != nil {
			return nil, err
		}
		code = append(code, rest[:len(rest)-r.Len()])
	}
	return code, nil
}

func skipInstruction(r *bytes.Buffer) error {
	op, _ := r.ReadByte()
	switch {
	case op < opBlock, op == opElse, op == opEnd, op == opReturn, op == opDrop, op == opSelect, op >= opIsZero && op <= opLastNumeric:
		return nil
	case op == opCallIndirect, op >= opFirstLoad && op <= opLastStore:
		return skipNumbers(r, 2)
	case op <= opIf, op == opBranch, op == opBranchIf, op == opCall, op >= opGetLocal && op <= opSetGlobal, op > opLastStore && op <= opConstant64:
		return skipNumbers(r, 1)
	case op == opFloat32:
		r.Next(4)
		return nil
	case op == opFloat64:
		r.Next(8)
		return nil
	case op == opBranchTable:
		count, _ := binary.ReadUvarint(r)
		return skipNumbers(r, count+1)
	case op == opExtended:
		switch second, _ := r.ReadByte(); {
		case second == opCopyMemory:
			return skipNumbers(r, 2)
		case second == opFillMemory:
			return skipNumbers(r, 1)
		case second < 8:
			return nil
		}
	}
	return errUnknownLayout
}

func skipNumbers(r *bytes.Buffer, count uint64) error {
	for count > 0 {
		b, err := r.ReadByte()
		if err != nil {
			return err
		}
		if b&moreBit == 0 {
			count--
		}
	}
	return nil
}
