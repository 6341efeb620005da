package all_test

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/resonance/resonance/assets/lessons"
	"github.com/resonance/resonance/core/lab/lesson"
	"github.com/resonance/resonance/render/screens/all"
	"github.com/resonance/resonance/render/shell/shelltest"
	"github.com/resonance/resonance/render/ui"
)

// room is a window in which a lesson must be whole.
type room struct {
	size      ui.Point
	presenter bool
}

var rooms = []room{
	{ui.Point{X: 1024, Y: 768}, true},
	{ui.Point{X: 1280, Y: 720}, true},
	{ui.Point{X: 1920, Y: 1080}, true},
	{ui.Point{X: 1024, Y: 768}, false},
	{ui.Point{X: 1280, Y: 720}, false},
	{ui.Point{X: 844, Y: 390}, false},
	{ui.Point{X: 390, Y: 844}, false},
}

func (r room) enter(u *shelltest.User) {
	u.Window.Size = r.size
	_ = u.Set("presenter", strconv.FormatBool(r.presenter))
	u.Resize(r.size)
}

func parse(t *testing.T, text string) *lesson.Lesson {
	t.Helper()
	l, err := lesson.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return l
}

// sitThrough lets a lesson show what it has to, in long frames.
func sitThrough(u *shelltest.User) {
	for u.Do(); u.Teaching() && u.Crash() == ""; {
		u.Wait(0.1)
	}
	u.Arrive()
}

// TestLessons plays every step of every lesson, and looks at it in every room before and after the
// answer. The playground itself holds each step to its checks, and shows a message if one fails.
func TestLessons(t *testing.T) {
	for _, file := range lessons.All() {
		t.Run(file.Name, func(t *testing.T) {
			t.Parallel()
			u := shelltest.New("#paused=1&still=1", all.Entries...)
			rooms[len(rooms)-1].enter(u)
			u.Open("#still=1&lesson=" + file.Name)
			for _, step := range parse(t, file.Text).Steps {
				if step.Kind() != lesson.Drill && (step.Answer == "" || step.Checks == nil && step.Task == nil) {
					t.Errorf("step %q needs an answer and a check", step.Title)
				}
				sitThrough(u)
				inspectStep(t, u, step, "before")
				answerRightly(u, step)
				inspectStep(t, u, step, "after")
				u.Click("lesson-next")
			}
		})
	}
}

// A check is made while the circuit is still gliding, which TestLessons never sees.
func TestChecksOfTheScreenHoldInMotion(t *testing.T) {
	for _, file := range lessons.All() {
		for i, step := range parse(t, file.Text).Steps {
			if !slices.ContainsFunc(step.Checks, func(c lesson.Check) bool { return c.Shows != "" }) {
				continue
			}
			u := shelltest.New(fmt.Sprintf("#lesson=%s&page=%d", file.Name, i+1), all.Entries...)
			sitThrough(u)
			answerRightly(u, step)
			if u.Failed() {
				t.Errorf("%s, step %q: %s", file.Name, step.Title, u.Message())
			}
		}
	}
}

func answerRightly(u *shelltest.User, step lesson.Step) {
	switch step.Kind() {
	case lesson.Typed:
		u.Enter("lesson-number", "1")
	case lesson.Drill:
		u.Press("PageDown")
	default:
		right := slices.IndexFunc(step.Options, func(o lesson.Option) bool { return o.Right })
		u.Click("lesson-option/" + strconv.Itoa(max(0, right)))
	}
	sitThrough(u)
}

var unfilled = regexp.MustCompile(`\{[\w.-]+%?\}`)

