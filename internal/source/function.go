package source

import (
	"bytes"
	"slices"
)

// A Go function keeps the place that it is to go on from in its first local.
var (
	getPlace = newInstruction(opGetLocal, 0)
	setPlace = newInstruction(opSetLocal, 0)
)

// function is the code of a Go function. So that a goroutine can resume after any call, Go writes
//
//	loop
//	  block block block
//	    br_table (by place)
//	  end  first part
//	  end  second part
//	  end  third part
//	end
//
// and makes every jump "set the place, and go round the loop".
type function struct {
	opening, closing []instruction // outside the blocks
	parts            [][]instruction
	partAt           []int // by place
	jumps            []jump
}

// jump leads from one part to another.
type jump struct{ from, to int }

// readFunction reports whether the code has that form.
func readFunction(code []instruction) (f function, ok bool) {
	at := slices.IndexFunc(code, func(i instruction) bool { return i.op() == opBranchTable })
	if at < 1 || !bytes.Equal(code[at-1], getPlace) {
		return f, false
	}
	f.partAt = code[at].operands()[1:]
	count := f.partAt[len(f.partAt)-1] + 1
	f.opening = code[:at-1-count]
	rest := code[at+1:]
	for range count {
		rest = rest[1:] // the end of a block
		part := slices.Clone(rest[:blockLength(rest)])
		if !f.readJumps(part, count-1-len(f.parts)) {
			return f, false
		}
		f.parts = append(f.parts, part)
		rest = rest[len(part):]
	}
	f.closing = rest
	return f, true
}

// readJumps notes the jumps of the next part, round which so many blocks are open. It reports whether
// the only other way out is that after a call, which leaves the function. It counts that way out as
// if those blocks were gone, so that the part can be moved.
func (f *function) readJumps(part []instruction, blocks int) bool {
	depth := 0
	for at := 0; at < len(part); at++ {
		if to, ok := f.jumpAt(part, at); ok {
			f.jumps = append(f.jumps, jump{len(f.parts), to})
			at += jumpLength - 1
			continue
		}
		i := part[at]
		depth += i.deepening()
		if !i.leaves(depth) {
			continue
		}
		if i.op() != opBranchIf || !i.leaves(depth+blocks) || depth == 0 && at < len(part)-1 {
			return false
		}
		part[at] = newInstruction(opBranchIf, i.operands()[0]-blocks)
	}
	return true
}

// blockLength counts the instructions before the end of the block that the code is in.
func blockLength(code []instruction) int {
	depth := 0
	return slices.IndexFunc(code, func(i instruction) bool {
		depth += i.deepening()
		return depth < 0
	})
}

// jumpLength is the number of instructions in a jump.
const jumpLength = 3

// jumpAt returns the part that a jump leads to, if one begins at i.
func (f *function) jumpAt(code []instruction, i int) (part int, ok bool) {
	if i+jumpLength > len(code) || code[i].op() != opConstant || !bytes.Equal(code[i+1], setPlace) || code[i+2].op() != opBranch {
		return 0, false
	}
	return f.partAt[min(code[i].operands()[0], len(f.partAt)-1)], true
}

// placeOf returns the instruction that gives a part's first place.
func (f *function) placeOf(part int) instruction { return newConstant(slices.Index(f.partAt, part)) }

// endsInCall reports whether a goroutine can stop at the end of a part, by leaving the function there.
func (f *function) endsInCall(part int) bool {
	code := f.parts[part]
	return len(code) > 0 && code[len(code)-1].op() == opBranchIf
}

// resumable reports whether a goroutine can go on from a part: the first, one after a call or, when a
// panic has been recovered, one that calls what was deferred.
func (f *function) resumable(part int) bool {
	return part == 0 || f.endsInCall(part-1) || f.endsInCall(part)
}
