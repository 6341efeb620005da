// Package lab gives every lab one shape, so that the window, the page and the command line drive
// them all alike.
//
// A [Run] is a value: a seed, settings, and the changes made along the way. The same Run gives the
// same steps on every platform, at every speed. A [Session] plays one; links, saved files and
// rewinding are all that one value, replayed.
package lab

import (
	"encoding/json"
	"fmt"
	"strings"

	"github.com/resonance/resonance/core/param"
	"github.com/resonance/resonance/core/report"
	"github.com/resonance/resonance/core/turns"
)

// Lab describes one experiment.
type Lab struct {
	Name     string // in links and on the command line
	Title    string
	About    string // one sentence on the task
	Round    string // what progress is counted in: "trial", "row" or "game"
	Settings param.Table
	// View lists the settings that choose what the lab's screen shows, such as a panel. They go into
	// links like the others, and never change a run.
	View param.Table
	// Length is the flag for how many rounds to run, such as --trials. It is nil for a lab that
	// runs until it is done.
	Length *param.Setting
	// Arguments names the settings that the command line also takes without a flag, in order.
	Arguments []string
	Exports   []Export
	Plots     []Plot

	// New starts a model. It is quick: long work belongs in Model.Step.
	New func(seed uint64, settings param.Values) (Model, error)
	// Prepare reads the settings' files ahead, so that New is quick however large they are. It leaves
	// any error for New to tell. It is nil for a lab that reads nothing large.
	Prepare func(seed uint64, settings param.Values, pause turns.Pause)
	// Upgrade spells out, as ordinary settings, what a run of an older version took for granted, so
	// that it computes what it always did. It is nil for a lab whose results have never changed.
	Upgrade func(old *Stored)
	// Redact takes out of a run what must not leave the device, such as the columns of a table that
	// the user ignored. What is left must replay to the same digest. Holds says in a sentence which of
	// the user's own data is left, or is "" if none is. Redact is nil for a lab that takes no such data.
	Redact func(run Run) (public Run, holds string)
	// Summarize joins the reports of one or more runs that differ only in their seeds.
	Summarize func(runs []report.Report) report.Report
}

// Export is a file that a lab can write besides its report, such as its network as rules.
type Export struct {
	Name      string // the flag is --export-NAME
	Label     string // the words in the Export menu
	Extension string
	Write     func(Model) ([]byte, error)
	// InTurns is Write with pauses. It is nil where Write is always quick.
	InTurns func(Model, turns.Pause) ([]byte, error)
	// Holds says which of the user's own data the file gives away. It may be nil, or return "".
	Holds func(Model) string
}

// LongExport returns an export whose writing can take long, for a lab whose models are of type M.
func LongExport[M Model](name, label, extension string, write func(M, turns.Pause) ([]byte, error)) Export {
	return Export{
		Name:      name,
		Label:     label,
		Extension: extension,
		Write:     func(m Model) ([]byte, error) { return write(m.(M), nil) },
		InTurns:   func(m Model, pause turns.Pause) ([]byte, error) { return write(m.(M), pause) },
	}
}

// Plot is a picture that a lab can draw besides its report's curve, such as a confusion matrix.
type Plot struct {
	Name  string // the value of --plot-kind
	Label string
	Draw  func(Model) (report.Plot, error)
}

// Model is a lab in motion. All that it does follows from its seed and the calls made to it.
type Model interface {
	// Step makes the smallest move worth watching. It takes a few milliseconds at most.
	Step()
	// Rounds counts the trials, rows or games completed.
	Rounds() int
	// Done reports that no step is left. A lab that can learn for ever is never done.
	Done() bool

	// Configure takes new values for the settings that can change mid-run. Of several calls between
	// two steps only the last may matter. After an error the model is as it was.
	Configure(settings param.Values) error
	// Edit makes a change that is not a setting, such as inserting a rule or moving a mine. The
	// texts may come from any link. After an error the model is as it was.
	Edit(name, value string) error

	// Clone returns a copy that goes on independently, and Size about how many bytes that takes.
	Clone() Model
	Size() int

	// Report describes the run so far, and shares nothing that later steps change.
	Report() report.Report
	// Digest is a hash of the run so far, the same on every platform.
	Digest() string
	// Learned returns the trained network or tables, for a saved file.
	Learned() (json.RawMessage, error)
}

// Finite is a Model that knows how many rounds it will have made when it is done.
type Finite interface {
	Total() int
}

// LongStepper is a Model with steps that can take longer than a frame.
type LongStepper interface {
	// WorkAhead does a piece of the next step, and reports whether more is left. It changes nothing
	// that can be seen, and Step needs no such call.
	WorkAhead() bool
}

// LongReporter is a Model whose Report can take long. It must not step during a pause.
type LongReporter interface {
	ReportInTurns(turns.Pause) report.Report
}

// Catalog lists the labs of the product. A link that names none opens the first.
type Catalog []*Lab

// Find returns the lab with the given name.
func (c Catalog) Find(name string) (*Lab, error) {
	names := make([]string, len(c))
	for i, l := range c {
		if l.Name == name {
			return l, nil
		}
		names[i] = l.Name
	}
	return nil, fmt.Errorf("lab must be one of %s, not %.40q", strings.Join(names, ", "), name)
}
