package art

import (
	"encoding/json"
	"fmt"

	"github.com/resonance/resonance/core/internal/longjson"
	"github.com/resonance/resonance/core/turns"
)

// Every model writes its parameters and categories without losing a bit, and reads them back.
// JSON that is refused leaves the model as it was. A model must not change while its writing pauses.

const (
	dualName  = "dual-vigilance"
	topoName  = "topo"
	smartName = "smart"
)

// geometries reads each of this package's geometries, by its name.
var geometries = map[string]func([]byte) (Geometry, error){
	"fuzzy":       readGeometry[Fuzzy],
	"art1":        readGeometry[ART1],
	"art2a":       readGeometry[ART2A],
	"hypersphere": readGeometry[Hypersphere],
	"ellipsoid":   readGeometry[Ellipsoid],
	"gaussian":    readGeometry[Gaussian],
	"bayesian":    readGeometry[Bayesian],
}

func readGeometry[G Geometry](data []byte) (Geometry, error) {
	var g G
	err := json.Unmarshal(data, &g)
	return g, err
}

func readModule(data []byte, pause turns.Pause) (saved savedModel, g Geometry, err error) {
	saved, err = longjson.Unmarshal[savedModel](data, pause)
	if err != nil {
		return saved, nil, fmt.Errorf("art: %w", err)
	}
	read, known := geometries[saved.Model]
	if !known {
		return saved, nil, fmt.Errorf("art: there is no geometry named %.40q", saved.Model)
	}
	g, err = read(saved.Parameters)
	if err != nil {
		return saved, nil, fmt.Errorf("art: parameters: %w", err)
	}
	return saved, g, nil
}

// MarshalJSON writes the module.
func (m *Module) MarshalJSON() ([]byte, error) { return m.MarshalJSONInTurns(nil) }

// MarshalJSONInTurns is MarshalJSON with pauses.
func (m *Module) MarshalJSONInTurns(pause turns.Pause) ([]byte, error) {
	if m.geometry == nil {
		return nil, errNotMade
	}
	return marshalModel(pause, m.geometry.About().Name, m, m.geometry, m.saved())
}

// UnmarshalJSON reads a module whose geometry is one of this package's.
func (m *Module) UnmarshalJSON(data []byte) error { return m.UnmarshalJSONInTurns(data, nil) }

// UnmarshalJSONInTurns is UnmarshalJSON with pauses.
func (m *Module) UnmarshalJSONInTurns(data []byte, pause turns.Pause) error {
	saved, g, err := readModule(data, pause)
	if err != nil {
		return err
	}
	read, err := NewModule(saved.Features, g)
	if err != nil {
		return err
	}
	if err := saved.restore(pause, read); err != nil {
		return err
	}
	*m = *read
	return nil
}

// MarshalJSON writes the classifier.
func (a *ARTMAP) MarshalJSON() ([]byte, error) { return a.MarshalJSONInTurns(nil) }

// MarshalJSONInTurns is MarshalJSON with pauses.
func (a *ARTMAP) MarshalJSONInTurns(pause turns.Pause) ([]byte, error) {
	return a.module.MarshalJSONInTurns(pause)
}

// UnmarshalJSON reads a classifier whose geometry is one of this package's.
func (a *ARTMAP) UnmarshalJSON(data []byte) error { return a.UnmarshalJSONInTurns(data, nil) }

// UnmarshalJSONInTurns is UnmarshalJSON with pauses.
func (a *ARTMAP) UnmarshalJSONInTurns(data []byte, pause turns.Pause) error {
	saved, g, err := readModule(data, pause)
	if err != nil {
		return err
	}
	read, err := NewARTMAP(saved.Features, saved.Classes, g)
	if err != nil {
		return err
	}
	if err := saved.restore(pause, &read.module); err != nil {
		return err
	}
	*a = *read
	return nil
}

// Restore makes the given categories the classifier's only ones, as if it had read them from JSON.
// The clock is how many rows they have learned.
func (a *ARTMAP) Restore(clock int, categories []Category) error {
	read, err := NewARTMAP(a.module.features, a.module.classes, a.module.geometry)
	if err != nil {
		return err
	}
	saved := savedModel{Levels: []savedLevel{{Made: len(categories), Clock: clock, Categories: categories}}}
	if err := saved.restore(nil, &read.module); err != nil {
		return err
	}
	*a = *read
	return nil
}

