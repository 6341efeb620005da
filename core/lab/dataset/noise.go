package dataset

import "math/rand/v2"

// The parts of the data that draw random numbers of their own.
const (
	trainingPart = iota
	testPart
	labelPart
)

// stream draws the same numbers at every level of noise, so that the points move smoothly as a
// slider does.
func (c chance) stream(part uint64) *rand.Rand {
	return rand.New(rand.NewPCG(c.seed, noiseStream+part<<8))
}

// addNoise disturbs the inputs that are numbers.
func (s builder) addNoise(r *Rows, part uint64) {
	chance := s.request.chance
	if chance.noise == 0 {
		return
	}
	random := chance.stream(part)
	for i, x := range r.values {
		s.pause.Every(cellsPerTurn/4, i)
		f := &s.Features[i%len(s.Features)]
		if f.Word == "" && s.Roles[f.Column] == Input {
			r.values[i] = jitter(random, x, chance.noise)
		}
	}
}

// mislabel gives a share of the training rows a wrong class.
func (s builder) mislabel() {
	chance := s.request.chance
	if chance.mislabel == 0 || s.Taught < 2 {
		return
	}
	random := chance.stream(labelPart)
	for i, class := range s.Train.Labels {
		wrong := random.Float64() < chance.mislabel
		shift := 1 + random.IntN(s.Taught-1)
		if wrong && class != None {
			s.Train.Labels[i] = int16((int(class) + shift) % s.Taught)
		}
	}
}
