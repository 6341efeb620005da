// Package experiment plays several variants of a lab on several seeds each, and compares them.
//
// A sweep has one variant for each value of a setting, and a race has any two. An [Experiment] can
// be advanced in short slices on one thread, handed to a [Crew], or played on many goroutines. Each
// way the results are the same, and they can be read as they arrive.
//
// Only the runs under way hold a model. Of a finished run, just its report is kept. A [Race] differs
// in that it has no goal of its own: its rival follows a run that the caller is playing.
package experiment

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/resonance/resonance/core/lab"
	"github.com/resonance/resonance/core/report"
)

// The limits of an experiment.
const (
	MostVariants = 100
	MostRuns     = 10000 // of all variants together
)

// Experiment is a grid of runs: each variant on each seed. To cancel one, stop advancing it, or end
// the context given to Play; what has arrived stays readable.
type Experiment struct {
	variants []Variant

	mu       sync.Mutex
	reports  []report.Report // run i is variant i%len(variants), so that all variants fill evenly
	playing  map[int]*Job
	finished int

	current      *Job // the run that Advance is in the middle of
	currentIndex int
	away         map[int]*sent
}

// New returns an experiment that has not begun. The variants must be of one lab.
func New(variants []Variant, seeds int) (*Experiment, error) {
	switch {
	case len(variants) < 1 || len(variants) > MostVariants:
		return nil, fmt.Errorf("an experiment takes 1 to %d variants, not %d", MostVariants, len(variants))
	case seeds < 1 || seeds > MostRuns/len(variants):
		return nil, fmt.Errorf("an experiment takes 1 to %d runs in all, not %d of each of %d variants", MostRuns, seeds, len(variants))
	}
	for _, v := range variants {
		if v.Run.Lab != variants[0].Run.Lab {
			return nil, errors.New("the variants of an experiment must be of one lab")
		}
	}
	e := &Experiment{
		variants: variants,
		reports:  make([]report.Report, len(variants)*seeds),
		playing:  map[int]*Job{},
		away:     map[int]*sent{},
	}
	return e, nil
}

// Variants lists what is being compared.
func (e *Experiment) Variants() []Variant { return e.variants }

// Advance plays the runs one after another for as long as more, which is asked before every step,
// returns true. It reports whether all are done. An experiment is advanced or played, never both.
func (e *Experiment) Advance(more func() bool) (done bool, err error) {
	for e.finished < len(e.reports) {
		if e.current == nil {
			if !more() {
				return false, nil
			}
			clear(e.away) // a crew has given up
			e.currentIndex = slices.Index(e.reports, nil)
			e.current, err = e.start(e.currentIndex)
			if err != nil {
				return false, err
			}
		}
		if !e.current.Advance(more) {
			return false, nil
		}
		if err := e.current.session.Outgrown(); err != nil {
			return false, err
		}
		e.finish(e.currentIndex, e.current.session.Model().Report())
		e.current = nil
	}
	return true, nil
}

// Play does all the runs, as many at once as there are workers.
func (e *Experiment) Play(ctx context.Context, workers int) error {
	group, alive := errgroup.WithContext(ctx)
	group.SetLimit(max(1, workers))
	for i := 0; i < len(e.reports) && alive.Err() == nil; i++ {
		group.Go(func() error {
			job, err := e.start(i)
			if err != nil {
				return err
			}
			if err := job.Play(alive); err != nil {
				return err
			}
			e.finish(i, job.session.Model().Report())
			return nil
		})
	}
	if err := group.Wait(); err != nil {
		return err
	}
	return context.Cause(ctx)
}

// Finished counts the runs that are done, and all of them. The results change when the count does.
func (e *Experiment) Finished() (done, all int) {
	e.mu.Lock()
	defer e.mu.Unlock()
	return e.finished, len(e.reports)
}

// Progress returns the part of the work that is done, from 0 to 1.
func (e *Experiment) Progress() float64 {
	e.mu.Lock()
	defer e.mu.Unlock()
	done := float64(e.finished)
	for _, job := range e.playing {
		done += job.Progress()
	}
	for _, run := range e.away {
		done += run.news.Progress
	}
	return done / float64(len(e.reports))
}

// variantOf returns the variant of run i, with that run's seed.
func (e *Experiment) variantOf(i int) Variant {
	v := e.variants[i%len(e.variants)]
	v.Run.Seed += uint64(i / len(e.variants))
	return v
}

func (e *Experiment) blame(i int, err error) error {
	if name := e.variantOf(i).Name; name != "" {
		return fmt.Errorf("%s: %w", name, err)
	}
	return err
}

func (e *Experiment) start(i int) (*Job, error) {
	v := e.variantOf(i)
	session, err := lab.Start(v.Run)
	if err != nil {
		return nil, e.blame(i, err)
	}
	job := NewJob(session, v.Goal)
	e.mu.Lock()
	defer e.mu.Unlock()
	e.playing[i] = job
	return job, nil
}

func (e *Experiment) finish(i int, result report.Report) {
	e.mu.Lock()
	defer e.mu.Unlock()
	delete(e.playing, i)
	e.reports[i] = result
	e.finished++
}
