// Package shell is the playground around the labs: the bar, the transport, links, files and
// messages. It needs no display. A host feeds it events, and paints the drawing that comes out.
package shell

import (
	"time"

	"github.com/resonance/resonance/core/experiment"
	"github.com/resonance/resonance/core/lab"
	"github.com/resonance/resonance/core/report"
	"github.com/resonance/resonance/core/turns"
	"github.com/resonance/resonance/render/desk"
	"github.com/resonance/resonance/render/stage"
	"github.com/resonance/resonance/render/tutor"
	"github.com/resonance/resonance/render/ui"
)

// App is the whole playground. It only joins the parts, each of which owns its state.
type App struct {
	Frame *ui.Frame
	services

	desk      *desk.Desk
	tutor     *tutor.Tutor
	look      *look
	links     *links
	address   *address
	sharing   *sharing
	transport *transport
	bar       *bar
	keys      *keys
	gestures  gestures
	builtAt   float64
}

// services is the stage.Shell.
type services struct {
	*notice
	*question
	*files
	*downloads
	crew experiment.Crew
	// A long export must not hold up what the user does next, so each way has its own backlog.
	incoming, outgoing *backlog
}

func (s *services) Attempt(title string, work func(turns.Pause) func() error) error {
	return s.incoming.try(title, work)
}

func (s *services) Crew() experiment.Crew { return s.crew }

// New returns the playground, with nothing open. Start or Open comes next.
func New(host Host, entries []stage.Entry) *App {
	f := ui.NewFrame()
	f.Copy = func(text string) { host.Copy(text, func() {}) }
	a := &App{Frame: f}
	a.tutor = tutor.New(f, classroom{a})
	a.desk = desk.New(entries, &a.services, a.tutor, host.Shelf())
	a.crew = host.Crew()
	a.look = newLook(f, host)
	a.notice = &notice{frame: f}
	a.incoming = &backlog{notice: a.notice, conclude: a.conclude}
	a.outgoing = &backlog{notice: a.notice, conclude: func(finish func() error) { a.Fail(finish()) }}
	a.question = &question{frame: f}
	a.links = &links{desk: a.desk, tutor: a.tutor, look: a.look, notice: a.notice}
	a.files = &files{host: host, links: a.links, backlog: a.incoming}
	a.downloads = &downloads{frame: f, host: host, desk: a.desk, notice: a.notice, backlog: a.outgoing}
	a.address = &address{host: host, links: a.links}
	a.sharing = &sharing{frame: f, host: host, links: a.links, downloads: a.downloads}
	a.transport = &transport{frame: f, desk: a.desk}
	a.keys = &keys{frame: f, desk: a.desk, transport: a.transport, notice: a.notice}
	a.bar = &bar{frame: f, desk: a.desk, notice: a.notice, menus: a.menus()}
	return a
}

// Stage returns the stage of the lab on screen.
func (a *App) Stage() *stage.Stage { return a.desk.Front.Stage }

// Crash returns why the lab on screen has stopped, or "".
func (a *App) Crash() string { return a.desk.Front.Crash }

// Zoom returns how many CSS pixels one of the frame's takes.
func (a *App) Zoom() float64 { return a.look.zoom }

// Teaching reports whether a lesson is busy with the playground.
func (a *App) Teaching() bool { return a.tutor.Busy() }

// Occupied reports whether a file or a change is still being worked on between frames.
func (a *App) Occupied() bool { return a.incoming.busy() || a.outgoing.busy() }

// Result returns what the command line would report of the run on screen.
func (a *App) Result() report.Report { return a.Stage().Result() }

// Link returns the fragment that replays what is on screen, however long it is.
func (a *App) Link() string { return a.links.public().Fragment() }

// Open shows what a link says. Parts that cannot be used are named, and take their defaults.
func (a *App) Open(link string) { a.Navigate(link, "") }

// Navigate is Open for an address that the browser has gone to, which is already in its history.
// The visit is what SetAddress gave with it, or "" for an address that came from outside.
func (a *App) Navigate(fragment, visit string) {
	a.Frame.Again()
	a.desk.History.BeginGesture()
	a.Fail(a.address.goTo(fragment, visit))
}

// Set changes a setting of the lab on screen, of its view, or of the look, as its control would.
func (a *App) Set(name, value string) (err error) {
	a.asGesture(func() { err = a.set(name, value) })
	return err
}

// Load is Set for a value that may be a large file. It is got and read between frames, and done is told how it went.
func (a *App) Load(name string, get func(turns.Pause) string, done func(error)) {
	run := lab.Run{Lab: a.Stage().Lab(), Seed: a.Stage().Seed()}
	a.incoming.add("Loading "+name, func(pause turns.Pause) func() error {
		value := get(pause)
		var err error
		run.Settings, err = a.Stage().Settings().With(name, value)
		if err == nil {
			run.Prepare(pause)
		}
		return func() error {
			done(a.set(name, value))
			return nil
		}
	})
}

func (a *App) conclude(finish func() error) { a.asGesture(func() { a.Fail(finish()) }) }

func (a *App) set(name, value string) error {
	if _, isLook := lab.Look.Find(name); isLook {
		return a.look.choose(name, value)
	}
	return a.Stage().Set(name, value)
}

// RunRounds sets off for so many more rounds at top speed, and then pauses.
func (a *App) RunRounds(rounds int) {
	a.asGesture(func() {
		s := a.Stage()
		if rounds > 0 && !s.Model().Done() {
			s.GoTo(lab.Goal{Rounds: s.Model().Rounds() + rounds}, false, nil)
		} else {
			s.Play(false)
		}
	})
}

// Receive takes a file that the user has picked or dropped, or the error from reading it.
func (a *App) Receive(name string, data []byte, picked bool, err error) {
	a.ReceiveFrom(name, sourceOf(data, err), picked)
}

// ReceiveFrom is Receive for a file whose bytes take time to get.
func (a *App) ReceiveFrom(name string, read Source, picked bool) {
	a.takeFile(name, read, picked)
	a.guard(func() { a.incoming.work(time.Now().Add(leastBudget)) })
}

// Paste takes text that was pasted outside any text box.
func (a *App) Paste(text string) { a.Receive("the pasted text", []byte(text), false, nil) }

// Describe says how the run stands, for a screen reader.
func (a *App) Describe() string {
	description := a.tutor.Describe()
	if description == "" && a.Crash() == "" {
		a.guard(func() { description = a.Stage().Screen.Describe() })
	}
	return description
}
