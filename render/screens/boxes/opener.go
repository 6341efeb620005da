package boxes

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"strings"

	"github.com/resonance/resonance/core/lab/dataset"
	"github.com/resonance/resonance/core/lab/trained"
	"github.com/resonance/resonance/core/param"
	"github.com/resonance/resonance/render/stage"
)

// file is a table that the user has handed over.
type file struct{ name, text string }

var testInName = regexp.MustCompile(`(?i)(^|[^a-z])test(s|ing|set|data)?([^a-z]|$)`)

func (f file) namedAsTest() bool { return testInName.MatchString(f.name) }

// request is a table on its way to the stage. The run there goes on until the table has been read.
type request struct {
	name     string
	settings param.Values
	onlyTest bool // the run stays, and gets other rows to answer
	progress float64
	err      error // why it was refused
}

// Opener brings users' tables to the stage.
type Opener struct {
	bench   *Bench
	request *request // being read, or refused; otherwise nil
	readied *request // it has been read, and the lab is getting ready for it
	// test is the last test table that was dropped since the last question. Files that are dropped
	// together come one by one, so it may belong to a table that is still being asked about.
	test *file
}

func (o *Opener) reading() bool { return o.request != nil && o.request.err == nil }

func (o *Opener) refused() bool { return o.request != nil && o.request.err != nil }

// hasOwnRows reports whether another table would take the place of something that the user brought.
func (o *Opener) hasOwnRows() bool {
	settings := o.bench.Settings()
	loaded, _ := settings.Lookup(trained.Setting.Name)
	return dataset.Own(settings) || settings.Text(dataset.Points) != "" || loaded != ""
}

// drop finds a use for a table that nobody asked for, and asks where that is in doubt.
func (o *Opener) drop(dropped file) error {
	switch {
	case strings.TrimSpace(dropped.text) == "":
		return errEmpty(dropped)
	case !o.hasOwnRows() && !o.reading() && !o.couldTest(dropped):
		return o.openTable(dropped)
	case dropped.namedAsTest():
		o.test = &dropped
		return o.openTest(dropped)
	}
	o.askUse(dropped)
	return nil
}

// couldTest reports whether the run on stage could answer a table's rows, going by the first few.
func (o *Opener) couldTest(f file) bool {
	const enough = 20
	lines := strings.SplitAfterN(f.text, "\n", enough+1)
	beginning := strings.Join(lines[:min(len(lines), enough)], "")
	settings, err := o.bench.Settings().With(dataset.TestFile.Name, beginning)
	if err != nil || o.bench.Data().Train.Len() == 0 {
		return false
	}
	_, err = dataset.Load(0, settings)
	return err == nil
}

func (o *Opener) askUse(dropped file) {
	o.test = nil
	if r := o.request; o.reading() && testInName.MatchString(r.name) {
		o.test = &file{r.name, cmp.Or(r.settings.Text(dataset.TestFile), r.settings.Text(dataset.TableFile))}
	}
	train := func() error {
		if err := o.openTable(dropped); err != nil || o.test == nil {
			return err
		}
		return o.openTest(*o.test)
	}
	answers := []stage.Answer{
		{Label: "Train", Hint: "Start again, and learn these rows in place of the present ones.", Do: train},
		{Label: "Test", Hint: "Keep the network, and let it answer these rows.", Do: func() error { return o.openTest(dropped) }},
	}
	if o.canLearnMore() {
		more := func() error { return o.openMore(dropped) }
		answers = append(answers, stage.Answer{Label: "Learn more", Hint: "Keep the network, and let it learn these rows as well.", Do: more})
	}
	o.bench.Ask("Train on "+dropped.name+", or test with it?", answers...)
}

// pick asks the user for a file, to be opened in one of the three ways.
func (o *Opener) pick(open func(file) error) {
	o.bench.Pick(func(name, text string) error { return open(file{name, text}) })
}

// openTable starts again on a table.
func (o *Opener) openTable(f file) error {
	settings := Without(o.bench.Settings(), aboutTheData...)
	settings = Without(settings, dataset.Noise, dataset.Mislabel)
	return o.want(request{name: f.name, settings: settings}, dataset.TableFile, f)
}

// openTest gives the run rows to answer.
func (o *Opener) openTest(f file) error {
	r := request{name: f.name, settings: o.bench.Settings(), onlyTest: true}
	if o.reading() { // the two were dropped together
		r = *o.request
		r.name += " or " + f.name
	}
	return o.want(r, dataset.TestFile, f)
}

func (o *Opener) canLearnMore() bool {
	_, keepsModels := o.bench.Settings().Lookup(trained.Setting.Name)
	return keepsModels && o.bench.Learner().Len() > 0
}

// openMore starts from all that has been learned, and learns a table on top of it.
func (o *Opener) openMore(f file) error {
	run, err := trained.From(o.bench.Session)
	if err != nil {
		return err
	}
	settings := With(run.Settings, dataset.TestFile, o.bench.Settings().Text(dataset.TestFile))
	return o.want(request{name: f.name, settings: settings}, dataset.TableFile, f)
}

func errEmpty(f file) error { return errors.New(f.name + ": it is empty") }

func (o *Opener) want(r request, into param.Setting, f file) error {
	if strings.TrimSpace(f.text) == "" {
		return errEmpty(f)
	}
	settings, err := r.settings.With(into.Name, f.text)
	if err != nil {
		return fmt.Errorf("%s: %w", f.name, err)
	}
	r.settings = settings
	o.request = &r
	return nil
}

// read reads a piece of the table that is wanted, and reports whether there was one.
func (o *Opener) read() bool {
	if !o.reading() || o.request == o.readied {
		return false
	}
	r := o.request
	r.progress = dataset.Read(r.settings, func() bool { return false })
	if r.progress == 1 {
		o.readied = r
		o.bench.Fail(o.bench.WhenReady("Opening "+r.name, r.settings, func() error {
			o.conclude(r)
			return nil
		}))
	}
	return true
}

func (o *Opener) conclude(r *request) {
	if o.request != r {
		return // it has been cancelled, or another has taken its place
	}
	o.readied = nil
	r.err = o.stageRequest()
	if r.err == nil {
		o.request = nil
	}
	o.bench.Open("table")
	o.askAboutLabel(r)
}

func (o *Opener) stageRequest() error {
	const worthWatching = 2000 // rows
	b := o.bench
	if o.request.onlyTest {
		if err := b.Set(dataset.TestFile.Name, o.request.settings.Text(dataset.TestFile)); err != nil {
			return err
		}
		b.Finish()
		return nil
	}
	if err := b.Begin(o.request.settings); err != nil {
		return err
	}
	if b.Learner().Course().Len() > worthWatching {
		b.Finish()
	} else {
		b.Play(true)
	}
	return nil
}
