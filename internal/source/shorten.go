package source

import "slices"

// shorten puts quicker code in place of a few sequences that Go writes very often.
func shorten(code []instruction) []instruction {
	var s shortener
	for _, i := range code {
		s.write(i)
	}
	return s.code
}

// shortener looks back over the code so far, whenever it is given an instruction.
type shortener struct{ code []instruction }

func (s *shortener) write(i instruction) {
	switch op := i.op(); {
	case op == opNothing:
	case op == opWrap && s.endsIn(opExtend):
		s.take(1)
	case op >= opFirstLoad && op <= opLastLoad:
		s.writeAccess(nil, i)
	case op > opLastLoad && op <= opLastStore && s.valueLength() > 0:
		s.writeAccess(s.take(s.valueLength()), i)
	case op == opEnd && s.endsInNilPanic():
		s.take(len(afterCall))
		s.code = append(s.code, instruction{opReturn}, i)
	default:
		s.code = append(s.code, i)
	}
}

// take removes the last instructions, and returns them.
func (s *shortener) take(count int) []instruction {
	kept := len(s.code) - count
	taken := slices.Clone(s.code[kept:])
	s.code = s.code[:kept]
	return taken
}

func (s *shortener) endsIn(ops ...byte) bool {
	last := s.code[max(0, len(s.code)-len(ops)):]
	return slices.EqualFunc(last, ops, func(i instruction, op byte) bool { return i.op() == op })
}

// leastAddress is where Go's data begins. What is added to a smaller constant must be the pointer, so
// the sum cannot have wrapped round.
const leastAddress = 4096

// writeAccess lets a load or store add a small constant to its address itself. A store's value comes
// between the two.
func (s *shortener) writeAccess(value []instruction, access instruction) {
	if s.endsIn(opConstant64, opAdd64, opWrap) && s.code[len(s.code)-3].isConstantBelow(leastAddress) {
		distance := s.take(3)[0].operands()[0]
		s.write(instruction{opWrap})
		alignment := access.operands()[0]
		offset := access.operands()[1]
		access = newInstruction(access.op(), alignment, offset+distance)
	}
	s.code = append(s.code, value...)
	s.code = append(s.code, access)
}

// valueLength counts the instructions that work out the last value, or returns 0 if they do more than that.
func (s *shortener) valueLength() int {
	wanted := 1
	for at, i := range slices.Backward(s.code) {
		inputs, ok := i.inputs()
		if !ok {
			break
		}
		wanted += inputs - 1
		if wanted == 0 {
			return len(s.code) - at
		}
	}
	return 0
}

// afterCall reads the stack pointer again, and leaves the function if the goroutine has stopped.
var afterCall = []byte{opGetGlobal, opSetLocal, opBranchIf}

// endsInNilPanic reports whether the code is in a check for nil, just after its call. That call never
// comes back, but a browser which is not told so keeps every value safe for its return.
func (s *shortener) endsInNilPanic() bool {
	if !s.endsIn(append([]byte{opCall}, afterCall...)...) {
		return false
	}
	for at, i := range slices.Backward(s.code) {
		if i.deepening() != 0 {
			return i.op() == opIf && s.code[at-1].op() == opIsZero64
		}
	}
	return false
}