func inspectStep(t *testing.T, u *shelltest.User, step lesson.Step, when string) {
	t.Helper()
	if u.Failed() || unfilled.MatchString(u.Describe()) {
		t.Errorf("step %q, %s the answer: %s %s", step.Title, when, u.Message(), unfilled.FindString(u.Describe()))
		u.Press("Escape")
	}
	ids := []string{"lesson-ask", "lesson-next", "lesson-answer"}
	if when == "before" {
		ids[2] = "lesson-say"
	}
	if step.Drill {
		ids[2] = "lesson-answer"
	}
	for i := range step.Options {
		ids = append(ids, "lesson-option/"+strconv.Itoa(i))
	}
	for _, r := range rooms {
		r.enter(u)
		for _, fault := range outOfView(u, append(ids, step.Controls...), ui.NarrowWidth) {
			t.Errorf("step %q, %s the answer, in %v: %s", step.Title, when, r, fault)
		}
		for _, name := range step.Controls {
			if _, twice := u.Frame.Find(name + "/again"); twice {
				t.Errorf("step %q, %s the answer, in %v: %s has two controls", step.Title, when, r, name)
			}
		}
	}
}

// outOfView lists what is wrong with a focused screen on which the given controls must show whole.
func outOfView(u *shelltest.User, ids []string, leastSide float64) []string {
	faults := append(u.Broken(), u.Untidy()...)
	for _, id := range ids {
		if _, ok := u.Frame.Find(id); !ok {
			faults = append(faults, id+" is missing")
		}
	}
	window := u.Frame.Bounds()
	largest := 0.0
	for _, c := range u.Frame.Controls {
		shown := c.Shown.Intersect(window)
		picture := c.Role == ui.FigureRole || c.Role == ui.AreaRole
		whole := shown.W > c.Rect.W-1 && shown.H > c.Rect.H-1
		if !whole && (strings.HasPrefix(c.ID, "lesson") || slices.Contains(ids, c.ID) || picture && c.Rect.H > ui.SmallPicture) {
			faults = append(faults, fmt.Sprintf("%s is cut by %.0f", c.ID, c.Rect.H-shown.H))
		}
	}
	for _, name := range append(partNames(u), "plot", "board") {
		if r, ok := u.Frame.FindRegion(name); ok {
			largest = max(largest, min(r.W, r.H))
		}
	}
	if largest < leastSide {
		faults = append(faults, fmt.Sprintf("the largest picture has a side of %.0f", largest))
	}
	return faults
}

func partNames(u *shelltest.User) (names []string) {
	for _, part := range u.Stage().Screen.Parts().All() {
		names = append(names, part.Name)
	}
	return names
}

// TestLessons has each task shown. Here a student does it, on a phone.
func TestEachTaskCanBeDoneByHand(t *testing.T) {
	tap := func(id string, across, down float64) func(*shelltest.User) {
		return func(u *shelltest.User) { u.Drag(u.Place(id).At(across, down)) }
	}
	enter := func(setting, value string) func(*shelltest.User) {
		return func(u *shelltest.User) { u.Enter(setting+"/typed", value) }
	}
	for place, do := range map[string]func(*shelltest.User){
		"forgetting&page=4": tap("plane", 0.5, 0.5),
		"circuit": func(u *shelltest.User) {
			tap("pad", 0.5, 0.5)(u)
			u.Click("show")
		},
		"vigilance":  enter("rho", "0.77"),
		"two-thirds": func(u *shelltest.User) { u.Click("two-thirds-rule") },
		"complement": func(u *shelltest.User) {
			for range 4 {
				u.Click("step")
			}
		},
		"learning":        enter("beta", "0.15"),
		"order&page=4":    enter("noise", "0.05"),
		"reset":           tap("plane", 0.4, 0.6),
		"channels&page=2": enter("rho", "0.95"),
		"exploration&page=2": func(u *shelltest.User) {
			enter("epsilon", "0.05")(u)
			u.Click("play")
			u.Wait(5)
			u.Click("play")
		},
		"family": func(u *shelltest.User) { u.Choose("model", "Hypersphere") },
	} {
		u := shelltest.New("#still=1&lesson="+place, all.Entries...)
		u.Resize(shelltest.Sizes[0])
		u.Arrive()
		u.Wait(1)
		early := u.Describe()
		do(u)
		u.Wait(12)
		if done := "You did it"; strings.HasPrefix(early, done) || !strings.HasPrefix(u.Describe(), done) || u.Failed() {
			t.Errorf("%s: got %q, and then %q %s", place, early, u.Describe(), u.Message())
		}
	}
}

