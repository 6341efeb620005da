package art_test

import (
	"fmt"
	"log"

	"github.com/resonance/resonance/core/art"
)

// With one channel, the network clusters. Each category is a box, and vigilance limits its size.
func Example() {
	net, err := art.New(art.FuzzyART(2, 0.8))
	if err != nil {
		log.Fatal(err)
	}
	for _, point := range [][]float64{{0.1, 0.1}, {0.9, 0.8}, {0.2, 0.25}, {0.75, 0.9}} {
		result, err := net.Learn(art.ComplementCode(nil, point))
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(point, "is in category", result.Node)
	}
	w := net.Weights(0, 0)
	fmt.Printf("category 0 spans (%.2f, %.2f) to (%.2f, %.2f)\n", w[0], w[1], 1-w[2], 1-w[3])
	// Output:
	// [0.1 0.1] is in category 0
	// [0.9 0.8] is in category 1
	// [0.2 0.25] is in category 0
	// [0.75 0.9] is in category 1
	// category 0 spans (0.10, 0.10) to (0.20, 0.25)
}

// With two channels it classifies: leave the class out, and read it from the winner.
func ExampleARAM() {
	net, err := art.New(art.ARAM(1, 2, 0))
	if err != nil {
		log.Fatal(err)
	}
	low, high := []float64{1, 0}, []float64{0, 1}
	for i, class := range [][]float64{low, low, high, high} {
		if _, err := net.Learn(art.ComplementCode(nil, []float64{float64(i) / 3}), class); err != nil {
			log.Fatal(err)
		}
	}
	winner, err := net.Predict(art.ComplementCode(nil, []float64{0.9}), nil)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(net.Weights(winner, 1))
	// Output: [0 1]
}

// A trace holds every number of a search. Here the first category is reset.
func ExampleTrace() {
	net, err := art.New(art.FuzzyART(1, 0.9))
	if err != nil {
		log.Fatal(err)
	}
	var trace art.Trace
	for _, x := range []float64{0.5, 0.75} {
		in, err := net.Present(art.ComplementCode(nil, []float64{x}))
		if err != nil {
			log.Fatal(err)
		}
		in.Learn(&trace)
	}
	for _, a := range trace.Attempts {
		fmt.Printf("node %d: T = %.3f, match %.2f against %.2f, reset: %v\n", a.Node, a.T, a.Match[0], a.Rho[0], a.Verdict == art.Reset)
	}
	// Output:
	// node 0: T = 0.749, match 0.75 against 0.90, reset: true
	// node -1: T = 0.500, match 1.00 against 0.90, reset: false
}

// A rule speaks only where its IF part holds: here, where the feature is at least 0.8.
func ExampleNetwork_Insert() {
	net, err := art.New(art.ARAM(1, 2, 0))
	if err != nil {
		log.Fatal(err)
	}
	if _, err := net.Insert([]float64{0.8, 0}, []float64{0, 1}); err != nil {
		log.Fatal(err)
	}
	for _, x := range []float64{0.5, 0.9} {
		winner, _ := net.Predict(art.ComplementCode(nil, []float64{x}), nil)
		fmt.Println(x, winner != art.Uncommitted)
	}
	// Output:
	// 0.5 false
	// 0.9 true
}
