package minefield

import "github.com/resonance/resonance/core/rl"

// Percept is all that a vehicle can sense at one place, in cells. It is small, so that thousands
// can be kept.
type Percept struct {
	// Echoes holds the five sonars from left to right, and then the five that see vehicles.
	Echoes  [2 * Moves]Echo
	Bearing uint8 // of the target, as an index of BearingNames
	Heading uint8
	Offered uint8 // a bit for each move
}

// Perceive returns what a vehicle would sense at a place on the grid.
func (f *Field) Perceive(vehicle int, c Cell, h Heading) (p Percept) {
	f.PerceiveInto(vehicle, c, h, &p)
	return p
}

// PerceiveInto is Perceive without the copy, which is slow for bytes that have only just been written.
func (f *Field) PerceiveInto(vehicle int, c Cell, h Heading, p *Percept) {
	f.chart.sound(c, h, (*[Moves]Echo)(p.Echoes[:]))
	if len(f.Vehicles) > 1 {
		sonars := f.VehicleSonars(vehicle, c, h)
		copy(p.Echoes[Moves:], sonars[:])
	} else {
		clear(p.Echoes[Moves:])
	}
	p.Bearing = uint8(f.Bearing(c, h))
	p.Heading = uint8(h)
	p.Offered = uint8(f.Offered(c, h))
}

// Sense writes what a vehicle senses where it is.
func (f *Field) Sense(vehicle int, s *rl.State) {
	v := &f.Vehicles[vehicle]
	p := f.Perceive(vehicle, v.Cell, v.Heading)
	f.Config.Encode(&p, s)
}

// Sonars counts a vehicle's sonars: five, and five more for the other vehicles if there are any.
func (c Config) Sonars() int {
	if c.Vehicles > 1 {
		return 2 * Moves
	}
	return Moves
}

// Encode writes a percept as a state. Its levels are the sonars' readings and then, with a compass,
// a 1 for one of the eight headings. Its symbol is the bearing of the target.
func (c Config) Encode(p *Percept, s *rl.State) {
	sonars := c.Sonars()
	levels := s.Levels[:sonars]
	for i, echo := range p.Echoes[:sonars] {
		levels[i] = echo.Reading()
	}
	if c.Compass {
		clear(s.Levels[sonars:])
		s.Levels[sonars+int(p.Heading)] = 1
	}
	s.Symbol = int(p.Bearing)
	s.Offered = rl.Actions(p.Offered)
}

// Shape describes the states that Encode writes, and their symmetry from left to right.
func (c Config) Shape() rl.Shape {
	mirror := &rl.Mirror{
		Levels:  []int{4, 3, 2, 1, 0, 9, 8, 7, 6, 5}[:c.Sonars()],
		Symbols: []int{0, 7, 6, 5, 4, 3, 2, 1},
		Actions: []int{Right, DRight, Front, DLeft, Left},
	}
	if c.Compass {
		for _, heading := range mirror.Symbols { // east and west change places, as right and left do
			mirror.Levels = append(mirror.Levels, c.Sonars()+heading)
		}
	}
	return rl.Shape{Levels: len(mirror.Levels), Symbols: Headings, Actions: Moves, Mirror: mirror}
}

// Shape is Config.Shape for so many vehicles without a compass.
func Shape(vehicles int) rl.Shape { return Config{Vehicles: vehicles}.Shape() }
