package letters_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/resonance/resonance/core/lab/letters"
	screen "github.com/resonance/resonance/render/screens/letters"
	"github.com/resonance/resonance/render/shell/shelltest"
	"github.com/resonance/resonance/render/stage"
	"github.com/resonance/resonance/render/ui"
)

// student is a user of the lab.
type student struct {
	*shelltest.User
	t *testing.T
}

func open(t *testing.T, keys string) student {
	u := student{shelltest.New("#v=2&lab=letters&paused=1"+keys, screen.Entry), t}
	u.Arrive()
	return u
}

func (u student) model() *letters.Model { return u.Stage().Model().(*letters.Model) }

func (u student) sees(want string) {
	u.t.Helper()
	if text := strings.ReplaceAll(u.Text(), "\n", " "); !strings.Contains(text, want) {
		u.t.Fatalf("the screen does not say %q:\n%s", want, text)
	}
}

// drawRow drags across a row of the pad in one quick move.
func (u student) drawRow(row int) {
	pad := u.Place("pad")
	down := (float64(row) + 0.5) / 7
	u.Drag(pad.At(0.1, down), pad.At(0.9, down))
}

// watch waits until the circuit has played a search, and the step is made.
func (u student) watch() {
	u.t.Helper()
	u.Arrive()
	before := u.model().Rounds()
	for seconds := 0; u.model().Rounds() == before; seconds++ {
		if seconds > 90 {
			u.t.Fatal("the step is never made")
		}
		u.Wait(1)
	}
}

func (u student) lastShown() string {
	course := u.model().Course()
	return strings.Join(course.Size.Rows(course.Pixels(u.model().Rounds()-1)), " ")
}

func TestADrawingIsShownAndSurvivesASliderAndAReload(t *testing.T) {
	const bar = "..... ..... ..... ##### ..... ..... ....."
	u := open(t, "&at=3")
	u.drawRow(3)
	u.Click("show")
	u.watch()
	u.sees("Your drawing went straight to category 0.")
	u.Type("rho/typed", "0.5")
	u.Arrive()
	u.Wait(10)
	u.Reload()
	u.Arrive()
	if u.model().Rounds() != 4 || u.lastShown() != bar {
		t.Errorf("step %d shows %s, want the bar at step 4", u.model().Rounds(), u.lastShown())
	}
	if kept := u.Stage().Screen.(stage.Keeper).Keep(); !strings.Contains(kept, "#####") {
		t.Errorf("the pad holds %q", kept)
	}
}

func TestDrawingWithTheKeyboard(t *testing.T) {
	u := open(t, "&at=130")
	u.Do(ui.Event{Kind: ui.Focus, ID: "pad"})
	u.Press(" ", "ArrowRight", "ArrowDown", " ", "ArrowDown", " ", " ", "Enter")
	u.watch()
	if want := "#.... .#... ..... ..... ..... ..... ....."; u.lastShown() != want {
		t.Errorf("got %s, want %s", u.lastShown(), want)
	}
}

func TestAnAlphabetOfOnesOwnGrowsAndCanBeUndone(t *testing.T) {
	u := open(t, "")
	u.Choose("pictures", "Your own")
	for row := range 2 {
		u.drawRow(row)
		u.Click("show")
		u.watch()
	}
	u.sees("Picture #2 made category 1, after 1 reset.")
	made := u.Made()
	u.Choose("pictures", "Digits")
	u.Undo()
	u.Arrive()
	if u.model().Course().Set != 2 || u.Made() != made {
		t.Errorf("Undo brings back %d pictures, want 2", u.model().Course().Set)
	}
	u.Click("clear")
	u.Undo()
	if u.Made() != made {
		t.Error("Undo does not bring the drawing back")
	}
}

func TestVigilanceReshapesAFinishedRunAtOnce(t *testing.T) {
	u := open(t, "&at=130")
	u.Type("rho/typed", "0.5")
	u.Arrive()
	u.sees("F2  9 categories")
	u.sees("9 categories, settled by pass 4")
}

func TestAPictureOfTheStoryPlaysAgain(t *testing.T) {
	u := open(t, "&at=18")
	u.Click("recent/17")
	u.Arrive()
	u.Wait(0.5)
	u.sees("This R arrives in F1")
	u.Click("network-stage/reset")
	u.sees("of the input's 18 pixels, so it is switched off")
}

func TestTheTwoThirdsRuleIsToldOf(t *testing.T) {
	u := open(t, "&pictures=nested&at=1")
	u.Click("network-stage/expect")
	u.sees("shuts the gain control off")
	u.Click("two-thirds-rule")
	u.Arrive()
	u.Click("network-stage/test")
	u.sees("F1 keeps the whole input")
}

func TestAPictureFileOpensOrNamesItsLine(t *testing.T) {
	u := open(t, "&drawn=0:"+strings.Repeat("1", 35))
	dropper := u.Stage().Screen.(stage.Dropper)
	if err := dropper.Drop("a.txt", "##\n#\n"); err == nil || !strings.HasPrefix(err.Error(), "a.txt: line 2") || u.model().Total() != 131 {
		t.Errorf("got error %v, and a run of %d pictures", err, u.model().Total())
	}
	if err := dropper.Drop("a.txt", "##\n#.\n"); err != nil || u.model().Course().Size.Area() != 4 {
		t.Errorf("got error %v, and the size %v", err, u.model().Course().Size)
	}
}

func TestEveryViewIsTidy(t *testing.T) {
	wide := "&file=" + strings.Repeat("%23.", 20)
	for _, keys := range []string{
		"", "&at=17", "&at=130&panel=categories", "&race=1&at=330&panel=rival", "&panel=rival", "&at=9&panel=cycle", "&panel=more",
		"&pictures=own", "&pictures=handwritten&complement=1&at=60&picture=story", "&at=40&picture=draw&presenter=1", wide,
	} {
		if faults := slices.Compact(open(t, keys).Inspect()); len(faults) > 0 {
			t.Errorf("%s:\n%s", keys, strings.Join(faults, "\n"))
		}
	}
}

func TestUndoTakesBackOneStrokeAndASmallerPadLosesNothing(t *testing.T) {
	u := open(t, "&pictures=handwritten")
	u.drawRow(6)
	made := u.Made()
	u.drawRow(0)
	u.Undo()
	u.Choose("pictures", "Digits")
	u.Undo()
	if u.Made() != made {
		t.Errorf("the work is\n%s\nwant\n%s", u.Made(), made)
	}
}

func TestTheStoryMarksAllNewCategoriesAlike(t *testing.T) {
	u := open(t, "&at=26")
	u.Resize(ui.Point{X: 1366, Y: 768})
	u.sees("The story so far new")
	for step := 14; step < 26; step++ { // O to Z, whose new categories run from 9 to 15
		cell := u.Place("recent/" + strconv.Itoa(step))
		var caption strings.Builder
		badged := false
		for _, shape := range u.Frame.Shapes {
			if cell.Contains(shape.Rect.Center()) {
				caption.WriteString(shape.Text)
				badged = badged || shape.Kind == ui.BoxShape && shape.Color == u.Frame.Theme.Good
			}
		}
		if want := u.model().Story()[step]; caption.String() != strconv.Itoa(want.Category) || badged != want.New {
			t.Errorf("got %q with a badge %t for %+v", caption.String(), badged, want)
		}
	}
}
