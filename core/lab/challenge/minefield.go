package challenge

import (
	"errors"
	"math"
	"slices"

	"github.com/resonance/resonance/core/lab"
	"github.com/resonance/resonance/core/lab/lesson"
	"github.com/resonance/resonance/core/lab/mines"
	"github.com/resonance/resonance/core/minefield"
)

func (p *playing) mines() *mines.Model { return p.model.(*mines.Model) }

// finishTrial plays the trial under way, and returns how it went for the first vehicle.
func (p *playing) finishTrial() minefield.Vehicle {
	for trial := p.model.Rounds(); p.model.Rounds() == trial; {
		p.step()
	}
	return p.mines().Ended().Vehicles[0]
}

func countRules(_ *Puzzle, end *playing) (lesson.Figures, error) {
	rules, _ := end.mines().Language().Parse(end.settings.Text(mines.Rules)) // the run has started with them
	rates := end.mines().Rates()
	trials := min(rates.Trial, end.settings.Whole(mines.Window))
	return lesson.Figures{"rules": float64(len(rules)), "arrivals": math.Round(rates.Success * float64(trials))}, nil
}

// firstPass finds the first trial at which success stood at 90% over a full window, and the best
// that it reached. A run that never passed counts as one trial past the end.
func firstPass(p *Puzzle, end *playing) (lesson.Figures, error) {
	const mark = 0.9
	first := p.End + 1
	best := 0.0
	for _, point := range end.mines().Curve() {
		if point.Trial < end.settings.Whole(mines.Window) {
			continue
		}
		best = max(best, point.Success)
		if point.Success >= mark {
			first = min(first, point.Trial)
		}
	}
	return lesson.Figures{"trials": float64(first), "best": best}, nil
}

// timeTheNetwork lets the network drive the student's fields. A trial that it loses costs all its time.
func timeTheNetwork(p *Puzzle) {
	play := p.opening.clone()
	moves := 0
	for !p.Over(play.model) {
		if vehicle := play.finishTrial(); vehicle.Status == minefield.Success {
			moves += len(vehicle.Trail) - 1
		} else {
			moves += play.settings.Whole(mines.MaxSteps)
		}
	}
	p.Facts["network"] = float64(moves)
}

// driveBySonar knows only what the student is shown. It takes the clear move nearest to the target's bearing.
func driveBySonar(p *Puzzle) (lab.Run, error) {
	play := p.opening.clone()
	for !p.Over(play.model) {
		decision := play.mines().Pilot(0).Peek()
		best := -1
		leastTurn := math.MaxInt
		for move := range minefield.Moves {
			turn := (int(decision.Percept.Bearing) - int(minefield.North.After(move)) + minefield.Headings) % minefield.Headings
			turn = min(turn, minefield.Headings-turn)
			if decision.Offered.Has(move) && decision.Percept.Echoes[move].Reading() < 1 && turn < leastTurn {
				best = move
				leastTurn = turn
			}
		}
		if best < 0 {
			return lab.Run{}, unfit{errors.New("the vehicle is boxed in")}
		}
		if err := play.change(mines.Drive(0, best)); err != nil {
			return lab.Run{}, err
		}
		play.step()
	}
	return play.run, nil
}

func countMoves(p *Puzzle, end *playing) (lesson.Figures, error) {
	driven := map[int]bool{}
	for _, c := range p.Moves(end.run.Changes) {
		if c.Name == mines.EditDrive {
			driven[c.Step] = true
		}
	}
	moves := end.run.Steps - p.Start.Steps
	return lesson.Figures{"moves": float64(moves), "undriven": float64(moves - len(driven))}, nil
}

// fewestMines tries mines on the network's own trail, first one, then two and then three.
func fewestMines(p *Puzzle) (lab.Run, error) {
	const most = 3
	for mines := 1; mines <= most; mines++ {
		if run, fooled := p.ambush(p.opening, mines); fooled {
			return run, nil
		}
	}
	return lab.Run{}, unfit{errors.New("three mines do not fool it")}
}

func (p *Puzzle) ambush(play *playing, minesLeft int) (lab.Run, bool) {
	p.pause.Here()
	vehicle := play.clone().finishTrial()
	if vehicle.Status != minefield.Success {
		return play.run, passable(play.mines().Field())
	}
	for _, cell := range slices.Backward(vehicle.Trail) {
		if minesLeft == 0 {
			break
		}
		mined := play.clone()
		if mined.change(mines.AddMine(cell)) != nil {
			continue // the start and the target take no mine
		}
		if run, fooled := p.ambush(mined, minesLeft-1); fooled {
			return run, true
		}
	}
	return lab.Run{}, false
}

func passable(field *minefield.Field) bool {
	return field.ShortestPath(field.Vehicles[0].Trail[0], field.Target) > 0
}

func countMines(p *Puzzle, end *playing) (lesson.Figures, error) {
	if slices.ContainsFunc(p.Moves(end.run.Changes), func(c lab.Change) bool { return c.Step > p.Start.Steps }) {
		return nil, foul("All mines must be laid before the vehicle sets off.")
	}
	field := end.mines().Ended()
	if !passable(field) {
		return nil, foul("The mines leave no way to the target at all, which fools nobody.")
	}
	return lesson.Figures{"mines": float64(len(field.Mines))}, nil
}
