package web

import (
	"encoding/json"
	"errors"
	"syscall/js"
	"time"

	"github.com/resonance/resonance/core/lab"
	"github.com/resonance/resonance/core/turns"
	"github.com/resonance/resonance/render/shell"
)

// program holds the functions that the page's scripts call through host.call.
type program struct {
	app    *shell.App
	host   *host
	wishes *shell.Window
}

// function returns what js.ValueOf takes, or an error for the script to throw.
type function func(args []js.Value) (any, error)

func effect(do func(args []js.Value)) function {
	return func(args []js.Value) (any, error) {
		do(args)
		return nil, nil
	}
}

func (p program) attach() {
	functions := map[string]function{
		"set":     p.set,
		"load":    effect(p.load),
		"link":    p.link,
		"result":  p.result,
		"text":    p.text,
		"keep":    p.keep,
		"work":    p.work,
		"receive": effect(p.receive),
		"wish":    effect(p.wish),
		"run":     effect(func(args []js.Value) { p.app.RunRounds(args[0].Int()) }),
		"paste":   effect(func(args []js.Value) { p.app.Paste(args[0].String()) }),
		"go":      effect(func(args []js.Value) { p.app.Navigate(args[0].String(), args[1].String()) }),
		"copied":  effect(func(args []js.Value) { p.host.confirmCopy(args[0].String()) }),
	}
	object := js.Global().Get("Object").New()
	for name, do := range functions {
		object.Set(name, js.FuncOf(func(_ js.Value, args []js.Value) any {
			result, err := do(args)
			if err != nil {
				return js.Global().Get("Error").New(err.Error())
			}
			return result
		}))
	}
	p.host.script.Call("attach", object, map[string]any{"largestFile": lab.MostFileBytes, "tooLarge": shell.ErrTooLarge.Error()})
}

func (p program) set(args []js.Value) (any, error) {
	return nil, p.app.Set(args[0].String(), args[1].String())
}

// load takes a setting's name, its value as UTF-8, and a function to call with any error.
func (p program) load(args []js.Value) {
	done := args[2]
	value := func(pause turns.Pause) string { return pause.Text(fromScriptInTurns(args[1], pause)) }
	p.app.Load(args[0].String(), value, func(err error) {
		if err != nil {
			done.Invoke(err.Error())
		} else {
			done.Invoke()
		}
	})
}

func (p program) link([]js.Value) (any, error) { return p.host.Address(p.app.Link()), nil }

func (p program) result([]js.Value) (any, error) {
	data, err := json.Marshal(p.app.Result())
	return string(data), err
}

// text returns all that is in a text box, or null if the box has gone.
func (p program) text(args []js.Value) (any, error) {
	if c, ok := p.app.Frame.Find(args[0].String()); ok {
		return c.Value, nil
	}
	return js.Null(), nil
}

func (p program) keep(args []js.Value) (any, error) {
	kept, whole := p.app.Keep(args[0].Int())
	return map[string]any{"kept": kept, "whole": whole}, nil
}

// work goes on at top speed for a while, and reports whether there is further to go.
func (p program) work([]js.Value) (any, error) {
	const slice = 30 * time.Millisecond
	if p.hasWork() {
		p.app.Work(slice)
	}
	if crash := p.app.Crash(); crash != "" {
		return nil, errors.New("the lab has stopped: " + crash)
	}
	return p.hasWork(), nil
}

func (p program) hasWork() bool {
	rushing, _, _ := p.app.Stage().Rushing()
	return rushing || p.app.Occupied()
}

// receive takes a file's name, its bytes or the reason why there are none, and whether it was picked.
func (p program) receive(args []js.Value) {
	name := args[0].String()
	content := args[1]
	picked := args[2].Bool()
	if content.Type() == js.TypeString {
		p.app.Receive(name, nil, picked, errors.New(content.String()))
		return
	}
	p.app.ReceiveFrom(name, func(pause turns.Pause) ([]byte, error) { return fromScriptInTurns(content, pause), nil }, picked)
}

func (p program) wish(args []js.Value) {
	p.wishes.Dark = args[0].Bool()
	p.wishes.Still = args[1].Bool()
}
