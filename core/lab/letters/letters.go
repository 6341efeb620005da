// Package letters is the Letters lab: ART 1 learning small pictures, after the alphabet of Carpenter
// and Grossberg (1987).
//
// A run shows a set of pictures for some passes. Drawings can be slipped in anywhere, and a race
// against competitive learning can follow. All of that is in the settings, so a run has no edits.
package letters

import (
	"github.com/resonance/resonance/core/lab"
	"github.com/resonance/resonance/core/param"
)

// Lab is the Letters lab.
var Lab = &lab.Lab{
	Name:      "letters",
	Title:     "Letters",
	About:     "ART 1 sorts small pictures: each is held against what a category expects, and joins it or moves on.",
	Round:     "picture",
	Settings:  settings,
	View:      display,
	Arguments: []string{File.Name},
	Exports: []lab.Export{
		{Name: "pictures", Label: "The pictures, with your drawings", Extension: "txt", Write: exportPictures},
		{Name: "templates", Label: "Each category's template", Extension: "txt", Write: exportTemplates},
	},
	Prepare:   prepare,
	New:       func(seed uint64, v param.Values) (lab.Model, error) { return New(seed, v) },
	Summarize: summarize,
}

func exportPictures(model lab.Model) ([]byte, error) {
	m := model.(*Model)
	var pixels [][]float64
	for _, p := range m.course.Pictures {
		if !p.Newcomer {
			pixels = append(pixels, p.Pixels)
		}
	}
	return []byte(m.course.Size.Write(pixels...)), nil
}

func exportTemplates(model lab.Model) ([]byte, error) {
	m := model.(*Model)
	var pixels [][]float64
	for j := range m.Categories() {
		pixels = append(pixels, m.Template(j))
	}
	return []byte(m.course.Size.Write(pixels...)), nil
}
