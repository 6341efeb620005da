package source

import (
	"bytes"
	"encoding/binary"
)

// The codes of the WebAssembly instructions that matter here.
const (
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
	opSetGlobal    = 0x24
	opFirstLoad    = 0x28
	opLastStore    = 0x3e
	opConstant     = 0x41
	opConstant64   = 0x42
	opFloat32      = 0x43
	opFloat64      = 0x44
	opIsZero       = 0x45
	opEqual        = 0x46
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

// newConstant takes a number that is not negative. A constant has a sign, in the last byte's second bit.
func newConstant(number int) instruction {
	const more, sign = 0x80, 0x40
	i := newInstruction(opConstant, number)
	if last := len(i) - 1; i[last]&sign != 0 {
		i[last] |= more
		i = append(i, 0)
	}
	return i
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
	const more = 0x80
	for count > 0 {
		b, err := r.ReadByte()
		if err != nil {
			return err
		}
		if b&more == 0 {
			count--
		}
	}
	return nil
}
