// Package outside lets the minefield's learners play an environment in another program, over
// lines of JSON. The environment speaks first, and each of its lines gets one line in reply:
//
//	{"low":[-1],"high":[1],"actions":2}                  {"ready":true,"protocol":1}
//	{"observation":[0.1]}                                {"action":0,"values":[0,0]}
//	{"observation":[0.4],"reward":0}                     {"action":1,"values":[0,0]}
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

	"github.com/resonance/resonance/core/param"
	"github.com/resonance/resonance/core/rl"
)

const (
	protocol    = 1
	longestLine = 1 << 20
)

// Player is the agent's side of the exchange.
type Player struct {
	options Options
	notes   notes

	spaces    spaces
	agent     *rl.Agent
	now, next *rl.State
	action    int // the one that awaits its reward, or rl.NoAction between episodes
	episode   summary
}

// New returns a player that awaits the first line.
func New(options Options) (*Player, error) {
	p := &Player{options: options, action: rl.NoAction, notes: notes{tell: options.Note}}
	return p, options.check()
}

// Serve answers lines until the input ends. A line that it cannot use is answered with the error,
// which it also returns.
func (p *Player) Serve(in io.Reader, out io.Writer) error {
	lines := bufio.NewScanner(param.DecodeStream(in))
	lines.Buffer(nil, longestLine)
	replies := json.NewEncoder(out)
	number := 1
	refuse := func(err error) error {
		err = fmt.Errorf("line %d: %w", number, err)
		return errors.Join(err, replies.Encode(refusal{err.Error()}))
	}
	for ; lines.Scan(); number++ {
		line := bytes.TrimSpace(bytes.TrimPrefix(lines.Bytes(), []byte("\ufeff")))
		if len(line) == 0 {
			continue
		}
		if err := p.answer(line, replies); err != nil {
			return refuse(err)
		}
	}
	if errors.Is(lines.Err(), bufio.ErrTooLong) {
		return refuse(fmt.Errorf("it is longer than %d bytes", longestLine))
	}
	return lines.Err()
}

func (p *Player) answer(line []byte, replies *json.Encoder) error {
	if p.agent == nil {
		if err := p.open(line); err != nil {
			return err
		}
		return replies.Encode(ready{Ready: true, Protocol: protocol})
	}
	var t turn
	if err := decode(line, &t); err != nil {
		return err
	}
	if err := p.take(t); err != nil {
		return err
	}
	if !t.Terminated && !t.Truncated {
		return replies.Encode(p.act())
	}
	p.action = rl.NoAction
	p.episode.Nodes = p.agent.Memory.Len()
	p.episode.Epsilon = p.agent.Epsilon()
	return replies.Encode(p.episode)
}

func (p *Player) open(line []byte) (err error) {
	if err := decode(line, &p.spaces); err != nil {
		return fmt.Errorf("the first line describes the environment: %w", err)
	}
	if err := p.spaces.check(); err != nil {
		return err
	}
	p.now = p.spaces.shape().NewState()
	p.next = p.spaces.shape().NewState()
	p.agent, err = p.options.newAgent(&p.spaces)
	return err
}

// take begins an episode with a turn, or learns from it.
func (p *Player) take(t turn) error {
	if err := p.spaces.sense(t, p.next); err != nil {
		return err
	}
	switch {
	case t.Reward == nil && (t.Terminated || t.Truncated):
		return errors.New(`a step that ends an episode needs its "reward"`)
	case t.Reward == nil:
		p.agent.Abandon()
		p.episode = summary{Episode: p.episode.Episode + 1}
	case p.action == rl.NoAction:
		return errors.New(`no action awaits a reward: an episode begins with a line that has no "reward"`)
	default:
		p.agent.Learn(p.now, p.action, p.spaces.feedback(t, p.agent.Discount), p.next)
		p.episode.Steps++
		p.episode.Return += *t.Reward
	}
	p.notes.check(&p.spaces, t, p.agent.LastUpdate())
	p.now, p.next = p.next, p.now
	return nil
}

func (p *Player) act() move {
	p.action = p.agent.Choose(p.now).Action
	estimates := make([]rl.Estimate, p.spaces.Actions)
	p.agent.Memory.EstimateAll(p.now, estimates)
	reply := move{Action: p.action}
	for _, e := range estimates {
		reply.Values = append(reply.Values, p.spaces.worth(e.Q))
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
	if _, ok := errors.AsType[*json.SyntaxError](err); ok {
		return fmt.Errorf("%w; write JSON, as UTF-8 or as UTF-16 with a byte-order mark", err)
	}
	if err == nil && d.InputOffset() < int64(len(line)) {
		return errors.New("a line holds one JSON object, and nothing after it")
	}
	return err
}
