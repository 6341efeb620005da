package mines

import (
	"fmt"
	"strconv"

	"github.com/resonance/resonance/core/experiment"
	"github.com/resonance/resonance/core/lab"
	"github.com/resonance/resonance/core/lab/mines"
	"github.com/resonance/resonance/core/report"
	"github.com/resonance/resonance/render/form"
	"github.com/resonance/resonance/render/stage"
	"github.com/resonance/resonance/render/ui"
)

// batch is an experiment that runs between frames.
type batch struct {
	*experiment.Experiment
	running bool
}

// start takes what experiment.New returns.
func (b *batch) start(e *experiment.Experiment, err error) error {
	if err == nil {
		*b = batch{Experiment: e, running: true}
	}
	return err
}

// work gives the experiment its turn, and reports whether it used any time.
func (b *batch) work(s *stage.Stage) (worked bool) {
	if b.running {
		b.running, worked = s.Conduct(b.Experiment)
	}
	return worked
}

// bench is the Experiments panel.
type bench struct {
	run
	batch    batch
	findings findings
}

func (b *bench) work() bool { return b.batch.work(b.Stage) }

func (b *bench) build(f *ui.Frame) ui.Element {
	controls := ui.Rows(
		ui.Header("Experiments"),
		ui.Wrap(
			form.Inline(b.Stage, mines.Seeds), form.Inline(b.Stage, mines.Length),
			form.Inline(b.Stage, mines.Swept), form.Inline(b.Stage, mines.SweptValues),
		),
		ui.Wrap(
			ui.Button(ui.Control{ID: "run-seeds", Label: "Run the seeds", Hint: "Run the present settings on several seeds, and plot the mean with its 95% band."}, b.runSeeds),
			ui.Button(ui.Control{ID: "run-sweep", Label: "Run the sweep", Hint: "Do that for each value of the swept setting."}, b.runSweep),
			ui.Button(ui.Control{ID: "run-figure-2", Label: "The paper's figure 2", Hint: "Success, hit mine and out of time for TD-FALCON and BP-Q, on five seeds each."}, b.runFigure2),
			b.status(),
		),
	)
	if b.batch.Experiment == nil {
		const note = "One run says little: at trial 1,000, seeds differ by twenty points or more. An experiment runs many in the background, and leaves the run on screen alone."
		return ui.Rows(controls, ui.Note("experiment-note", note, ui.Body))
	}
	b.findings.update(b.batch, b.View, f.Now)
	return ui.Rows(controls, b.findings.build(b.Stage))
}

func (b *bench) status() ui.Element {
	if !b.batch.running {
		return ui.If(b.batch.Experiment != nil && !isFigure2(b.batch.Experiment), form.Inline(b.Stage, mines.Measured))
	}
	c := ui.Control{ID: "cancel-experiment", Label: "Cancel", Hint: "Stop the experiment, and keep what has arrived."}
	return ui.Columns(
		ui.Button(c, func() { b.batch.running = false }),
		ui.Progress(b.batch.Progress()),
		ui.Line(ui.Body.Right(), ui.Percent(b.batch.Progress())).MinWidth(ui.Target),
	)
}

// present returns the settings now in force, as a variant.
func (b *bench) present() experiment.Variant {
	return experiment.Variant{
		Name: b.model().Learner(),
		Run:  lab.Run{Lab: b.Lab(), Seed: b.Seed(), Settings: b.Settings()},
		Goal: lab.Goal{Rounds: b.View.Whole(mines.Length)},
	}
}

func (b *bench) runSeeds() { b.start([]experiment.Variant{b.present()}, b.View.Whole(mines.Seeds)) }

func (b *bench) runSweep() {
	values := experiment.SplitValues(b.View.Text(mines.SweptValues))
	variants, err := b.present().Sweep(b.View.Text(mines.Swept), values, nil)
	if err != nil {
		b.Fail(err)
		return
	}
	b.start(variants, b.View.Whole(mines.Seeds))
}

// figure2 lists the two learners of the paper's figure 2.
var figure2 = []struct {
	learner        string
	trials, window int
}{
	{mines.TDFalcon, 3000, 100},
	{mines.BPQ, 60000, 1000},
}

// isFigure2 tells that experiment from a sweep, whose variants are all of one length.
func isFigure2(e *experiment.Experiment) bool {
	variants := e.Variants()
	return len(variants) == len(figure2) && variants[0].Goal != variants[1].Goal
}

func (b *bench) runFigure2() {
	const seeds = 5
	var variants []experiment.Variant
	for _, arm := range figure2 {
		v, err := experiment.Default(mines.Lab).With(map[string]string{
			mines.Learner.Name:    arm.learner,
			mines.Lab.Length.Name: strconv.Itoa(arm.trials),
			mines.Window.Name:     strconv.Itoa(arm.window),
		})
		if err != nil {
			b.Fail(err)
			return
		}
		v.Name = mines.LearnerNames[arm.learner]
		variants = append(variants, v)
	}
	b.start(variants, seeds)
}

func (b *bench) start(variants []experiment.Variant, seeds int) {
	e, err := experiment.New(variants, seeds)
	if err == nil {
		b.Checkpoint("the new experiment")
	}
	b.Fail(b.batch.start(e, err))
}

func (b *bench) keep() string {
	if b.batch.Experiment == nil {
		return ""
	}
	return b.batch.Plan()
}

func (b *bench) restore(plan string) error {
	switch plan {
	case b.keep():
		return nil
	case "":
		b.batch = batch{}
		return nil
	}
	return b.batch.start(experiment.FromPlan(b.Lab(), plan))
}

func (b *bench) results() (report.Sheet, bool) {
	if b.batch.Experiment == nil || b.panel() != "experiments" {
		return report.Sheet{}, false
	}
	return b.batch.Sheet(), true
}

func (b *bench) figures() (figures []report.Figure) {
	if b.batch.Experiment == nil {
		return nil
	}
	for i := range b.batch.Variants() {
		if r := b.batch.Report(i); r != nil {
			figures = append(figures, prefixed(fmt.Sprint("variant", i+1), r.Figures())...)
		}
	}
	return figures
}
