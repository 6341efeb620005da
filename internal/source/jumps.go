package source

import "slices"

// straighten makes plain branches of a function's forward jumps, and plain loops of those that make no
// call. Only the rest still go round the function's own loop. That is shorter and quicker. It also keeps
// a browser from taking each jump for a turn of a hot loop, and optimising code that runs only once.
func straighten(code []instruction) []instruction {
	f, ok := readFunction(code)
	if !ok {
		return code
	}
	whole := stretch{first: 0, last: len(f.parts) - 1}
	f.turnLoops(whole)
	w := writer{function: f, code: slices.Clone(f.opening)}
	w.writeStretch(whole)
	return append(w.code, f.closing...)
}

type writer struct {
	function
	code   []instruction
	labels []label // the blocks and loops that are open, from the outermost
}

// label is where a branch can lead: to the start of a stretch, from before it or from inside it.
type label struct {
	stretch
	inside bool
}

func (w *writer) write(code ...instruction) { w.code = append(w.code, code...) }

func (w *writer) open(op byte, l label) {
	w.write(instruction{op, noResult})
	w.labels = append(w.labels, l)
}

func (w *writer) close() {
	w.write(instruction{opEnd})
	w.labels = w.labels[:len(w.labels)-1]
}

// wayTo returns how many labels a branch must leave to come to a part, and whether it must set the
// place to find the part from there. With no label for it, the way is by the function's loop.
func (w *writer) wayTo(part int) (levels int, byPlace bool) {
	for i, l := range slices.Backward(w.labels) {
		if l.inside && l.first == part || !l.inside && l.has(part) {
			return len(w.labels) - 1 - i, l.loop
		}
	}
	return len(w.labels), true
}

func (w *writer) writeStretch(whole stretch) {
	pieces := w.divide(whole)
	for _, piece := range slices.Backward(pieces) {
		w.open(opBlock, label{stretch: piece})
	}
	if whole.loop {
		w.writeSideDoors(whole)
	} else {
		w.writeTable()
	}
	for i, piece := range pieces {
		if !piece.loop {
			w.close()
			w.writePart(piece.first)
			continue
		}
		if i > 0 {
			w.write(w.placeOf(piece.first), setPlace) // for the part before, which runs on into it
		}
		w.close()
		w.open(opLoop, label{piece, true})
		w.writeStretch(piece)
		w.close()
	}
}

func (w *writer) writeSideDoors(loop stretch) {
	for _, door := range w.sideDoors(loop) {
		levels, _ := w.wayTo(door)
		w.write(getPlace, w.placeOf(door), instruction{opEqual}, newInstruction(opBranchIf, levels))
	}
}

// writeTable lists only the parts that can still be asked for. A browser then knows more of the others.
func (w *writer) writeTable() {
	wanted := make([]bool, len(w.parts))
	for _, j := range w.jumps {
		wanted[j.to] = wanted[j.to] || j.to <= j.from && !w.isTight(j)
	}
	table := make([]int, len(w.partAt))
	for place, part := range w.partAt {
		if wanted[part] || w.resumable(part) {
			table[place], _ = w.wayTo(part)
		}
	}
	w.write(getPlace, instruction{opIsZero}, newInstruction(opBranchIf, 0)) // a call need not consult it
	w.write(getPlace, newInstruction(opBranchTable, append([]int{len(table) - 1}, table...)...))
}

func (w *writer) writePart(part int) {
	code := w.parts[part]
	depth := 0
	for at := 0; at < len(code); at++ {
		i := code[at]
		if to, ok := w.jumpAt(code, at); ok {
			levels, byPlace := w.wayTo(to)
			if byPlace {
				w.write(w.placeOf(to), setPlace)
			}
			w.write(newInstruction(opBranch, depth+levels))
			at += jumpLength - 1
			continue
		}
		depth += i.deepening()
		if i.leaves(depth) {
			i = newInstruction(i.op(), i.operands()[0]+len(w.labels))
		}
		w.write(i)
		w.shortenIf()
	}
}

// shortenIf makes "if, branch, end" one instruction.
func (w *writer) shortenIf() {
	last := w.code[len(w.code)-3:]
	if last[0].op() == opIf && last[1].op() == opBranch && last[2].op() == opEnd && last[1].operands()[0] > 0 {
		w.code = append(w.code[:len(w.code)-3], newInstruction(opBranchIf, last[1].operands()[0]-1))
	}
}
