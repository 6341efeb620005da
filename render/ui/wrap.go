package ui

import "slices"

// adapting returns an element that is built anew for the width that it gets. It asks for the same
// width as its widest form, and grows as that does.
func adapting(widest Element, build func(f *Frame, width float64) Element) Element {
	var built memo[Element]
	formAt := func(f *Frame, width float64) Element {
		if built.renew(f, width) {
			built.answer = build(f, width)
		}
		return built.answer
	}
	adapted := widest.DrawnBy(func(f *Frame, r Rect) { formAt(f, r.W).drawIn(f, r) })
	adapted.height = func(f *Frame, width float64) float64 { return formAt(f, width).Height(f, width) }
	adapted.leastWidth = 0
	return adapted
}

// Wrap sets elements side by side, and starts a new line whenever one is full.
func Wrap(elements ...Element) Element {
	elements = present(elements)
	return adapting(Columns(elements...), func(f *Frame, width float64) Element {
		var lines []Element
		first := 0
		used := 0.0
		for i, wanted := range widths(f, elements) {
			if i > first && used+wanted > width+0.01 {
				lines = append(lines, Columns(elements[first:i]...))
				first = i
				used = 0
			}
			used += wanted + Gap
		}
		return SpacedRows(Tight, append(lines, Columns(elements[first:]...))...)
	})
}

// FirstFit is the first of the forms whose width there is room for, or else the last. A form may be nothing.
func FirstFit(widest Element, narrower ...Element) Element {
	return adapting(widest, func(f *Frame, width float64) Element {
		chosen := widest
		for _, form := range narrower {
			if chosen.Width(f) > width+0.01 {
				chosen = form
			}
		}
		return chosen
	})
}

// ByShape is the wide form, unless its place is nearly as tall as it is wide, and has room for the tall one.
func ByShape(wide, tall Element) Element {
	return wide.DrawnBy(func(f *Frame, r Rect) {
		if r.H > 0.8*r.W && tall.Height(f, r.W) <= r.H {
			tall.drawIn(f, r)
		} else {
			wide.drawIn(f, r)
		}
	})
}

// Tiles sets elements in rows of equal columns, as many as can each have the given width.
func Tiles(leastWidth float64, tiles ...Element) Element {
	tiles = present(tiles)
	return adapting(Columns(tiles...).Wider(1), func(_ *Frame, width float64) Element {
		across := min(max(1, int((width+Margin)/(leastWidth+Margin))), len(tiles))
		var rows []Element
		for members := range slices.Chunk(tiles, across) {
			row := slices.Repeat([]Element{Spring()}, across)
			for i, tile := range members {
				row[i] = tile.Wide(0).Wider(1)
			}
			rows = append(rows, SpacedColumns(Margin, row...))
		}
		return SpacedRows(Gutter, rows...)
	})
}

// Table lines cells up in columns, each as wide as its widest cell. A row of one cell spans them all.
func Table(rows ...[]Element) Element {
	var cells [][]Element // by column
	for _, row := range rows {
		for i, cell := range row {
			if i == len(cells) {
				cells = append(cells, nil)
			}
			if len(row) > 1 {
				cells[i] = append(cells[i], cell)
			}
		}
	}
	columns := make([]Element, len(cells))
	for i := range cells {
		columns[i] = Rows(append(cells[i], blank(0, 0, func(*Frame, Rect) {}))...)
		for _, cell := range cells[i] {
			columns[i] = columns[i].MinWidth(cell.leastWidth)
		}
	}
	return adapting(Columns(columns...), func(f *Frame, width float64) Element {
		sizes := columnWidths(f, columns, width, Gap)
		lines := make([]Element, len(rows))
		for i, row := range rows {
			lines[i] = tableRow(row, sizes)
		}
		return SpacedRows(Tight/2, lines...)
	})
}

func tableRow(cells []Element, widths []float64) Element {
	if len(cells) == 1 {
		return cells[0]
	}
	return group(cells, NewElement(
		func(*Frame) float64 { return span(widths, Gap) },
		func(f *Frame, _ float64) float64 { return tallest(f, cells, widths) },
		func(f *Frame, r Rect) { drawAcross(f, r, cells, widths, Gap) },
	))
}
