package summary

import (
	"math/bits"
	"slices"

	"github.com/resonance/resonance/core/rules"
)

// draft is a rule in the making.
type draft struct {
	bounds []*bound
	choice int
	// trimmed is the specificity of the bounds that trimming took off, by which the rule keeps its rank.
	trimmed float64
}

func (d draft) with(i int, b *bound) draft {
	return draft{bounds: slices.Insert(slices.Clip(d.bounds), i, b), choice: d.choice}
}

func (d draft) without(i int) draft {
	return draft{bounds: slices.Delete(slices.Clone(d.bounds), i, i+1), choice: d.choice}
}

func (d draft) admits(b *bound) bool { return !slices.ContainsFunc(d.bounds, b.clashes) }

// length counts what there is to read: the conclusion, each bound and each further word.
func (d draft) length() int {
	n := 1
	for _, b := range d.bounds {
		n += max(1, len(b.Words))
	}
	return n
}

func (d draft) specificity() (sum float64) {
	for _, b := range d.bounds {
		sum += b.specificity
	}
	return sum
}

// priority orders the rules that hold: by specificity, and then by their place in the list.
func (d draft) priority(place int) float64 {
	return d.specificity() + d.trimmed - float64(1e-9*float64(place))
}

// covers calls visit for each case of a set in which the rule holds.
func (d draft) covers(among set, visit func(i int)) {
	for w, word := range among {
		for _, b := range d.bounds {
			word &= b.holds[w]
		}
		for ; word != 0; word &= word - 1 {
			visit(64*w + bits.TrailingZeros64(word))
		}
	}
}

func (d draft) rule(output int) Rule {
	r := Rule{Choice: d.choice}
	r.Then = []rules.Condition{{Attribute: output, Words: []int{d.choice}}}
	r.Q = 1
	for _, b := range d.bounds {
		i := slices.IndexFunc(r.If, func(c rules.Condition) bool { return c.Attribute == b.Attribute })
		if i < 0 {
			r.If = append(r.If, b.Condition)
			continue
		}
		r.If[i].Low = max(r.If[i].Low, b.Low)
		r.If[i].High = min(r.If[i].High, b.High)
	}
	slices.SortFunc(r.If, func(a, b rules.Condition) int { return a.Attribute - b.Attribute })
	return r
}

// vacancy is one place in the list of rules, with what all the others make of each case.
type vacancy struct {
	place    int
	merit    []float64 // of the choice that they make
	priority []float64 // of the one that speaks
}

func newVacancy(cases []Case, list []draft, place int) *vacancy {
	v := &vacancy{place: place, merit: make([]float64, len(cases)), priority: make([]float64, len(cases))}
	all := newSet(len(cases))
	for i := range cases {
		all.add(i)
		v.merit[i] = cases[i].Otherwise
		v.priority[i] = -1
	}
	for other, d := range list {
		if other == place {
			continue
		}
		priority := d.priority(other)
		d.covers(all, func(i int) {
			if priority > v.priority[i] {
				v.priority[i] = priority
				v.merit[i] = cases[i].merit(d.choice)
			}
		})
	}
	return v
}

// judge weighs drafts of one choice for a vacancy.
type judge struct {
	*vacancy
	change  []float64 // in each case's merit, were the choice made there
	matters set       // the cases in which that is not 0
	price   float64   // of each part of a rule
}

// To be worth reading, each part of a rule must add so much merit for each case, and so much in all.
const (
	pricePerCase = 0.0005
	leastPrice   = 0.4
)

func newJudge(cases []Case, v *vacancy, choice int) *judge {
	j := &judge{vacancy: v, change: make([]float64, len(cases)), matters: newSet(len(cases))}
	j.price = max(pricePerCase*float64(len(cases)), leastPrice)
	for i := range cases {
		j.change[i] = cases[i].merit(choice) - v.merit[i]
		if j.change[i] != 0 {
			j.matters.add(i)
		}
	}
	return j
}

// gain returns how much merit the rule would add to the summary, less its price.
func (j *judge) gain(d draft) float64 {
	sum := -float64(j.price * float64(d.length()))
	priority := d.priority(j.place)
	d.covers(j.matters, func(i int) {
		if priority > j.priority[i] {
			sum += j.change[i]
		}
	})
	return sum
}

// promise judges a rule that may still get more conditions. Those can shed some of the cases that
// it gets wrong, so these count only in part, and will make it more specific.
func (j *judge) promise(d draft) float64 {
	var good, harm float64
	d.covers(j.matters, func(i int) {
		if change := j.change[i]; change > 0 {
			good += change
		} else {
			harm -= change
		}
	})
	return good * good / (good + float64(harm*float64(len(d.bounds))/MostConditions) + j.price)
}
