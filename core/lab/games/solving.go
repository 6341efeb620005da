package games

import (
	"runtime"

	"github.com/resonance/resonance/core/turns"
)

// pieceOfWork is about how many nanoseconds of solving are done at a time.
const pieceOfWork = 1_000_000

// solving is one game being solved a piece at a time, so that a large one never holds the screen.
// Pieces are cut by counted work and not by a clock, so a game takes the same number on every machine.
type solving struct {
	matrix *Matrix
	solved *Solved // nil until the last piece
	pieces int     // done so far

	task   *turns.Task
	result **Solved // apart from the rest, so that the task does not keep the game alive
}

// advance does one more piece, if any is left.
func (s *solving) advance() {
	if s.solved != nil {
		return
	}
	if s.pieces == 0 {
		s.result = new(*Solved)
		s.task = solveInPieces(s.matrix, s.result)
		runtime.AddCleanup(s, (*turns.Task).Stop, s.task)
	}
	s.task.Step()
	s.solved = *s.result
	s.pieces++
}

func (s *solving) finish() *Solved {
	for s.solved == nil {
		s.advance()
	}
	return s.solved
}

func solveInPieces(m *Matrix, result **Solved) *turns.Task {
	return turns.New(func(pause turns.Pause) {
		spent := 0
		*result = solve(m, func(nanoseconds int) {
			spent += nanoseconds
			if spent >= pieceOfWork {
				spent = 0
				pause.Here()
			}
		})
	})
}

// creep turns the pieces done into a share that only nears 1, since how many are left is not known.
func creep(pieces int) float64 {
	const halfway = 4000
	return float64(pieces) / float64(pieces+halfway)
}
