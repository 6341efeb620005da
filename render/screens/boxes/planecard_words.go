package boxes

import (
	"cmp"

	"github.com/resonance/resonance/core/lab/dataset"
	"github.com/resonance/resonance/render/screens/boxes/look"
	"github.com/resonance/resonance/render/screens/boxes/plane"
	"github.com/resonance/resonance/render/ui"
)

func (c *PlaneCard) legend(f *ui.Frame) ui.Element {
	const most = 10
	set := c.bench.Data()
	if !c.bench.ByClass || set.Taught == 0 {
		return ui.Element{}
	}
	var signs []ui.Sign
	for class, name := range set.Classes[:min(set.Taught, most)] {
		mark := func(at ui.Point) { f.Marker(at, ui.Tight, class, f.Theme.Series(class)) }
		signs = append(signs, ui.NewSign(mark, look.Abridged(f, name, ui.TrackWidth, ui.Small)))
	}
	if set.Taught > most {
		signs = append(signs, ui.NewSign(func(ui.Point) {}, ui.Count(set.Taught-most)+" more"))
	}
	return ui.Legend(signs...)
}

// shapeCaptions says how to read the plane, under the models other than fuzzy ART.
var shapeCaptions = map[string]string{
	dataset.ART1:          "ART 1 sees each value only as 0 or 1, so it is meant for pictures: try Digits.",
	dataset.ART2A:         "A category is a direction from the origin, with the wedge that vigilance allows.",
	dataset.Hypersphere:   "A category is a circle, which moves and grows just enough to take a point in.",
	dataset.Ellipsoid:     "A category is an ellipse. Its second point fixes its direction for good.",
	dataset.Gaussian:      "A category is a bell, drawn at two deviations. It can move and shrink.",
	dataset.Bayesian:      "A category is a bell that can tilt, drawn at two deviations.",
	dataset.DualVigilance: "Small boxes that lie close together share a colour, and make one cluster.",
	dataset.Topo:          "Linked boxes make one cluster. A grey box is dropped unless more points come.",
	dataset.SMART:         "Each level of vigilance puts finer boxes within those of the level before.",
}

// caption says what the plane shows just now.
func (c *PlaneCard) caption() string {
	b := c.bench
	set := b.Data()
	features := ui.Count(len(set.Features))
	switch {
	case showsPictures(b):
		return galleryCaption(b.Categories())
	case set.Train.Len() == 0 && paintable(set):
		return "The sheet is blank. Click or drag on it to add points."
	case set.Train.Len() == 0:
		return "A model file holds categories, and no rows. Under Your table, give it rows to answer or to learn."
	case c.Caption != nil && c.Caption() != "":
		return c.Caption()
	case b.Categories().plain():
		return "Without complement coding a category is one corner, w, which can only move toward the origin."
	case c.drawing.scene.Full() || plane.Stride(set.Train) > 1:
		return "At most " + ui.Count(plane.MostPoints) + " rows and " + ui.Count(plane.MostShapes) + " categories are drawn. All are learned."
	case paintable(set):
		return cmp.Or(shapeCaptions[b.Settings().Text(dataset.Model)], b.Lab().About) + " Click or drag to add points."
	case len(set.Features) > 2 && b.ByClass && set.Outputs().To == 0:
		return "You see 2 of " + features + " features. For the tints, the others are taken as they tend to be at each place."
	case len(set.Features) > 2:
		return "You see 2 of " + features + " features, so categories that overlap here may lie far apart."
	}
	return b.Lab().About
}
