package ui

// Element is a piece of a screen that can be measured before it is placed. The zero Element is
// nothing: it takes no room, and no gap is left for it.
type Element struct {
	width  func(f *Frame) float64                // what it would like; text wraps if it gets less
	height func(f *Frame, width float64) float64 // the least that it needs at a width
	draw   func(f *Frame, r Rect)

	wider, taller float64 // its shares of any spare room
	rigid         bool    // it cannot wrap, so it gives way only once its neighbours have nothing left to give
	leastWidth    float64 // what it keeps, however small its share
}

// NewElement returns an element of one's own, from how it is measured and drawn.
func NewElement(width func(f *Frame) float64, height func(f *Frame, width float64) float64, draw func(f *Frame, r Rect)) Element {
	return Element{width: width, height: height, draw: draw}
}

// blank returns an element whose size does not depend on its content.
func blank(width, height float64, draw func(f *Frame, r Rect)) Element {
	return NewElement(
		func(*Frame) float64 { return width },
		func(*Frame, float64) float64 { return height },
		draw,
	)
}

// Canvas is a picture that takes all the room that it can get.
func Canvas(draw func(f *Frame, r Rect)) Element {
	return blank(0, SmallPicture, draw).Wider(1).Taller(1)
}

// Icon is a picture of a fixed size, in the middle of its place.
func Icon(width, height float64, draw func(f *Frame, r Rect)) Element {
	return blank(width, height, func(f *Frame, r Rect) {
		draw(f, r.Center().Around(width, height))
	})
}

// Spring takes the spare width of Columns, and so pushes what follows it to the right.
func Spring() Element { return blank(0, 0, func(*Frame, Rect) {}).Wider(1) }

// If returns the element if the condition holds, and otherwise nothing.
func If(condition bool, e Element) Element {
	if condition {
		return e
	}
	return Element{}
}

// Empty reports whether the element is nothing.
func (e Element) Empty() bool { return e.draw == nil }

// Width returns the width that the element would like.
func (e Element) Width(f *Frame) float64 {
	if e.Empty() {
		return 0
	}
	return greater(e.width(f), e.leastWidth)
}

// Height returns the least height that the element needs at a width.
func (e Element) Height(f *Frame, width float64) float64 {
	if e.Empty() {
		return 0
	}
	return e.height(f, width)
}

// Place draws an element in r, and returns the height that it took. That is more than r's if it
// needs more.
func (f *Frame) Place(r Rect, e Element) float64 {
	r.H = max(r.H, e.Height(f, r.W))
	e.drawIn(f, r)
	return r.H
}

// Put draws an element at the top of r, and cuts the height that it needs off r.
func (f *Frame) Put(r *Rect, e Element) {
	e.drawIn(f, r.CutTop(e.Height(f, r.W)))
}

func (e Element) drawIn(f *Frame, r Rect) {
	if !e.Empty() {
		e.draw(f, r)
	}
}

// memo keeps a measure's last answer. Each container asks its members again when it is drawn,
// and mostly at the same width, so without this the work would grow with the square of the depth.
type memo[Answer any] struct {
	known  bool
	pass   int
	width  float64
	answer Answer
}

// renew reports whether the caller must work the answer out anew for this pass and width.
func (m *memo[Answer]) renew(f *Frame, width float64) bool {
	stale := !m.known || m.pass != f.Passes || m.width != width
	m.known = true
	m.pass = f.Passes
	m.width = width
	return stale
}
