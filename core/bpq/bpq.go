// Package bpq is the paper's rival to TD-FALCON: a perceptron with one hidden layer, trained by
// back-propagation, that maps a state and an action to a value.
//
// Its inputs are the state's levels, a 1 for the cue and a 1 for the action. Every unit is a
// sigmoid with a bias. Each lesson is one step of gradient descent, with momentum, on the squared error.
package bpq

import (
	"encoding/json"
	"math/rand/v2"
	"slices"

	"github.com/resonance/resonance/core/rl"
)

// Config holds the parameters. Hidden is fixed once the network is made.
type Config struct {
	Hidden   int
	Rate     float64
	Momentum float64
}

// Paper returns the parameters of the paper's BP-Q learner.
func Paper() Config { return Config{Hidden: 36, Rate: 0.25, Momentum: 0.5} }

// Weights are first drawn evenly from these distances either side of 0. The paper gives none, and
// they matter: these give the pace of its figure 2, and larger ones learn sooner.
const hiddenSpread, outputSpread = 0.475, 0.05

// Network is an rl.Memory.
type Network struct {
	Config
	shape rl.Shape

	// weights has a row of Hidden values for each input, then one of the hidden units' biases, then
	// one of the weights to the output, and last the output's bias.
	weights []float64
	changes []float64 // the latest change of each weight, for momentum

	sums, hidden, errors []float64 // scratch: one value for each hidden unit
}

// New returns a network with small random weights.
func New(shape rl.Shape, c Config, random *rand.Rand) *Network {
	n := &Network{Config: c, shape: shape}
	n.weights = make([]float64, (n.inputs()+2)*c.Hidden+1)
	for i := range n.weights {
		spread := hiddenSpread
		if i >= (n.inputs()+1)*c.Hidden {
			spread = outputSpread
		}
		n.weights[i] = (random.Float64() - 0.5) * 2 * spread
	}
	n.changes = make([]float64, len(n.weights))
	n.sums, n.hidden, n.errors = make([]float64, c.Hidden), make([]float64, c.Hidden), make([]float64, c.Hidden)
	return n
}

func (n *Network) inputs() int { return n.shape.Levels + n.shape.Cues + n.shape.Actions }

func (n *Network) row(i int) []float64 { return n.weights[i*n.Hidden:][:n.Hidden] }

// present works out each hidden unit's input from the state, which all the actions share.
func (n *Network) present(s *rl.State) {
	copy(n.sums, n.row(n.inputs()))
	for i, x := range s.Levels {
		addScaled(n.sums, n.row(i), x)
	}
	if n.shape.Cues > 0 {
		addScaled(n.sums, n.row(n.shape.Levels+s.Cue), 1)
	}
}

func addScaled(sums, row []float64, x float64) {
	for h, w := range row[:len(sums)] {
		sums[h] += float64(w * x)
	}
}

// forward returns the output for an action in the state last presented.
func (n *Network) forward(action int) float64 {
	sums := n.sums
	hidden, in, out := n.hidden[:len(sums)], n.row(n.shape.Levels + n.shape.Cues + action)[:len(sums)], n.row(n.inputs() + 1)[:len(sums)]
	total := n.weights[len(n.weights)-1]
	for h, sum := range sums {
		y := sigmoid(sum + in[h])
		hidden[h] = y
		total += float64(y * out[h])
	}
	return sigmoid(total)
}

// Estimate returns the network's output.
func (n *Network) Estimate(s *rl.State, action int) rl.Estimate {
	n.present(s)
	return rl.Estimate{Q: n.forward(action), Node: rl.NoNode}
}

// EstimateAll returns its output for every action.
func (n *Network) EstimateAll(s *rl.State, values []rl.Estimate) {
	n.present(s)
	for action := range values {
		values[action] = rl.Estimate{Q: n.forward(action), Node: rl.NoNode}
	}
}

// Teach makes one step of back-propagation toward q.
func (n *Network) Teach(s *rl.State, action int, q float64) {
	y := n.Estimate(s, action).Q
	outputError := (q - y) * y * (1 - y)
	for h, w := range n.row(n.inputs() + 1) {
		n.errors[h] = outputError * w * n.hidden[h] * (1 - n.hidden[h])
	}
	for i := range n.inputs() + 1 {
		n.descend(i*n.Hidden, n.errors, n.input(s, action, i))
	}
	n.descend((n.inputs()+1)*n.Hidden, n.hidden, outputError)
	n.descend(len(n.weights)-1, []float64{1}, outputError)
}

// input returns the value of input i, or 1 for the bias that follows the inputs.
func (n *Network) input(s *rl.State, action, i int) float64 {
	switch levels := n.shape.Levels; {
	case i < levels:
		return s.Levels[i]
	case i == levels+s.Cue && n.shape.Cues > 0, i == levels+n.shape.Cues+action, i == n.inputs():
		return 1
	}
	return 0
}

// descend changes the weights from the given one on: Δw = rate × x × factor + momentum × last Δw.
func (n *Network) descend(first int, factors []float64, x float64) {
	weights, changes := n.weights[first:][:len(factors)], n.changes[first:][:len(factors)]
	scale, momentum := n.Rate*x, n.Momentum
	for i, factor := range factors {
		change := float64(scale*factor) + float64(momentum*changes[i])
		changes[i], weights[i] = change, weights[i]+change
	}
}

// Len returns the number of hidden units.
func (n *Network) Len() int { return n.Hidden }

// Bytes returns about how much memory a Clone takes.
func (n *Network) Bytes() int { return 16 * len(n.weights) }

// Clone returns a copy that goes on independently.
func (n *Network) Clone() rl.Memory {
	return &Network{
		n.Config, n.shape, slices.Clone(n.weights), slices.Clone(n.changes),
		slices.Clone(n.sums), slices.Clone(n.hidden), slices.Clone(n.errors),
	}
}

// MarshalJSON writes the weights, with one row for each input.
func (n *Network) MarshalJSON() ([]byte, error) {
	return json.Marshal(struct {
		Input      [][]float64 `json:"input_weights"`
		HiddenBias []float64   `json:"hidden_biases"`
		Output     []float64   `json:"output_weights"`
		OutputBias float64     `json:"output_bias"`
	}{
		slices.Collect(slices.Chunk(n.weights[:n.inputs()*n.Hidden], n.Hidden)),
		n.row(n.inputs()), n.row(n.inputs() + 1), n.weights[len(n.weights)-1],
	})
}
