package experiment_test

import (
	"reflect"
	"testing"

	"github.com/resonance/resonance/core/experiment"
	"github.com/resonance/resonance/core/lab/labtest"
)

// fickleCrew answers late and out of order, and drops every third run. It stops working after some runs.
type fickleCrew struct {
	t          *testing.T
	sent, most int
}

func (c *fickleCrew) Size() int { return min(2, max(0, c.most-c.sent)) }

func (c *fickleCrew) Send(order experiment.Order) experiment.Errand {
	c.sent++
	news := make([]experiment.News, c.sent%4)
	if c.sent%3 == 0 {
		news = append(news, experiment.News{Dropped: true})
	}
	new(experiment.Hand).Perform(c.t.Context(), order, func() bool { return false }, func(n experiment.News) { news = append(news, n) })
	return func() experiment.News {
		next := news[0]
		news = news[1:]
		return next
	}
}

func TestACrewGivesWhatOneThreadDoesEvenIfItGivesUp(t *testing.T) {
	begin := func() *experiment.Experiment {
		variants, err := experiment.Default(labtest.Lab).Sweep("stride", []string{"1", "2", "3"}, nil)
		if err != nil {
			t.Fatal(err)
		}
		e, _ := experiment.New(variants, 5)
		return e
	}
	always := func() bool { return true }
	want := begin()
	if _, err := want.Advance(always); err != nil {
		t.Fatal(err)
	}
	for _, most := range []int{12, 1000} {
		got := begin()
		crew := &fickleCrew{t: t, most: most}
		for done := false; !done; {
			if crew.Size() > 0 {
				done, _ = got.Delegate(crew)
			} else {
				done, _ = got.Advance(always)
			}
		}
		for variant := range 3 {
			if !reflect.DeepEqual(got.Report(variant), want.Report(variant)) {
				t.Errorf("after %d runs, variant %d: got %v, want %v", crew.sent, variant, got.Report(variant), want.Report(variant))
			}
		}
	}
}
