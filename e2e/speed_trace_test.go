//go:build !js

package e2e

import (
	"context"
	"encoding/json"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/tracing"
	"github.com/chromedp/chromedp"
)

// markFrames puts a mark in the browser's trace where Go's part of a frame begins, and where it ends.
const markFrames = `(({ poll, drawn }) => {
	host.poll = () => (console.timeStamp("begin"), poll());
	host.drawn = (milliseconds) => (console.timeStamp("end"), drawn(milliseconds));
})(host)`

type traceEvent struct {
	ThreadMicroseconds float64 `json:"tts"`
	Args               struct{ Data struct{ Message string } }
}

// processorTimes returns, for each frame that is drawn during wait, the milliseconds for which Go's
// part had a core. Unlike the clock, that leaves out the turns of the browser's other threads.
func (p *tab) processorTimes(wait func()) (times []float64) {
	p.Helper()
	ctx, cancel := context.WithCancel(p.ctx)
	defer cancel()
	batches := chromedp.Events(ctx, tracing.DataCollected)
	config := &tracing.TraceConfig{IncludedCategories: []string{"devtools.timeline"}, ExcludedCategories: []string{"*"}}
	_, err := chromedp.Call(ctx, tracing.Start, tracing.StartParams{TraceConfig: config})
	check(p, err)
	p.run(markFrames)
	wait()
	p.run(`console.timeStamp("last")`)
	_, err = chromedp.Call(ctx, tracing.End, cdp.Empty{})
	check(p, err)

	var begun float64
	for batch, err := range batches {
		check(p, err)
		for _, text := range batch.Value {
			var event traceEvent
			_ = json.Unmarshal(text, &event) // events of other shapes are not marks
			switch event.Args.Data.Message {
			case "begin":
				begun = event.ThreadMicroseconds
			case "end":
				times = append(times, (event.ThreadMicroseconds-begun)/1000)
			case "last":
				return times
			}
		}
	}
	return times
}
