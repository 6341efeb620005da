package web

import (
	"bytes"
	"context"
	"encoding/gob"
	"errors"
	"syscall/js"

	"github.com/resonance/resonance/core/experiment"
	"github.com/resonance/resonance/core/lab"
	"github.com/resonance/resonance/core/lab/mines"
	"github.com/resonance/resonance/render/window"
)

// crew plays an experiment's runs, and a race's rival, in Web Workers. Each runs this same program,
// so they cost no download. A run goes out as a link, and the rest travels as gobs.
type crew struct{ script js.Value }

func (c crew) Size() int { return c.script.Call("size").Int() }

func (c crew) Send(order experiment.Order) experiment.Errand {
	message, err := writeOrder(order)
	if err != nil {
		return func() experiment.News { return experiment.News{Fault: err.Error()} }
	}
	errand := c.script.Call("send", message, window.Patience.Milliseconds())
	var news experiment.News
	return func() experiment.News {
		switch answer := errand.Invoke(); answer.Type() {
		case js.TypeString:
			news = experiment.News{Dropped: true}
		case js.TypeObject:
			news = experiment.News{}
			if err := decode(answer, &news); err != nil {
				news.Fault = err.Error()
			}
		}
		return news
	}
}

func writeOrder(order experiment.Order) (map[string]any, error) {
	const mostExact = 1 << 53 // in JavaScript
	message := map[string]any{
		"link":   order.Run.Link(),
		"steps":  min(order.Goal.Steps, mostExact),
		"rounds": min(order.Goal.Rounds, mostExact),
	}
	err := registerTypes(order.Run)
	if err == nil && order.Lead != nil {
		message["lead"], err = encode(&order.Lead)
	}
	return message, err
}

func readOrder(catalog lab.Catalog, message js.Value) (experiment.Order, error) {
	link, err := catalog.ReadLink(message.Get("link").String())
	order := experiment.Order{
		Run:  link.Run,
		Goal: lab.Goal{Steps: message.Get("steps").Int(), Rounds: message.Get("rounds").Int()},
	}
	err = errors.Join(err, registerTypes(order.Run))
	if lead := message.Get("lead"); err == nil && lead.Truthy() {
		err = decode(lead, &order.Lead)
	}
	return order, err
}

var registered = map[*lab.Lab]bool{}

// registerTypes tells gob what may lie behind the interfaces in a run's orders and news.
func registerTypes(run lab.Run) error {
	if registered[run.Lab] {
		return nil
	}
	model, err := run.Lab.New(run.Seed, run.Settings)
	if err != nil {
		return err
	}
	gob.Register(model.Report())
	gob.Register(mines.Lead{})
	gob.Register(mines.Standing{})
	registered[run.Lab] = true
	return nil
}

func encode(value any) (js.Value, error) {
	var encoded bytes.Buffer
	err := gob.NewEncoder(&encoded).Encode(value)
	return toScript(encoded.Bytes()), err
}

func decode(array js.Value, value any) error {
	return gob.NewDecoder(bytes.NewReader(fromScript(array))).Decode(value)
}

// serveAsWorker is the whole program, in a worker. It never returns.
func serveAsWorker(catalog lab.Catalog) {
	var hand experiment.Hand
	js.Global().Set("perform", js.FuncOf(func(_ js.Value, args []js.Value) any {
		order, err := readOrder(catalog, args[0])
		if err != nil {
			tellPage(experiment.News{Fault: err.Error()})
			return nil
		}
		hand.Perform(context.Background(), order, window.NewsTimer(), tellPage)
		return nil
	}))
	select {}
}

func tellPage(news experiment.News) {
	encoded, err := encode(news)
	if err != nil {
		tellPage(experiment.News{Fault: err.Error()})
		return
	}
	js.Global().Call("postMessage", map[string]any{"news": encoded, "last": news.Last()})
}
