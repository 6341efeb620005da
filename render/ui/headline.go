package ui

// Headline cuts a card's chief figure off the right of its header. It takes at least the given
// width, so that what is beside it stays put while the figure changes.
func (f *Frame) Headline(header *Rect, figure string, least float64) {
	header.CutRight(max(f.Text(*header, figure, Large.In(f.Theme.Accent).Right()).W, least) + Gap)
}
