package art

import (
	"encoding/json"
	"fmt"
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
func (n *Network) MarshalJSON() ([]byte, error) {
	saved := savedNetwork{n.config, n.made, n.clock, make([]savedNode, len(n.nodes))}
	for j, node := range n.nodes {
		saved.Nodes[j].Node = node
		for k := range n.layers {
			saved.Nodes[j].Weights = append(saved.Nodes[j].Weights, n.Weights(j, k))
		}
	}
	return json.Marshal(saved)
}

// FromJSON returns the network that MarshalJSON wrote.
func FromJSON(data []byte) (*Network, error) {
	var saved savedNetwork
	if err := json.Unmarshal(data, &saved); err != nil {
		return nil, fmt.Errorf("art: %w", err)
	}
	n, err := New(saved.Config)
	if err != nil {
		return nil, err
	}
	n.made, n.clock = saved.Made, saved.Clock
	for j, node := range saved.Nodes {
		in, err := n.Present(node.Weights...)
		if err != nil {
			return nil, fmt.Errorf("node %d: %w", j, err)
		}
		if n.nodes = append(n.nodes, node.Node); node.Rule {
			n.rules = append(n.rules, j)
		}
		for k, f := range in.fields {
			l := &n.layers[k]
			l.weights, l.norms = append(l.weights, f.values...), append(l.norms, f.norm)
		}
	}
	return n, nil
}