// MarshalJSON writes the model.
func (d *DualVigilance) MarshalJSON() ([]byte, error) { return d.MarshalJSONInTurns(nil) }

// MarshalJSONInTurns is MarshalJSON with pauses.
func (d *DualVigilance) MarshalJSONInTurns(pause turns.Pause) ([]byte, error) {
	return marshalModel(pause, dualName, &d.module, d.config, d.module.saved())
}

// UnmarshalJSON reads the model.
func (d *DualVigilance) UnmarshalJSON(data []byte) error { return d.UnmarshalJSONInTurns(data, nil) }

// UnmarshalJSONInTurns is UnmarshalJSON with pauses.
func (d *DualVigilance) UnmarshalJSONInTurns(data []byte, pause turns.Pause) error {
	var c DualVigilanceConfig
	saved, err := readModel(data, dualName, &c, pause)
	if err != nil {
		return err
	}
	read, err := NewDualVigilance(saved.Features, c)
	if err != nil {
		return err
	}
	if err := saved.restore(pause, &read.module); err != nil {
		return err
	}
	for j, box := range read.module.categories {
		if box.Cluster < 0 || box.Cluster > read.clusters {
			return fmt.Errorf("art: category %d: its cluster %d is out of order", j, box.Cluster)
		}
		read.clusters = max(read.clusters, box.Cluster+1)
	}
	*d = *read
	return nil
}

// MarshalJSON writes the model.
func (t *TopoART) MarshalJSON() ([]byte, error) { return t.MarshalJSONInTurns(nil) }

// MarshalJSONInTurns is MarshalJSON with pauses.
func (t *TopoART) MarshalJSONInTurns(pause turns.Pause) ([]byte, error) {
	return marshalModel(pause, topoName, &t.a.Module, t.config, t.a.saved(), t.b.saved())
}

// UnmarshalJSON reads the model.
func (t *TopoART) UnmarshalJSON(data []byte) error { return t.UnmarshalJSONInTurns(data, nil) }

// UnmarshalJSONInTurns is UnmarshalJSON with pauses.
func (t *TopoART) UnmarshalJSONInTurns(data []byte, pause turns.Pause) error {
	var c TopoARTConfig
	saved, err := readModel(data, topoName, &c, pause)
	if err != nil {
		return err
	}
	read, err := NewTopoART(saved.Features, c)
	if err != nil {
		return err
	}
	if err := saved.restore(pause, &read.a.Module, &read.b.Module); err != nil {
		return err
	}
	for i, g := range []*graph{&read.a, &read.b} {
		for _, edge := range saved.Levels[i].Edges {
			if edge[0] >= edge[1] || (Level{Categories: g.categories}).dangles(edge) {
				return fmt.Errorf("art: the edge %v does not join a box to a later one", edge)
			}
			g.edges[edge] = true
		}
	}
	*t = *read
	return nil
}

// MarshalJSON writes the model.
func (s *SMART) MarshalJSON() ([]byte, error) { return s.MarshalJSONInTurns(nil) }

// MarshalJSONInTurns is MarshalJSON with pauses.
func (s *SMART) MarshalJSONInTurns(pause turns.Pause) ([]byte, error) {
	if len(s.levels) == 0 {
		return nil, errNotMade
	}
	var levels []savedLevel
	for _, m := range s.levels {
		levels = append(levels, m.saved())
	}
	return marshalModel(pause, smartName, s.levels[0], s.config, levels...)
}

// UnmarshalJSON reads the model.
func (s *SMART) UnmarshalJSON(data []byte) error { return s.UnmarshalJSONInTurns(data, nil) }

// UnmarshalJSONInTurns is UnmarshalJSON with pauses.
func (s *SMART) UnmarshalJSONInTurns(data []byte, pause turns.Pause) error {
	var c SMARTConfig
	saved, err := readModel(data, smartName, &c, pause)
	if err != nil {
		return err
	}
	read, err := NewSMART(saved.Features, c)
	if err != nil {
		return err
	}
	for i := 1; i < min(len(read.levels), len(saved.Levels)); i++ {
		read.levels[i].classes = len(saved.Levels[i-1].Categories)
	}
	if err := saved.restore(pause, read.levels...); err != nil {
		return err
	}
	*s = *read
	return nil
}
