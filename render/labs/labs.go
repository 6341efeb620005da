// Package labs is the one place where labs are registered. The window, the page and the command
// line all take their list from here, so it must not import Ebitengine.
package labs

import (
	"github.com/resonance/resonance/core/lab"
	"github.com/resonance/resonance/core/lab/agents"
	"github.com/resonance/resonance/core/lab/games"
	"github.com/resonance/resonance/core/lab/words"
)

// Catalog lists the labs in the order of their tabs. A link that names none opens the first.
func Catalog() lab.Catalog {
	return lab.Catalog{
		agents.Lab,
		games.Lab,
		words.Lab,
	}
}

// ViewKeys are the keys of a link that say how to show a run, and never change it.
var ViewKeys = []string{"paused", "speed", "panel", "panels", "theme", "presenter", "lesson", "step"}
