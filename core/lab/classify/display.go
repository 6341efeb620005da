package classify

import (
	"github.com/resonance/resonance/core/lab/dataset"
	"github.com/resonance/resonance/core/param"
)

// What the plane shows besides the points and the boxes.
var (
	ShowRegions = param.Setting{
		Name: "regions", Label: "Decision regions", Kind: param.Switch, Default: "true",
		Help: "Tints each place with the class that it would get; features that are not on show are taken as they tend to be there.",
	}
	ShowMistakes = param.Setting{
		Name: "mistakes", Label: "Mark mistakes", Kind: param.Switch, Default: "false",
		Help: "Puts a cross on each test row that gets the wrong class.",
	}
)

// display lists the settings that choose what the screen shows.
var display = dataset.Display([]string{"testing", "answers", "summary", "rules", "forgetting"}, ShowRegions, ShowMistakes)
