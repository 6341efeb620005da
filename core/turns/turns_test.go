package turns_test

import (
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/resonance/resonance/core/turns"
)

func Example() {
	task := turns.New(func(pause turns.Pause) {
		for i := range 5 {
			fmt.Print(i, " ")
			pause.Every(2, i)
		}
	})
	for task.Step() {
		fmt.Print("frame ")
	}
	// Output: 0 1 frame 2 3 frame 4
}

func TestAStoppedTaskGoesNoFurther(t *testing.T) {
	for steps, want := range []string{"", "first deferred", "first second deferred"} {
		var done []string
		task := turns.New(func(pause turns.Pause) {
			defer func() { done = append(done, "deferred") }()
			done = append(done, "first")
			pause.Here()
			done = append(done, "second")
		})
		for range steps {
			task.Step()
		}
		task.Stop()
		if task.Step() || strings.Join(done, " ") != want {
			t.Errorf("after %d steps got %q, want %q", steps, done, want)
		}
	}
}

func TestAPanicReachesTheCaller(t *testing.T) {
	defer func() {
		if got := recover(); got != "broken" {
			t.Errorf("got %v", got)
		}
	}()
	turns.New(func(turns.Pause) { panic("broken") }).Step()
}

func TestCopyingPausesAfterEachPiece(t *testing.T) {
	pauses := 0
	pause := turns.Pause(func() { pauses++ })
	text := strings.Repeat("x", 3*turns.PieceBytes+1)
	var copied strings.Builder
	_, err := io.Copy(pause.Writer(&copied), pause.Reader(strings.NewReader(text)))
	if err != nil || copied.String() != text || pauses != 6 {
		t.Errorf("got %d bytes, %d pauses and error %v", copied.Len(), pauses, err)
	}
}

func TestCopiesAreTrueAndPause(t *testing.T) {
	pauses := 0
	pause := turns.Pause(func() { pauses++ })
	text := strings.Repeat("abc", turns.PieceBytes)
	got := pause.Text(pause.Join([]byte("<"), pause.Bytes(text), nil))
	if got != "<"+text || pauses != 9 {
		t.Errorf("got %d bytes and %d pauses", len(got), pauses)
	}
}
