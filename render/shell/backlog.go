package shell

import (
	"slices"
	"time"

	"github.com/resonance/resonance/core/turns"
)

// backlog is long work that takes turns with the screen. It is done in the order in which it was
// asked for, and what is short is done within the frame.
type backlog struct {
	notice *notice
	// conclude calls a job's last part as a deed of the user's.
	conclude func(finish func() error)

	jobs []*job
}

type job struct {
	title     string // as in "Opening iris.csv"
	task      *turns.Task
	finish    func() error // what the task has returned
	askedAt   float64
	announced bool
}

func (j *job) message() string { return j.title + "…" }

func (b *backlog) busy() bool { return len(b.jobs) > 0 }

// add takes work, which returns what is to be done with its result. Only that may touch the screen.
func (b *backlog) add(title string, work func(turns.Pause) (finish func() error)) {
	j := &job{title: title, askedAt: b.notice.frame.Now}
	j.task = turns.New(func(pause turns.Pause) { j.finish = work(pause) })
	b.jobs = append(b.jobs, j)
	b.notice.frame.Again()
}

// try is add for work that is usually short. If it is, and nothing is ahead of it, it is finished
// at once. Else it takes the place of any job with the same title, as when a slider moves on.
func (b *backlog) try(title string, work func(turns.Pause) (finish func() error)) error {
	const fewTurns = 16
	if i := slices.IndexFunc(b.jobs, func(j *job) bool { return j.title == title }); i >= 0 {
		b.remove(b.jobs[i])
	}
	b.add(title, work)
	if len(b.jobs) > 1 {
		return nil
	}
	j := b.jobs[0]
	for range fewTurns {
		if !j.task.Step() {
			b.remove(j)
			return j.finish()
		}
	}
	return nil
}

func (b *backlog) remove(j *job) {
	j.task.Stop()
	b.jobs = slices.DeleteFunc(b.jobs, func(other *job) bool { return other == j })
	if b.notice.Message() == j.message() {
		b.notice.dismissNotice()
	}
}

// work goes on until the deadline, and for one turn at least.
func (b *backlog) work(deadline time.Time) {
	for b.busy() {
		j := b.jobs[0]
		if !j.task.Step() {
			b.remove(j)
			if j.finish != nil { // else the work has panicked
				b.conclude(j.finish)
			}
		}
		if time.Now().After(deadline) {
			b.announce()
			return
		}
	}
}

// announce names the job in hand once it has taken long enough to be noticed.
func (b *backlog) announce() {
	const seconds = 0.3
	if !b.busy() {
		return
	}
	j := b.jobs[0]
	if !j.announced && b.notice.frame.Now-j.askedAt > seconds {
		j.announced = true
		b.notice.Hold(j.message(), "Cancel", func() { b.remove(j) })
	}
}
