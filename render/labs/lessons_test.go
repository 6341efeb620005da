package labs_test

import (
	"regexp"
	"slices"
	"strconv"
	"testing"

	"github.com/resonance/resonance/assets/lessons"
	"github.com/resonance/resonance/core/lesson"
	"github.com/resonance/resonance/render/labs"
	"github.com/resonance/resonance/render/shell/shelltest"
	"github.com/resonance/resonance/render/ui"
)

var unfilled = regexp.MustCompile(`\{[\w.-]+%?\}`)

// TestLessons plays every lesson, on a laptop and on a phone. The playground itself holds each step
// to its checks, and shows a message if one fails.
func TestLessons(t *testing.T) {
	for _, file := range lessons.All() {
		t.Run(file.Name, func(t *testing.T) {
			t.Parallel()
			l, err := lesson.Parse(file.Text)
			if err != nil {
				t.Fatal(err)
			}
			for _, size := range []ui.Point{shelltest.Sizes[2], shelltest.Sizes[0]} {
				u := shelltest.New("#paused=1", labs.All...)
				u.Resize(size)
				u.Open("#lesson=" + file.Name)
				for _, step := range l.Steps {
					playStep(t, u, step)
					u.Click("lesson-next")
				}
			}
		})
	}
}

func playStep(t *testing.T, u *shelltest.User, step lesson.Step) {
	t.Helper()
	inspect := func() {
		t.Helper()
		u.Arrive()
		if u.Failed() || unfilled.MatchString(u.Describe()) || u.Broken() != nil {
			t.Errorf("step %q at %v: %s %s %v", step.Title, u.Window.Size, u.Message(), unfilled.FindString(u.Describe()), u.Broken())
		}
	}
	inspect()
	if c, ok := u.Frame.Find(step.Point); !ok || c.Shown.Empty() {
		t.Errorf("step %q at %v points at %q, which does not show", step.Title, u.Window.Size, step.Point)
	}
	right := slices.IndexFunc(step.Options, func(o lesson.Option) bool { return o.Right })
	if right < 0 || len(step.Checks) == 0 || step.Answer == "" {
		t.Fatalf("step %q needs a right prediction, an answer and a check", step.Title)
	}
	u.Click("lesson-option/" + strconv.Itoa(right))
	inspect()
}
