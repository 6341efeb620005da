package art

// probe is one value of an input, spread over a word, and the row of weights that it meets.
type probe struct {
	row   int
	value uint64
}

// pass is one job for the kernel. The rows hold, for each block of overlaps, stride blocks: the
// weights, and last the gains. For each node it works out
//
//	overlap = Σ min(weight, value)
//	term    = overlap × gain / 65536 + 1
type pass struct {
	probes          []probe
	rows            []block
	stride          int
	overlaps, terms []block
}

// portableKernel is the kernel in plain Go, four nodes to a word. It is written out word by word
// because in a browser each turn of a loop costs as much as the sums in it.
func portableKernel(p *pass) {
	probes, total := p.probes, uint64(0)
	for _, x := range probes {
		total += x.value
	}
	for b := range p.overlaps {
		rows := p.rows[b*p.stride:][:p.stride]
		s0, s1, s2, s3, s4, s5, s6, s7 := total, total, total, total, total, total, total, total
		for _, probe := range probes {
			w, x := &rows[probe.row], probe.value|topBits // min(w, x) = x − max(x − w, 0)
			s0, s1, s2, s3 = s0-laneExcess(x, w[0]), s1-laneExcess(x, w[1]), s2-laneExcess(x, w[2]), s3-laneExcess(x, w[3])
			s4, s5, s6, s7 = s4-laneExcess(x, w[4]), s5-laneExcess(x, w[5]), s6-laneExcess(x, w[6]), s7-laneExcess(x, w[7])
		}
		o, t, g := &p.overlaps[b], &p.terms[b], &rows[len(rows)-1]
		o[0], o[1], o[2], o[3], o[4], o[5], o[6], o[7] = s0, s1, s2, s3, s4, s5, s6, s7
		t[0], t[1], t[2], t[3] = laneScale(s0, g[0]), laneScale(s1, g[1]), laneScale(s2, g[2]), laneScale(s3, g[3])
		t[4], t[5], t[6], t[7] = laneScale(s4, g[4]), laneScale(s5, g[5]), laneScale(s6, g[6]), laneScale(s7, g[7])
	}
}
