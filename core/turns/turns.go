// Package turns lets long work take turns with a screen, where the two share one thread.
//
// The work is written as plain loops that take a [Pause], and call it every millisecond or so. A
// [Task] runs such work from one pause to the next. A caller who can wait passes nil.
package turns

import "runtime"

// Pause returns once it is the work's turn again. No lock may be held across it.
type Pause func()

// Here pauses, unless p is nil.
func (p Pause) Here() {
	if p != nil {
		p()
	}
}

// Every pauses once in so many rounds of a loop.
func (p Pause) Every(rounds, round int) {
	if p != nil && (round+1)%rounds == 0 {
		p()
	}
}

// Task is work that runs only while its caller waits in Step, so the two may share anything.
type Task struct {
	resume chan struct{}
	paused chan outcome
	over   bool
}

type outcome struct {
	done  bool
	panic any
}

// New returns a task that has not begun. One that is given up must be stopped.
func New(work func(Pause)) *Task {
	t := &Task{resume: make(chan struct{}), paused: make(chan outcome, 1)}
	go func() {
		defer func() { t.paused <- outcome{done: true, panic: recover()} }()
		t.awaitTurn()
		work(func() {
			t.paused <- outcome{}
			t.awaitTurn()
		})
	}()
	return t
}

func (t *Task) awaitTurn() {
	if _, wanted := <-t.resume; !wanted {
		runtime.Goexit()
	}
}

// Step runs the work up to its next pause, and reports whether more is left. If the work panics, so does Step.
func (t *Task) Step() bool {
	if t.over {
		return false
	}
	t.resume <- struct{}{}
	last := <-t.paused
	t.over = last.done
	if last.panic != nil {
		panic(last.panic)
	}
	return !t.over
}

// Stop ends the work where it has paused. Only its deferred calls still run.
func (t *Task) Stop() {
	if !t.over {
		t.over = true
		close(t.resume)
		<-t.paused
	}
}
