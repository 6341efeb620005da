package ui

// ShapeKind says how a Shape is drawn.
type ShapeKind int

// The kinds of shape.
const (
	BoxShape     ShapeKind = iota // Rect with corners of Radius; only its outline if Width is set
	LineShape                     // the points, joined by a line of Width
	PolygonShape                  // the points, as a convex polygon
	StripShape                    // the points, as pairs across a band
	TextShape                     // Text, filling Rect
	PictureShape                  // Picture, stretched over Rect
)

// Shape is one thing to draw.
type Shape struct {
	Kind          ShapeKind
	Rect, Clip    Rect
	Radius, Width float64
	Color         Color
	From, To      int // its part of Drawing.Points

	Text      string
	Size      float64
	Bold      bool
	Foreign   bool // the built-in fonts lack some of its characters
	Shortened bool // it did not fit, and ends in an ellipsis

	Picture *Picture
	Version int
}

// Drawing is all that one pass drew, back to front.
type Drawing struct {
	Size   Point
	Scale  float64 // device pixels to one of ours
	Shapes []Shape
	Points []Point
}
