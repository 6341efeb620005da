package art

// column is one number for each node, and a cap on it, spread over a word.
type column struct {
	blocks []block
	cap    uint64
}

// pass is one job for the kernel. For each block of sums, and each node in it:
//
//	sum  = Σ min(column, cap)
//	term = sum × gain / 65536 + 1, if there are gains
//	peak = the highest sum in the node's lane, if there are not
//
// Block b of a column or of the gains is at offset + b × stride.
type pass struct {
	columns        []column
	offset, stride int
	sums           []block
	gains, terms   []block
	peaks          *block
}

// portableKernel is the kernel in plain Go, four nodes to a word.
func portableKernel(p *pass) {
	var peak0, peak1, peak2, peak3 uint64
	columns, sums, at := p.columns, p.sums, p.offset
	for b := range sums {
		var sum0, sum1, sum2, sum3 uint64
		for i := range columns {
			w, limit := &columns[i].blocks[at], columns[i].cap
			if limit == uncapped {
				sum0, sum1, sum2, sum3 = sum0+w[0], sum1+w[1], sum2+w[2], sum3+w[3]
				continue
			}
			sum0 += laneMin(w[0], limit)
			sum1 += laneMin(w[1], limit)
			sum2 += laneMin(w[2], limit)
			sum3 += laneMin(w[3], limit)
		}
		sum := &sums[b]
		sum[0], sum[1], sum[2], sum[3] = sum0, sum1, sum2, sum3
		if p.gains != nil {
			gain, term := &p.gains[at], &p.terms[b]
			term[0], term[1] = laneScale(sum0, gain[0]), laneScale(sum1, gain[1])
			term[2], term[3] = laneScale(sum2, gain[2]), laneScale(sum3, gain[3])
		} else {
			peak0, peak1, peak2, peak3 = laneMax(sum0, peak0), laneMax(sum1, peak1), laneMax(sum2, peak2), laneMax(sum3, peak3)
		}
		at += p.stride
	}
	if p.gains == nil {
		*p.peaks = block{peak0, peak1, peak2, peak3}
	}
}
