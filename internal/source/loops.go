package source

import "slices"

// stretch is a run of a function's parts.
type stretch struct {
	first, last int
	loop        bool
}

func (s stretch) has(part int) bool { return s.first <= part && part <= s.last }

// isTight reports whether a jump leads back over no call. Nothing can resume in such a loop.
func (f *function) isTight(j jump) bool {
	for part := j.to; part <= j.from; part++ {
		if f.endsInCall(part) {
			return false
		}
	}
	return j.to <= j.from
}

// divide cuts a stretch into tight loops and single parts. If it is a loop itself, that does not count.
func (f *function) divide(whole stretch) (pieces []stretch) {
	tight := slices.DeleteFunc(slices.Clone(f.jumps), func(j jump) bool {
		return !f.isTight(j) || whole.loop && j.to == whole.first
	})
	slices.SortFunc(tight, func(a, b jump) int { return a.to - b.to })
	for part := whole.first; part <= whole.last; {
		piece := stretch{first: part, last: part}
		for _, j := range tight {
			if piece.has(j.to) {
				piece.last = max(piece.last, j.from)
				piece.loop = true
			}
		}
		pieces = append(pieces, piece)
		part = piece.last + 1
	}
	return pieces
}

// sideDoors returns the parts of a loop, but for its first, that are jumped to from outside it.
func (f *function) sideDoors(loop stretch) (doors []int) {
	for _, j := range f.jumps {
		if loop.has(j.to) && !loop.has(j.from) && j.to != loop.first && !slices.Contains(doors, j.to) {
			doors = append(doors, j.to)
		}
	}
	return doors
}
