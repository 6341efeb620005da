package shell

import (
	"strings"

	"github.com/resonance/resonance/render/ui"
)

func (a *App) share(fragment string) {
	if len(fragment) > LongestLink || strings.HasSuffix(fragment, "&"+kept.Name+"=1") {
		a.Offer("This run holds too much for a link: your own data, or a great many changes. Pass it on as a file.", "Save the run", a.saveRun)
		return
	}
	a.sharing, a.shareLink = true, a.host.Address(fragment)
	a.host.Copy(a.shareLink)
}

func (a *App) drawShare() {
	f := a.Frame
	f.Dialog(&a.sharing, "The link is copied", 560, func(area *ui.Rect) {
		f.Note(area, "share-note", "It replays the run as it stood, with every change that you made along the way. If it does not paste, copy it from here.", ui.Body)
		area.CutTop(ui.Gap)
		f.Field(area.CutTop(ui.Row), ui.Control{ID: "share-link", Label: "Link", Hint: "Select it and copy it."}, a.shareLink)
		area.CutTop(ui.Gap)
	})
}
