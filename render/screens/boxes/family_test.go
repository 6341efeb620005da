package boxes_test

import (
	"math"
	"strings"
	"testing"

	"github.com/resonance/resonance/core/lab/dataset"
	"github.com/resonance/resonance/render/screens/boxes"
	"github.com/resonance/resonance/render/screens/boxes/plane"
	"github.com/resonance/resonance/render/shell/shelltest"
	"github.com/resonance/resonance/render/stage"
	"github.com/resonance/resonance/render/ui"
)

func TestEveryModelTellsItsSearch(t *testing.T) {
	for _, name := range dataset.Model.Choices {
		for _, data := range []string{"rings&size=80", "iris", "digits"} {
			u := open("lab=cluster&model=" + name + "&data=" + data)
			u.Run(15)
			told := map[string]bool{}
			for range 12 {
				u.Click("network-next")
				sentence, _ := u.Frame.Find("network-sentence")
				told[sentence.Label] = true
				if faults := u.Broken(); faults != nil {
					t.Fatalf("%s on %s: %v", name, data, faults)
				}
			}
			if len(told) < 4 {
				t.Errorf("%s on %s says only %v", name, data, told)
			}
		}
	}
}

func TestOnlyTheChosenModelsSettingsShow(t *testing.T) {
	u := open("lab=cluster&panel=more")
	u.Choose("model", "Bayesian")
	for id, want := range map[string]bool{"sigma-max": true, "sigma": true, "epochs": true, "rho": false, "mu": false, "complement": false} {
		if _, shown := u.Frame.Find(id); shown != want {
			t.Errorf("%s shows: %v, want %v", id, shown, want)
		}
	}
}

func TestGaussianVigilanceHasALogSlider(t *testing.T) {
	u := open("lab=cluster&model=gaussian")
	u.Slide("rho", 0.5)
	if rho := u.Stage().Settings().Real(dataset.Rho); rho < 1e-8 || rho > 1e-4 {
		t.Errorf("half way along, ρ is %v", rho)
	}
}

func TestEachModelDrawsItsOwnShape(t *testing.T) {
	scene := func(name string) plane.Scene {
		u := open("lab=cluster&data=rings&model=" + name)
		u.Run(300)
		return boxes.CategoriesOf(model(u)).Scene(0, 1, func(j int) int { return j })
	}
	circle := scene(dataset.Hypersphere).Categories[0]
	if size := circle.High.Sub(circle.Low); circle.Curve == nil || math.Abs(size.X-size.Y) > 1e-9 {
		t.Errorf("a hypersphere measures %v", size)
	}
	if wedge := scene(dataset.ART2A).Categories[0]; wedge.Curve[0] != (ui.Point{}) {
		t.Errorf("a wedge begins at %v", wedge.Curve[0])
	}
	if len(scene(dataset.Topo).Links) == 0 {
		t.Error("TopoART has no links")
	}
	nested := scene(dataset.SMART).Categories
	finest := nested[len(nested)-1]
	if around := nested[finest.Tint]; finest.Manner != plane.Finer || around.Holding(finest.Middle()).Sides() > around.Sides()+1e-9 {
		t.Errorf("SMART's box %v lies outside %v", finest, around)
	}
}

func compared(u *shelltest.User) map[string]float64 {
	u.Arrive()
	figures := map[string]float64{}
	for _, figure := range u.Stage().Screen.(stage.Measurer).Figures() {
		figures[figure.Name] = figure.Value
	}
	return figures
}

func TestCompareShowsWhyBoxesFailOnRings(t *testing.T) {
	u := open("lab=cluster&data=rings&panel=compare")
	if got := compared(u); got["dual_vigilance.rand_index"] < 0.99 || got["fuzzy.rand_index"] > 0.3 || got["fuzzy.categories"] < 3 {
		t.Errorf("got %v", got)
	}
	wantText(t, u, "in 2 clusters")
}

func TestComparedModelsLearnWhatIsDrawnOnOne(t *testing.T) {
	u := open("lab=cluster&data=blank&panel=compare")
	u.Drag(u.Place("compare/2").At(0.1, 0.1))
	u.Drag(u.Place("compare/4").At(0.9, 0.9))
	u.Choose("compare/1/model", "Bayesian")
	u.Choose("compare/6/model", "Take it away")
	got := compared(u)
	if _, left := got["topo.categories"]; left || got["bayesian.categories"] != 2 || got["ellipsoid.categories"] != 2 {
		t.Errorf("got %v", got)
	}
}

func TestComparedModelsAreDrawnByTheirOwnFeatures(t *testing.T) {
	u := open("v=2&lab=cluster&data=rings&channels=x%2Cy+%7C+label&recall=2&panel=compare")
	if got := compared(u); got["fuzzy.categories"] < 3 || u.Broken() != nil {
		t.Errorf("got %v and the faults %q", got, u.Broken())
	}
}

func TestAModelThatCannotLearnTheRowsSaysSo(t *testing.T) {
	u := open("lab=cluster&size=20000&panel=compare&compare=dual-vigilance,nonsense")
	u.Arrive()
	wantText(t, u, "VAT")
	wantText(t, u, "nonsense")
}

func TestLookingInsideAComparedModelKeepsItsResult(t *testing.T) {
	for _, name := range []string{dataset.Topo, dataset.DualVigilance, dataset.Hypersphere} {
		u := open("lab=cluster&data=moons&beta=0.2&panel=compare&compare=" + name)
		want := compared(u)[strings.ReplaceAll(name, "-", "_")+".categories"]
		u.Choose("compare/1/model", "Look inside this one")
		finish(u)
		if got := model(u).Len(); float64(got) != want {
			t.Errorf("%s: got %d categories, want %v", name, got, want)
		}
	}
}
