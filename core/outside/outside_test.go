package outside_test

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"math"
	"strings"
	"testing"

	"github.com/resonance/resonance/core/outside"
)

type reply struct {
	Action         *int
	Values         []float64
	Episode, Steps int
	Return         float64
	Error          string
}

// connect starts an agent, and returns a function that sends it a line and waits for the reply.
func connect(t *testing.T, settings map[string]string) func(format string, a ...any) reply {
	t.Helper()
	values, err := outside.Settings.Read(settings)
	if err != nil {
		t.Fatal(err)
	}
	in, send := io.Pipe()
	answers, out := io.Pipe()
	go func() { out.CloseWithError(outside.Serve(in, out, values, 1)) }()
	t.Cleanup(func() { send.Close() })
	lines := bufio.NewScanner(answers)
	return func(format string, a ...any) (r reply) {
		fmt.Fprintf(send, format+"\n", a...)
		if !lines.Scan() || json.Unmarshal(lines.Bytes(), &r) != nil || r.Error != "" {
			t.Fatalf("got %s, %v", lines.Bytes(), lines.Err())
		}
		return r
	}
}

func TestLearnsACorridorWhereEachStepCosts(t *testing.T) {
	for _, learner := range []string{"td-falcon", "q-table"} {
		for header, turn := range map[string]string{`"states":6`: `"state":%d`, `"low":[0],"high":[5]`: `"observation":[%d]`} {
			ask := connect(t, map[string]string{"learner": learner})
			ask(`{%s,"actions":2,"returns":[-20,0]}`, header)
			var r reply
			for range 120 {
				r = ask("{"+turn+"}", 0)
				for place, steps := 0, 1; r.Action != nil; steps++ {
					place = max(0, place+2**r.Action-1)
					r = ask("{"+turn+`,"reward":-1,"terminated":%t,"truncated":%t}`, place, place == 5, steps == 40)
				}
			}
			if r.Episode != 120 || r.Steps != 5 || r.Return != -5 {
				t.Errorf("%s, %s: got %+v, want episode 120 to take 5 steps", learner, header, r)
			}
		}
	}
}

func TestTruncatedKeepsTheNextValueAndTerminatedDoesNot(t *testing.T) {
	for ending, want := range map[string]float64{"terminated": 2, "truncated": 2 + 0.5*10} {
		ask := connect(t, map[string]string{"discount": "0.5", "replay": "false"})
		ask(`{"states":2,"actions":1,"returns":[-10,10]}`)
		ask(`{"state":0}`)
		ask(`{"state":1,"reward":2,%q:true}`, ending) // state 1 is unknown, so it is worth the most
		if got := ask(`{"state":0}`).Values[0]; math.Abs(got-want) > 1e-9 {
			t.Errorf("%s: got the value %v, want %v", ending, got, want)
		}
	}
}

func TestMaskedActionsAreNeverTaken(t *testing.T) {
	ask := connect(t, map[string]string{"epsilon": "1", "td": "sarsa"})
	ask(`{"states":1,"actions":3}`)
	for i := range 30 { // each is a reset in the middle of an episode
		mask := []string{"1,0,0", "0,1,0", "0,0,1"}
		first, second := ask(`{"state":0,"action_mask":[%s]}`, mask[i%3]), ask(`{"state":0,"reward":0,"action_mask":[%s]}`, mask[2])
		if *first.Action != i%3 || *second.Action != 2 {
			t.Fatalf("got actions %d and %d, want %d and 2", *first.Action, *second.Action, i%3)
		}
	}
}

const header = `{"low":[0],"high":[1],"actions":2}` + "\n"

func TestBadLinesAreNamed(t *testing.T) {
	for input, want := range map[string]string{
		`{"observation":[0]}`:                              `line 1: the first line describes the environment`,
		`{"low":[0],"high":[0],"actions":2}`:               `line 1: number 1 of "low" must be below`,
		`{"states":3,"actions":65}`:                        `from 1 to 64 actions`,
		`{"states":3,"actions":2,"returns":[1]}`:           `"returns" must be two numbers`,
		header + "\n" + `{"observation":[0,1]}`:            `line 3: "observation" has 2 numbers`,
		header + `{"observation":[null]}`:                  `is null`,
		header + `{"observation":[NaN]}`:                   `line 2: invalid character 'N'`,
		header + `{"observation":"far"}`:                   `"observation" cannot take this string`,
		header + `{"observation":[0],"done":true}`:         `unknown field "done"`,
		header + `{"observation":[0],"reward":1}`:          `no action awaits a reward`,
		header + `{"observation":[0],"action_mask":[0,0]}`: `allows no action`,
		header + `{"observation":[0]} {}`:                  `one JSON object`,
		header + strings.Repeat(" ", 2<<20):                `line 2: it is longer than`,
	} {
		var out strings.Builder
		err := outside.Serve(strings.NewReader(input), &out, outside.Settings.Defaults(), 1)
		if err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(out.String(), `{"error":`) {
			t.Errorf("%.80s: got %v and %s, want %s", input, err, out.String(), want)
		}
	}
}

func FuzzServe(f *testing.F) {
	f.Add(header + `{"observation":[0.5]}` + "\n" + `{"observation":[2],"reward":-1e308,"truncated":true}`)
	f.Add(`{"states":3,"low":[0],"high":[9],"actions":2,"returns":[-5,5]}` + "\n" + `{"state":1,"observation":[3],"action_mask":[1,0]}` + "\n" + `{"state":2,"observation":[3],"reward":1,"terminated":true}`)
	f.Fuzz(func(t *testing.T, input string) {
		var out strings.Builder
		err := outside.Serve(strings.NewReader(input), &out, outside.Settings.Defaults(), 1)
		if refused := strings.Contains(out.String(), `{"error":`); refused != (err != nil) {
			t.Fatalf("got the error %v with the replies %s", err, out.String())
		}
	})
}
