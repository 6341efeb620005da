package ui

// ButtonIn puts a button next in a row of controls, as wide as its label needs.
func (f *Frame) ButtonIn(flow *Flow, c Control) bool {
	return f.Button(flow.Next(f.ButtonWidth(c.Label)), c)
}

// MenuIn is ButtonIn for a button that drops a menu of n items. It returns the one that was picked.
func (f *Frame) MenuIn(flow *Flow, c Control, n int, item func(i int) Item) (int, bool) {
	r := flow.Next(f.ButtonWidth(c.Label))
	return f.Menu(r, c.ID, f.Button(r, c), func() (items []Item) {
		for i := range n {
			items = append(items, item(i))
		}
		return items
	})
}