func TestRightAnswersStandInEveryPlace(t *testing.T) {
	var places [3]int
	questions := 0
	for _, file := range lessons.All() {
		for _, step := range parse(t, file.Text).Steps {
			if right := slices.IndexFunc(step.Options, func(o lesson.Option) bool { return o.Right }); right >= 0 {
				places[min(right, 2)]++
				questions++
			}
		}
	}
	if slices.Min(places[:]) < questions/4 {
		t.Errorf("of %d right answers, %v come first, second and later", questions, places)
	}
}

// The files are those of the first release. They show the whole lab, and name its controls.
func TestLessonsOfTheFirstRelease(t *testing.T) {
	paths, _ := filepath.Glob("testdata/first-release/*.lesson")
	if len(paths) == 0 {
		t.Fatal("there are no files")
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Parallel()
			text, _ := os.ReadFile(path)
			playFile(t, string(text))
		})
	}
}

func playFile(t *testing.T, text string) {
	t.Helper()
	u := shelltest.New("#paused=1", all.Entries...)
	u.Receive("own.lesson", []byte(text), false, nil)
	for _, step := range parse(t, text).Steps {
		sitThrough(u)
		before := u.Message()
		answerRightly(u, step)
		if u.Failed() {
			t.Errorf("step %q: %s %s", step.Title, before, u.Message())
			u.Press("Escape")
		}
		u.Click("lesson-next")
	}
}

func TestATeachersOwnLesson(t *testing.T) {
	const text = "lesson: Mine\nstep: One\nopen: #lab=minefield&speed=max\npoint: nowhere\nthen: watch 7\nthen: point curve\ncheck: nonsense = 1\n"
	u := shelltest.New("#paused=1", all.Entries...)
	u.Receive("mine.lesson", []byte(text), false, nil)
	u.Arrive()
	if !strings.Contains(u.Message(), "rho-state") {
		t.Errorf("got %q, want the IDs of the controls", u.Message())
	}
	u.Click("lesson-option/0")
	u.Arrive()
	if !strings.Contains(u.Message(), "hit_mine") {
		t.Errorf("got %q, want the names of the figures", u.Message())
	}
	if future, _ := u.Stage().Future(); future.Rounds() != 7 {
		t.Errorf("watching 7 trials went as far as %d", future.Rounds())
	}
}

func TestOneLessonLeadsToTheNext(t *testing.T) {
	u := shelltest.New("#lesson="+lessons.All()[0].Name+"&page=1000", all.Entries...)
	u.Click("lesson-next")
	u.Click("notice-action")
	u.Wait(2)
	if got, want := u.Host.Present(), "lesson="+lessons.All()[1].Name; !strings.Contains(got, want) {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestALinkToAnAnsweredStepGivesTheSameAnswer(t *testing.T) {
	u := shelltest.New("#lesson=vigilance&page=2", all.Entries...)
	question := u.Describe()
	u.Click("lesson-option/1")
	u.Arrive()
	u.Click("share")
	if got := shelltest.New(u.Host.Clipboard, all.Entries...).Describe(); got != u.Describe() {
		t.Errorf("%s says %q, want %q", u.Host.Clipboard, got, u.Describe())
	}
	// A link of format 1 has the run as the answer left it, and no word of the prediction.
	old := strings.Replace(u.Link(), "&answer=2", "", 1)
	if got := shelltest.New(old, all.Entries...).Describe(); got != question {
		t.Errorf("%s says %q, want %q", old, got, question)
	}
}

func TestTheLessonInTheManual(t *testing.T) {
	page, err := os.ReadFile("../../../docs/lessons.md")
	if err != nil {
		t.Fatal(err)
	}
	playFile(t, strings.Split(string(page), "```")[1])
}
