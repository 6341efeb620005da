package dataset

import (
	"fmt"
	"math"
	"strconv"
	"strings"
)

// boundBy gives each feature the range of some rows of the table, unless the settings give another.
func (s builder) boundBy(rows []int32) error {
	for i := range s.Features {
		f := &s.Features[i]
		if f.Word != "" || s.Flat() || !s.request.scale {
			f.Low = 0
			f.High = 1
		} else {
			f.Low, f.High = rangeOf(s.Table.Columns[f.Column].Numbers, rows)
			s.pauseAfter(i, len(rows))
		}
	}
	for item := range strings.SplitSeq(s.request.bounds, ",") {
		if strings.TrimSpace(item) == "" || !s.request.scale {
			continue
		}
		if err := s.bound(item); err != nil {
			return fault(Bounds, err)
		}
	}
	return nil
}

func rangeOf(numbers []float64, rows []int32) (low, high float64) {
	low = math.Inf(1)
	high = math.Inf(-1)
	for _, row := range rows {
		x := numbers[row]
		if x < low { // unlike min, this passes over NaN
			low = x
		}
		if x > high {
			high = x
		}
	}
	if low > high {
		return 0, 0
	}
	return low, high
}

// bound takes one item of the bounds setting: "height=1.4:2.1", or "0:16" for every column.
func (s builder) bound(item string) (err error) {
	column := None
	span := item
	if name, rest, named := strings.Cut(item, "="); named {
		column, err = roleFinder{s.Set}.column(name)
		if err != nil {
			return err
		}
		span = rest
	}
	from, to, _ := strings.Cut(span, ":")
	low, errLow := strconv.ParseFloat(strings.TrimSpace(from), 64)
	high, errHigh := strconv.ParseFloat(strings.TrimSpace(to), 64)
	if errLow != nil || errHigh != nil || !(low < high) || math.IsInf(low, 0) || math.IsInf(high, 0) {
		return fmt.Errorf("each must read COLUMN=LOW:HIGH, with LOW below HIGH, not %.40q", strings.TrimSpace(item))
	}
	for i := range s.Features {
		if f := &s.Features[i]; f.Word == "" && (column == None || column == f.Column) {
			f.Low = low
			f.High = high
		}
	}
	return nil
}
