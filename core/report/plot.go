package report

import (
	"math"
	"slices"
)

// Plot describes a chart without drawing it.
type Plot struct {
	Title  string
	X, Y   Axis
	Right  Axis // a second vertical axis, on screen only, for the series that ask for it
	Series []Series
	Guides []Guide // level lines, such as the paper's 90%
	Marks  []Guide // upright lines, such as a change of ρ
}

// Axis spans Min to Max, or fits the data when the two are equal.
type Axis struct {
	Label    string
	Min, Max float64
	Log      bool
	Percent  bool // its values are fractions, shown as percentages
}

// Style says how a Series is drawn.
type Style int

// The styles. Lines differ in pattern as well as in colour, so that colour alone carries nothing.
const (
	Line Style = iota
	Dashed
	Dotted
	Ghost  // a faint line in the background
	Points // unconnected, each with its label if Labels is set
)

// Series is one curve or cloud of points.
type Series struct {
	Name      string
	Style     Style
	Color     int // a place in the palette
	X, Y      []float64
	Low, High []float64 // a band around Y, if set
	Labels    []string
	Right     bool // it is read on the plot's Right axis
}

// Guide is a labelled straight line across a plot.
type Guide struct {
	At    float64
	Label string
}

// Palette holds the Okabe-Ito colours as 0xRRGGBB, in the order that series take them.
var Palette = [...]uint32{0x0072B2, 0xD55E00, 0x009E73, 0xCC79A7, 0xE69F00, 0x56B4E9, 0x6B7280, 0xB8A900}

// Only returns the plot with just the named series. With no names it keeps them all.
func (p Plot) Only(names ...string) Plot {
	if len(names) > 0 {
		p.Series = slices.DeleteFunc(slices.Clone(p.Series), func(s Series) bool { return !slices.Contains(names, s.Name) })
	}
	return p
}

// Sheet returns the plot's numbers, one row for each point.
func (p Plot) Sheet() Sheet {
	sheet := Sheet{Columns: []string{"series", p.X.Label, p.Y.Label, "low", "high", "label"}}
	for _, s := range p.Series {
		for i := range s.X {
			low, high, label := math.NaN(), math.NaN(), ""
			if s.Low != nil {
				low, high = s.Low[i], s.High[i]
			}
			if s.Labels != nil {
				label = s.Labels[i]
			}
			sheet.Rows = append(sheet.Rows, []Cell{Text(s.Name), Number(s.X[i]), Number(s.Y[i]), Number(low), Number(high), Text(label)})
		}
	}
	return sheet
}
