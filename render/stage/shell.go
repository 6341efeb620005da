package stage

import (
	"github.com/resonance/resonance/core/experiment"
	"github.com/resonance/resonance/core/turns"
)

// Shell is what a screen can ask of the playground around it.
type Shell interface {
	// Notify shows a message for a while, and Fail an error until it is dismissed. Nil shows nothing.
	Notify(message string)
	Fail(err error)
	// Offer is Notify with a button.
	Offer(message, label string, do func())
	// Ask puts a question in a box. The user picks one of the answers, whose IDs are "answer/0" and
	// so on, or closes the box.
	Ask(question string, answers ...Answer)
	// Download hands the user a file.
	Download(name string, data []byte)
	// Export hands the user one of the Exports of the lab on screen.
	Export(name string)
	// Attempt does work that is usually short, and then what that returns. If it is long, or must wait
	// its turn, it is spread over frames under the title, as in "Opening iris.csv", and tells its own error.
	// It then takes the place of any earlier work with that title.
	Attempt(title string, work func(turns.Pause) (finish func() error)) error
	// SavePicture hands the user one of the Parts on screen as a PNG.
	SavePicture(part string)
	// Crew plays runs on other cores. It is nil where there is none.
	Crew() experiment.Crew
	// Pick asks the user for a text file.
	Pick(take func(name, text string) error)
}

// Answer is one of the buttons under a question.
type Answer struct {
	Label string
	Hint  string
	Do    func() error
}
