//go:build !js

package e2e

import (
	"bytes"
	"testing"

	"github.com/chromedp/chromedp"
)

func TestPaintingOnlyWhatChangesLeavesNothingBehind(t *testing.T) {
	address := serve(t, nil)
	p := newTab(t)
	picture := func() []byte {
		p.rest()
		file, err := chromedp.Run(p.ctx, chromedp.CaptureScreenshot())
		check(t, err)
		return file
	}
	for _, lab := range []string{"minefield", "cluster"} {
		p.open(address + "#paused=1&lab=" + lab)
		p.run("await resonance.run(30)")
		for range 3 {
			p.click("step")
		}
		piecemeal := picture()
		for _, theme := range []string{"dark", "light"} {
			p.run("resonance.set('theme', '" + theme + "')")
			p.settle()
		}
		if !bytes.Equal(piecemeal, picture()) {
			t.Errorf("%s looks different once all of it is painted again", lab)
		}
	}
}
