package source

import "slices"

// turnLoops makes the tight loops of a stretch begin where they are entered. Go puts a loop's test
// last and jumps to it, but a loop of WebAssembly can only be entered at its start.
func (f *function) turnLoops(whole stretch) {
	for _, piece := range f.divide(whole) {
		if !piece.loop {
			continue
		}
		if doors := f.sideDoors(piece); len(doors) == 1 && f.standsApart(piece) {
			f.turn(piece, doors[0])
		}
		f.turnLoops(piece)
	}
}

// standsApart reports whether a loop has parts on both sides, and the one before does not run on into it.
func (f *function) standsApart(loop stretch) bool {
	return loop.first > 0 && loop.last < len(f.parts)-1 && f.endsInJump(loop.first-1)
}

// turn moves the parts before a loop's door to its end.
func (f *function) turn(loop stretch, door int) {
	f.jumpOn(door - 1)
	f.jumpOn(loop.last)
	copy(f.parts[loop.first:], slices.Concat(f.parts[door:loop.last+1], f.parts[loop.first:door]))

	length := loop.last + 1 - loop.first
	moved := func(part int) int {
		if !loop.has(part) {
			return part
		}
		return loop.first + (part-door+length)%length
	}
	for place, part := range f.partAt {
		f.partAt[place] = moved(part)
	}
	for i, j := range f.jumps {
		f.jumps[i] = jump{moved(j.from), moved(j.to)}
	}
}

// jumpOn makes a part jump to the next, where it would run on into it.
func (f *function) jumpOn(part int) {
	if !f.endsInJump(part) {
		f.parts[part] = append(f.parts[part], f.placeOf(part+1), setPlace, instruction{opBranch, 0})
		f.jumps = append(f.jumps, jump{part, part + 1})
	}
}

func (f *function) endsInJump(part int) bool {
	code := f.parts[part]
	_, ok := f.jumpAt(code, max(0, len(code)-jumpLength))
	return ok
}
