package art

import (
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/resonance/resonance/core/internal/longjson"
	"github.com/resonance/resonance/core/turns"
)

// savedModel is the JSON of every member of the family.
type savedModel struct {
	Model      string          `json:"model"`
	Features   int             `json:"features"`
	Classes    int             `json:"classes,omitempty"`
	Parameters json.RawMessage `json:"parameters"`
	Levels     []savedLevel    `json:"levels"`
}

type savedLevel struct {
	Made       int        `json:"made"`
	Clock      int        `json:"clock"`
	Categories []Category `json:"categories"`
	Edges      [][2]int   `json:"edges,omitempty"`
}

func (m *Module) saved() savedLevel {
	return savedLevel{Made: m.made, Clock: m.clock, Categories: append([]Category{}, m.categories...)}
}

func (g *graph) saved() savedLevel {
	return savedLevel{Made: g.made, Clock: g.clock, Categories: append([]Category{}, g.clustered().Categories...), Edges: g.sortedEdges()}
}

func marshalModel(pause turns.Pause, name string, first *Module, parameters any, levels ...savedLevel) ([]byte, error) {
	text, err := json.Marshal(parameters)
	if err != nil {
		return nil, err
	}
	return longjson.Marshal(savedModel{name, first.features, first.classes, text, levels}, pause)
}

// readModel decodes a model of the given name, and its parameters.
func readModel(data []byte, name string, parameters any, pause turns.Pause) (savedModel, error) {
	saved, err := longjson.Unmarshal[savedModel](data, pause)
	if err != nil {
		return saved, fmt.Errorf("art: %w", err)
	}
	if saved.Model != name {
		return saved, fmt.Errorf("art: the JSON holds the model %.40q, not %q", saved.Model, name)
	}
	if err := json.Unmarshal(saved.Parameters, parameters); err != nil {
		return saved, fmt.Errorf("art: parameters: %w", err)
	}
	return saved, nil
}

// restore puts the saved levels into empty modules. Their IDs may have gaps only in TopoART.
func (saved savedModel) restore(pause turns.Pause, modules ...*Module) error {
	if len(saved.Levels) != len(modules) {
		return fmt.Errorf("art: the JSON has %d levels, and the model has %d", len(saved.Levels), len(modules))
	}
	for i, m := range modules {
		level := saved.Levels[i]
		if level.Made < len(level.Categories) || saved.Model != topoName && level.Made != len(level.Categories) {
			return fmt.Errorf("art: level %d has %d categories, and says that it made %d", i, len(level.Categories), level.Made)
		}
		m.made = level.Made
		m.clock = level.Clock
		probe := m.geometry.Code(nil, ones(m.features))
		size := len(m.geometry.Commit(probe))
		for j, c := range level.Categories {
			pause.Every(restoredPerTurn, j)
			if err := m.checkSaved(c, probe, size); err != nil {
				return fmt.Errorf("art: category %d: %w", j, err)
			}
			m.categories = append(m.categories, c)
		}
	}
	return nil
}

// checkSaved returns why c cannot be the next category, or nil. The probe is any input.
func (m *Module) checkSaved(c Category, probe []float64, size int) error {
	_, isBits := m.geometry.(intersecting)
	switch {
	case c.ID <= m.id(m.Len()-1) || c.ID >= m.made:
		return fmt.Errorf("its ID %d is out of order", c.ID)
	case c.Class < min(m.classes-1, 0) || c.Class >= m.classes:
		return fmt.Errorf("there is no class or parent %d", c.Class)
	case len(c.Template) != size:
		return fmt.Errorf("its template has %d numbers, not %d", len(c.Template), size)
	case isBits && slices.ContainsFunc(c.Template, func(w float64) bool { return w > 1 || math.Signbit(w) }):
		return errors.New("its weights must be from 0 to 1")
	}
	sum := m.geometry.Choice(probe, c.Template) + m.geometry.Match(probe, c.Template)
	if math.IsNaN(sum) || math.IsInf(sum, 0) {
		return errors.New("its template is not one that the model could have learned")
	}
	return nil
}
