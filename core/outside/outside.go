// Package outside lets the minefield's learners play an environment in another program, over
// lines of JSON. The environment speaks first, and each of its lines gets one line in reply:
//
//	{"low":[-1],"high":[1],"actions":2}                  {"ready":true,"protocol":1}
//	{"observation":[0.1]}                                {"action":0,"values":[1,1]}
//	{"observation":[0.4],"reward":0}                     {"action":1,"values":[0.97,1]}
//	{"observation":[0.9],"reward":1,"terminated":true}   {"episode":1,"steps":2,"return":1,…}
//
// As in Gymnasium, nothing follows a terminated step, while the state after a truncated one keeps its value.
package outside

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"

	"github.com/resonance/resonance/core/param"
	"github.com/resonance/resonance/core/rl"
)

const (
	protocol    = 1
	longestLine = 1 << 20
)

// Serve answers lines until the input ends. A line that it cannot use is answered with the error,
// which it also returns. The values are those of Settings.
func Serve(in io.Reader, out io.Writer, values param.Values, seed uint64) error {
	p := player{values: values, seed: seed, action: rl.NoAction}
	lines, replies, number := bufio.NewScanner(in), json.NewEncoder(out), 0
	lines.Buffer(nil, longestLine)
	refuse := func(err error) error {
		err = fmt.Errorf("line %d: %w", number, err)
		return errors.Join(err, replies.Encode(refusal{err.Error()}))
	}
	for number = 1; lines.Scan(); number++ {
		line := bytes.TrimSpace(bytes.TrimPrefix(lines.Bytes(), []byte("\ufeff")))
		if len(line) == 0 {
			continue
		}
		reply, err := p.answer(line)
		if err != nil {
			return refuse(err)
		}
		if err := replies.Encode(reply); err != nil {
			return err
		}
	}
	if errors.Is(lines.Err(), bufio.ErrTooLong) {
		return refuse(fmt.Errorf("it is longer than %d bytes", longestLine))
	}
	return lines.Err()
}

// player is the agent's side of the exchange.
type player struct {
	values param.Values
	seed   uint64

	spaces    spaces
	agent     *rl.Agent
	now, next *rl.State
	action    int // the one that awaits its reward, or rl.NoAction between episodes
	episode   summary
}

func (p *player) answer(line []byte) (reply any, err error) {
	if p.agent == nil {
		return ready{true, protocol}, p.open(line)
	}
	var t turn
	if err := decode(line, &t); err != nil {
		return nil, err
	}
	if err := p.spaces.sense(t, p.next); err != nil {
		return nil, err
	}
	ended := t.Terminated || t.Truncated
	switch {
	case t.Reward == nil && ended:
		return nil, errors.New(`a step that ends an episode needs its "reward"`)
	case t.Reward == nil:
		p.agent.Abandon()
		p.episode = summary{Episode: p.episode.Episode + 1}
	case p.action == rl.NoAction:
		return nil, errors.New(`no action awaits a reward: an episode begins with a line that has no "reward"`)
	default:
		p.agent.Learn(p.now, p.action, p.spaces.feedback(t, p.agent.Discount), p.next)
		if p.episode.Steps, p.episode.Return = p.episode.Steps+1, p.episode.Return+*t.Reward; math.IsInf(p.episode.Return, 0) {
			return nil, errors.New("the rewards add up to infinity")
		}
	}
	if p.now, p.next = p.next, p.now; ended {
		p.action, p.episode.Nodes, p.episode.Epsilon = rl.NoAction, p.agent.Memory.Len(), p.agent.Epsilon()
		return p.episode, nil
	}
	return p.act(), nil
}

func (p *player) open(line []byte) (err error) {
	p.spaces.Returns = []float64{0, 1}
	if err := decode(line, &p.spaces); err != nil {
		return fmt.Errorf("the first line describes the environment: %w", err)
	}
	if err := p.spaces.check(); err != nil {
		return err
	}
	shape := p.spaces.shape()
	p.now, p.next = shape.NewState(), shape.NewState()
	p.agent, err = newAgent(shape, p.values, p.seed)
	return err
}

func (p *player) act() move {
	p.action = p.agent.Choose(p.now).Action
	reply, estimates := move{Action: p.action}, make([]rl.Estimate, p.spaces.Actions)
	p.agent.Memory.EstimateAll(p.now, estimates)
	least, most := p.spaces.Returns[0], p.spaces.Returns[1]
	for _, e := range estimates {
		reply.Values = append(reply.Values, least+float64(e.Q*(most-least)))
	}
	return reply
}

// decode refuses unknown keys, since a misspelt "terminated" would quietly spoil what is learned.
func decode[M spaces | turn](line []byte, message *M) error {
	d := json.NewDecoder(bytes.NewReader(line))
	d.DisallowUnknownFields()
	err := d.Decode(message)
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return fmt.Errorf("%q cannot take this %s", cmp.Or(wrong.Field, "the line"), wrong.Value)
	}
	if err == nil && d.InputOffset() < int64(len(line)) {
		return errors.New("a line holds one JSON object, and nothing after it")
	}
	return err
}
