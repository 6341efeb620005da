package minefield

// Rechart lets the sonars see the mines of a field that came from a decoder, which fills in only
// the exported parts.
func (f *Field) Rechart() {
	f.chart.clear(f.Config.Size)
	for _, mine := range f.Mines {
		f.chart.flip(mine)
	}
}
