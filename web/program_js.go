package web

import (
	"encoding/json"
	"errors"
	"syscall/js"
	"time"

	"github.com/resonance/resonance/core/lab"
	"github.com/resonance/resonance/render/shell"
)

// export gives the page's scripts the functions that they call in the program. Each returns a
// string, or an Error for the script to throw.
func (p *page) export() {
	program := js.Global().Get("Object").New()
	for name, do := range map[string]func(args []js.Value) (string, error){
		"set":     func(args []js.Value) (string, error) { return "", p.app.Set(args[0].String(), args[1].String()) },
		"link":    answer(func() string { return p.Address(p.app.Link()) }),
		"result":  func([]js.Value) (string, error) { return text(json.Marshal(p.app.Result())) },
		"keep":    p.keep,
		"run":     p.run,
		"work":    p.work,
		"receive": p.receive,
		"paste":   effect(func(args []js.Value) { p.app.Paste(args[0].String()) }),
		"go":      effect(func(args []js.Value) { p.app.Navigate(args[0].String()) }),
		"wish":    effect(func(args []js.Value) { p.wishes.Dark, p.wishes.Still = args[0].Bool(), args[1].Bool() }),
	} {
		program.Set(name, js.FuncOf(func(_ js.Value, args []js.Value) any {
			result, err := do(args)
			if err != nil {
				return js.Global().Get("Error").New(err.Error())
			}
			return result
		}))
	}
	p.script.Call("attach", program, shell.LargestFile, shell.ErrTooLarge.Error())
}

func text(data []byte, err error) (string, error) { return string(data), err }

func answer(ask func() string) func([]js.Value) (string, error) {
	return func([]js.Value) (string, error) { return ask(), nil }
}

func effect(do func(args []js.Value)) func([]js.Value) (string, error) {
	return func(args []js.Value) (string, error) {
		do(args)
		return "", nil
	}
}

// keep returns the runs to store, and whether they are all of them.
func (p *page) keep([]js.Value) (string, error) {
	links, all := p.app.Keep()
	return text(json.Marshal(struct {
		Links []string `json:"links"`
		All   bool     `json:"all"`
	}{links, all}))
}

// run sets off for so many more rounds.
func (p *page) run(args []js.Value) (string, error) {
	s := p.app.Stage()
	if rounds := args[0].Int(); rounds > 0 && !s.Model().Done() {
		s.GoTo(lab.Goal{Rounds: s.Model().Rounds() + rounds}, false, nil)
	} else {
		s.Play(false)
	}
	return "", nil
}

// work goes on at top speed for a while, and returns "more" until it has arrived.
func (p *page) work([]js.Value) (string, error) {
	const slice = 30 * time.Millisecond
	if rushing, _, _ := p.app.Stage().Rushing(); rushing {
		p.app.Work(slice)
	}
	if crash := p.app.Crash(); crash != "" {
		return "", errors.New("the lab has stopped: " + crash)
	}
	if rushing, _, _ := p.app.Stage().Rushing(); rushing {
		return "more", nil
	}
	return "", nil
}

// receive takes a file's name, its bytes or the reason why there are none, and whether it was picked.
func (p *page) receive(args []js.Value) (string, error) {
	name, content, picked := args[0].String(), args[1], args[2].Bool()
	if content.Type() == js.TypeString {
		p.app.Receive(name, nil, picked, errors.New(content.String()))
		return "", nil
	}
	data := make([]byte, content.Length())
	js.CopyBytesToGo(data, content)
	p.app.Receive(name, data, picked, nil)
	return "", nil
}
