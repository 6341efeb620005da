package art

import (
	"fmt"

	"github.com/resonance/resonance/core/internal/longjson"
	"github.com/resonance/resonance/core/turns"
)

type savedNetwork struct {
	Config Config      `json:"config"`
	Made   int         `json:"made"`
	Clock  int         `json:"clock"`
	Nodes  []savedNode `json:"nodes"`
}

type savedNode struct {
	Node
	Weights [][]float64 `json:"weights"`
}

// MarshalJSON writes the configuration and every node, without losing a bit.
func (n *Network) MarshalJSON() ([]byte, error) { return n.MarshalJSONInTurns(nil) }

// MarshalJSONInTurns is MarshalJSON with pauses, during which the network must not change.
func (n *Network) MarshalJSONInTurns(pause turns.Pause) ([]byte, error) {
	saved := savedNetwork{n.config, n.made, n.clock, make([]savedNode, len(n.nodes))}
	for j, node := range n.nodes {
		saved.Nodes[j].Node = node
		for k := range n.layers {
			saved.Nodes[j].Weights = append(saved.Nodes[j].Weights, n.Weights(j, k))
		}
	}
	return longjson.Marshal(saved, pause)
}

// UnmarshalJSON reads what MarshalJSON wrote. Fields and Inputs that were made before it must not
// be used after it. JSON that is refused leaves the network as it was.
func (n *Network) UnmarshalJSON(data []byte) error { return n.UnmarshalJSONInTurns(data, nil) }

// UnmarshalJSONInTurns is UnmarshalJSON with pauses.
func (n *Network) UnmarshalJSONInTurns(data []byte, pause turns.Pause) error {
	read, err := readNetwork(data, pause)
	if err != nil {
		return err
	}
	n.become(read)
	return nil
}

// FromJSON returns the network that MarshalJSON wrote.
func FromJSON(data []byte) (*Network, error) { return readNetwork(data, nil) }

// restoredPerTurn is how many nodes or categories are checked between two pauses.
const restoredPerTurn = 64

func readNetwork(data []byte, pause turns.Pause) (*Network, error) {
	saved, err := longjson.Unmarshal[savedNetwork](data, pause)
	if err != nil {
		return nil, fmt.Errorf("art: %w", err)
	}
	n, err := New(saved.Config)
	if err != nil {
		return nil, err
	}
	for j, node := range saved.Nodes {
		pause.Every(restoredPerTurn, j)
		if err := n.Restore(node.Node, node.Weights...); err != nil {
			return nil, fmt.Errorf("node %d: %w", j, err)
		}
	}
	n.made = max(n.made, saved.Made)
	n.clock = max(n.clock, saved.Clock)
	return n, nil
}

// Restore appends a node just as it is given, with one vector of weights for each channel. It lets
// a program carry nodes over into a network of another shape.
func (n *Network) Restore(node Node, weights ...[]float64) error {
	in, err := n.presentWeights(weights)
	if err != nil {
		return err
	}
	j := n.appendNode()
	n.nodes[j] = node
	if node.Rule {
		n.rules = append(n.rules, j)
	}
	n.made = max(n.made, node.ID+1)
	n.clock = max(n.clock, node.Born, node.LastUsed)
	in.copyTo(j)
	return nil
}
