package art_test

import (
	"math/rand/v2"
	"testing"

	"github.com/resonance/resonance/core/art"
)

const places = 4

func singleOne(i int) []float64 {
	vector := make([]float64, places)
	vector[i] = 1
	return vector
}

// drawConfig gives three channels, of which the second is for a single 1.
func drawConfig(r *rand.Rand) art.Config {
	pick := func(values ...float64) float64 { return values[r.IntN(len(values))] }
	return art.Config{
		Channels: []art.Channel{
			{Size: 6, Alpha: pick(0.001, 0.1, 3), Beta: pick(1, 0.5), Gamma: pick(1, 1, 0.3, 0), Rho: pick(0.5, 0.9), Tracked: true},
			{Size: places, Alpha: pick(0.001, 0.1), Beta: 1, Gamma: pick(1, 1, 0.05, 0), Rho: pick(1, 1, 1, 0)},
			{Size: 2, Alpha: 0.1, Beta: 1, Gamma: pick(0, 0, 0.5), Rho: 0.8, Output: true},
		},
		TrackingStep:        0.001,
		FastCommit:          true,
		UncommittedPredicts: r.IntN(2) == 0,
		Capacity:            int(pick(100, 1000)),
	}
}

func plainCopy(net *art.Network) *plain {
	p := &plain{Config: net.Config()}
	for j := range net.Len() {
		w := [][]float64{net.Weights(j, 0), net.Weights(j, 1), net.Weights(j, 2)}
		p.nodes = append(p.nodes, plainNode{w: w, rule: net.IsRule(j)})
	}
	return p
}

func TestAlternativesPredictAsThePaperDoes(t *testing.T) {
	for seed := range uint64(24) {
		r := rand.New(rand.NewPCG(seed, 1))
		levels := func(n int) []float64 {
			x := make([]float64, n)
			for i := range x {
				x[i] = float64(r.IntN(9)) / 8
			}
			return art.ComplementCode(nil, x)
		}
		net := must(art.New(drawConfig(r)))
		alternatives := must(net.NewAlternatives(1, nil, nil, nil))
		var state []float64
		for step := range 600 {
			lesson := [][]float64{levels(3), singleOne(r.IntN(places)), levels(1)}
			switch {
			case step == 500 && seed%2 == 0:
				must(net.Insert(lesson...))
			case step%7 == 6:
				net.Delete(r.IntN(net.Len()))
			default:
				must(net.Learn(lesson...))
			}
			if step%20 == 0 { // in between, the same state sees the network change
				state = levels(3)
				if err := alternatives.Inputs[0].Field(0).Set(state); err != nil {
					t.Fatal(err)
				}
			}
			if step%20 > 2 {
				continue
			}
			paper := plainCopy(net)
			for i, got := range alternatives.Predict() {
				if want := paper.predict([][]float64{state, singleOne(i), nil}); got != want {
					t.Fatalf("seed %d, step %d, place %d: got node %d, want %d", seed, step, i, got, want)
				}
			}
		}
	}
}

func TestAlternativesRefuseMisuse(t *testing.T) {
	net := must(art.New(drawConfig(rand.New(rand.NewPCG(1, 1)))))
	if _, err := net.NewAlternatives(3, nil, nil, nil); err == nil {
		t.Error("a channel that is not there was taken")
	}
	alternatives := must(net.NewAlternatives(1, nil, nil, nil))
	if err := alternatives.Inputs[0].Field(1).Set(singleOne(2)); err == nil {
		t.Error("a fixed field was set")
	}
}
