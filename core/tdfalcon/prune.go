package tdfalcon

import (
	"github.com/resonance/resonance/core/art"
	"github.com/resonance/resonance/core/rl"
)

// How confidence changes, as shares of what there is to gain or to lose.
const (
	confidenceGain  = 0.5
	confidenceLoss  = 0.2
	confidenceDecay = 0.0005
	leastConfidence = 0.01
)

// prune judges the node that was asked about a step. It served well if what came of the step
// resonates with it, and badly if it had to be reset or overwritten.
func (f *Falcon) prune(adviser int, result art.Result) {
	switch {
	case adviser == rl.NoNode:
	case adviser == result.Node && result.Verdict != art.Overwritten:
		f.net.Reinforce(adviser, confidenceGain)
	default:
		f.net.Penalize(adviser, confidenceLoss)
	}
	f.net.Erode(confidenceDecay, leastConfidence)
}
