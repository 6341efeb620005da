package ui

import "slices"

// Rows stacks elements from the top down, a Gap apart. Those that are Taller share the spare height.
func Rows(rows ...Element) Element { return SpacedRows(Gap, rows...) }

// SpacedRows is Rows with another gap.
func SpacedRows(gap float64, rows ...Element) Element {
	s := &stack{members: present(rows), gap: gap}
	return group(s.members, NewElement(s.width, s.height, s.draw))
}

// stack is the inside of Rows.
type stack struct {
	members []Element
	gap     float64
	heights memo[[]float64]
}

func (s *stack) width(f *Frame) (width float64) {
	for _, row := range s.members {
		width = greater(width, row.Width(f))
	}
	return width
}

func (s *stack) heightsAt(f *Frame, width float64) []float64 {
	if s.heights.renew(f, width) {
		s.heights.answer = each(s.members, func(row Element) float64 { return row.Height(f, width) })
	}
	return s.heights.answer
}

func (s *stack) height(f *Frame, width float64) float64 { return span(s.heightsAt(f, width), s.gap) }

func (s *stack) draw(f *Frame, r Rect) {
	sizes := slices.Clone(s.heightsAt(f, r.W))
	shares := each(s.members, func(row Element) float64 { return row.taller })
	grow(sizes, shares, r.H-s.gap*float64(len(s.members)-1))
	for i, row := range s.members {
		row.draw(f, r.CutTop(sizes[i]))
		r.CutTop(s.gap)
	}
}

// Columns sets elements side by side, a Gap apart. Those that are Wider share the spare width, and
// where there is too little, the widest of the others give way.
func Columns(columns ...Element) Element { return SpacedColumns(Gap, columns...) }

// SpacedColumns is Columns with another gap.
func SpacedColumns(gap float64, columns ...Element) Element {
	a := &abreast{members: present(columns), gap: gap}
	return group(a.members, NewElement(a.width, a.height, a.draw))
}

// abreast is the inside of Columns.
type abreast struct {
	members []Element
	gap     float64
	wanted  memo[float64]
	widths  memo[[]float64]
}

func (a *abreast) width(f *Frame) float64 {
	if a.wanted.renew(f, 0) {
		width := 0.0
		for _, column := range a.members {
			width += column.Width(f) + a.gap
		}
		a.wanted.answer = width - a.gap
	}
	return a.wanted.answer
}

func (a *abreast) widthsAt(f *Frame, width float64) []float64 {
	if a.widths.renew(f, width) {
		a.widths.answer = columnWidths(f, a.members, width, a.gap)
	}
	return a.widths.answer
}

func (a *abreast) height(f *Frame, width float64) float64 {
	return tallest(f, a.members, a.widthsAt(f, width))
}

func (a *abreast) draw(f *Frame, r Rect) { drawAcross(f, r, a.members, a.widthsAt(f, r.W), a.gap) }

func columnWidths(f *Frame, columns []Element, width, gap float64) []float64 {
	sizes := make([]float64, len(columns))
	shares := make([]float64, len(columns))
	for i, column := range columns {
		shares[i] = column.wider
		if column.wider > 0 {
			sizes[i] = column.leastWidth
		} else {
			sizes[i] = column.Width(f)
		}
	}
	room := greater(0, width-gap*float64(len(columns)-1))
	giveWay(columns, sizes, room)
	grow(sizes, shares, room)
	return sizes
}

// giveWay shrinks the columns that can wrap until all fit, and the rigid ones only if that is not enough.
func giveWay(columns []Element, sizes []float64, room float64) {
	if span(sizes, 0) <= room {
		return
	}
	supple := slices.Clone(sizes)
	left := room
	for i, column := range columns {
		if column.rigid {
			left -= sizes[i]
			supple[i] = 0
		}
	}
	if left < room/4 {
		shrink(sizes, room)
		return
	}
	shrink(supple, left)
	for i, column := range columns {
		if !column.rigid {
			sizes[i] = supple[i]
		}
	}
}

func tallest(f *Frame, columns []Element, widths []float64) (height float64) {
	for i, column := range columns {
		height = greater(height, column.Height(f, widths[i]))
	}
	return height
}

func drawAcross(f *Frame, r Rect, columns []Element, widths []float64, gap float64) {
	for i, column := range columns {
		column.drawIn(f, r.CutLeft(widths[i]))
		r.CutLeft(gap)
	}
}

// group makes a container grow in the directions in which its members do. Without members it is nothing.
func group(members []Element, container Element) Element {
	if len(members) == 0 {
		return Element{}
	}
	for _, member := range members {
		if member.wider > 0 {
			container.wider = 1
		}
		if member.taller > 0 {
			container.taller = 1
		}
	}
	return container
}

func present(elements []Element) []Element {
	if !slices.ContainsFunc(elements, Element.Empty) {
		return elements
	}
	return slices.DeleteFunc(slices.Clone(elements), Element.Empty)
}

func widths(f *Frame, elements []Element) []float64 {
	return each(elements, func(e Element) float64 { return e.Width(f) })
}

func each(elements []Element, measure func(Element) float64) []float64 {
	sizes := make([]float64, len(elements))
	for i, e := range elements {
		sizes[i] = measure(e)
	}
	return sizes
}
