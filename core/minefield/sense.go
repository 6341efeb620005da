package minefield

import (
	"math"

	"github.com/resonance/resonance/core/rl"
)

// Echo is the number of cells from a vehicle to what a sonar sees: 1 when it is adjacent, and 0
// when there is nothing.
type Echo uint8

// Reading is the paper's sonar signal, s = 1/d.
func (d Echo) Reading() float64 { return readings[d] }

var readings = func() (r [math.MaxUint8 + 1]float64) {
	for d := 1; d < len(r); d++ {
		r[d] = 1 / float64(d)
	}
	return r
}()

// Sonars returns, from left to right, how far it is to the first mine or cell outside the grid.
func (f *Field) Sonars(c Cell, h Heading) (echoes [Moves]Echo) {
	f.chart.sound(c, h, &echoes)
	return echoes
}

// VehicleSonars returns, from left to right, how far it is to the first vehicle besides the given one.
func (f *Field) VehicleSonars(vehicle int, c Cell, h Heading) (echoes [Moves]Echo) {
	for other := range f.Vehicles {
		v := &f.Vehicles[other]
		dx := v.X - c.X
		dy := v.Y - c.Y
		inLine := dx == 0 || dy == 0 || dx == dy || dx == -dy
		if other == vehicle || v.Status != UnderWay || v.Cell == c || !inLine {
			continue
		}
		sonar := (c.Toward(v.Cell) - h + Front) & 7
		d := Echo(c.Distance(v.Cell))
		if sonar < Moves && (echoes[sonar] == 0 || d < echoes[sonar]) {
			echoes[sonar] = d
		}
	}
	return echoes
}

// Bearing returns where the target lies, as an index of BearingNames.
func (f *Field) Bearing(c Cell, h Heading) int { return int(c.Toward(f.Target)-h) & 7 }

// Offered returns the moves that stay on the grid.
func (f *Field) Offered(c Cell, h Heading) rl.Actions {
	const northward, eastward, southward, westward = 0b1000_0011, 0b0000_1110, 0b0011_1000, 0b1110_0000
	open := rl.All(Headings)
	switch c.Y {
	case 0:
		open &^= northward
	case f.Config.Size - 1:
		open &^= southward
	}
	switch c.X {
	case 0:
		open &^= westward
	case f.Config.Size - 1:
		open &^= eastward
	}
	return (open<<Headings | open) >> h.After(Left) & rl.All(Moves)
}
