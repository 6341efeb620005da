package dataset

import (
	"fmt"
	"sync"

	"github.com/resonance/resonance/core/art"
	"github.com/resonance/resonance/core/param"
	"github.com/resonance/resonance/core/turns"
)

// InVATOrder reports whether the settings present the rows in VAT order.
func InVATOrder(v param.Values) bool {
	return v.Text(Model) == DualVigilance && v.Text(Order) == "vat"
}

// vatOrder is the VAT order of a set's learnable rows, as far as any of its runs has come.
type vatOrder struct {
	sync.Mutex
	vat *art.VAT
}

func (o *vatOrder) at(n int) int {
	o.Lock()
	defer o.Unlock()
	return o.vat.At(n)
}

func (o *vatOrder) seekStart() (more bool) {
	o.Lock()
	defer o.Unlock()
	return o.vat.SeekStart()
}

// findVATStart does ahead the long search for the first row.
func (s *Set) findVATStart(pause turns.Pause) {
	order, err := s.vatOrder()
	for err == nil && order.seekStart() {
		pause.Here()
	}
}

// VATCourse presents the learnable rows so that each is the nearest to those before it.
func (s *Set) VATCourse(v param.Values) (Course, error) {
	order, err := s.vatOrder()
	return Course{Order: s.Learnable, Epochs: v.Whole(Epochs), vat: order}, err
}

func (s *Set) beginVATOrder() (*vatOrder, error) {
	if limit := art.VATLimit(len(s.Features)); len(s.Learnable) > limit {
		return nil, fmt.Errorf("VAT order compares every pair of rows, so it takes at most %d rows of %s, and there are %d; set order to file",
			limit, Count(len(s.Features), "feature"), len(s.Learnable))
	}
	means := s.Means(s.Learnable)
	rows := make([][]float64, len(s.Learnable))
	for i, row := range s.Learnable {
		rows[i] = means.Fill(nil, s.Train.Row(int(row)))
	}
	vat, err := art.NewVAT(rows)
	return &vatOrder{vat: vat}, err
}
