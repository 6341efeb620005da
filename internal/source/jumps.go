package source

import (
	"bytes"
	"encoding/binary"
	"slices"
)

// rewriteCode straightens the jumps of every function.
func rewriteCode(r *bytes.Buffer) ([]byte, error) {
	count, err := binary.ReadUvarint(r)
	if err != nil {
		return nil, err
	}
	section := binary.AppendUvarint(nil, count)
	for range count {
		function, err := readSized(r)
		if err != nil {
			return nil, err
		}
		body := bytes.NewBuffer(function)
		groups, _ := binary.ReadUvarint(body) // of locals, each a count and a type
		if err := skipNumbers(body, 2*groups); err != nil {
			return nil, err
		}
		rewritten := slices.Clone(function[:len(function)-body.Len()])
		code, err := readInstructions(body)
		if err != nil {
			return nil, err
		}
		for _, i := range straighten(code) {
			rewritten = append(rewritten, i...)
		}
		section = appendSized(section, rewritten)
	}
	return section, nil
}

// A Go function keeps the place that it is to go on from in its first local.
var (
	getPlace = newInstruction(opGetLocal, 0)
	setPlace = newInstruction(opSetLocal, 0)
)

// straighten turns a function's forward jumps into plain branches. So that a goroutine can resume
// anywhere, Go compiles a function to
//
//	loop
//	  block block block
//	    br_table (by place)
//	  end  first part
//	  end  second part
//	  end  third part
//	end
//
// and every jump to "set the place, and go round the loop". But the block before a later part is
// still open, so a branch can leave it directly. That is shorter and quicker. It also keeps a
// browser from taking each jump for a turn of a hot loop, and optimising code that runs only once.
func straighten(code []instruction) []instruction {
	at := slices.IndexFunc(code, func(i instruction) bool { return i.op() == opBranchTable })
	if at < 1 || !bytes.Equal(code[at-1], getPlace) {
		return code
	}
	table := code[at].operands()[1:]
	loop := 0  // the depth inside the loop
	depth := 0 // how many blocks are open
	for _, i := range code[:at] {
		if i.op() == opBlock || i.op() == opLoop {
			depth++
		}
		if i.op() == opLoop {
			loop = depth
		}
	}
	innermost := depth
	open := depth // the depth inside the innermost of the table's blocks that has not ended

	straight := slices.Clone(code[:at+1])
	for _, i := range code[at+1:] {
		n := len(straight)
		switch i.op() {
		case opBlock, opLoop, opIf:
			depth++
		case opEnd:
			depth--
			open = min(open, depth)
			if straight[n-2].op() == opIf && straight[n-1].op() == opBranch && straight[n-1].operands()[0] > 0 {
				i = newInstruction(opBranchIf, straight[n-1].operands()[0]-1)
				straight = straight[:n-2]
			}
		case opBranch:
			if depth-i.operands()[0] != loop || straight[n-2].op() != opConstant || !bytes.Equal(straight[n-1], setPlace) {
				break
			}
			place := min(straight[n-2].operands()[0], len(table)-1)
			if target := innermost - table[place]; target <= open {
				i = newInstruction(opBranch, depth-target)
				straight = straight[:n-2]
			}
		}
		straight = append(straight, i)
	}
	return straight
}
