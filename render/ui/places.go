package ui

// These cut the place of a card off a rectangle, and the gutter after it.

// CardTop is CutTop for a card.
func (r *Rect) CardTop(h float64) Rect { return r.CutTop(h + Gutter).Tall(h) }

// CardBottom is CutBottom for a card.
func (r *Rect) CardBottom(h float64) Rect {
	defer r.CutBottom(Gutter)
	return r.CutBottom(h)
}

// CardLeft is CutLeft for a card.
func (r *Rect) CardLeft(w float64) Rect {
	defer r.CutLeft(Gutter)
	return r.CutLeft(w)
}

// CardRight is CutRight for a card.
func (r *Rect) CardRight(w float64) Rect {
	defer r.CutRight(Gutter)
	return r.CutRight(w)
}

// Stacked is CardTop for a narrow window, where cards lie closer.
func (r *Rect) Stacked(h float64) Rect { return r.CutTop(h + Gap).Tall(h) }
