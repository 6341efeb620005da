// Package window runs the playground on Ebitengine: in a desktop window, or on the page's canvas.
package window

import (
	"math"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/resonance/resonance/render/paint"
	"github.com/resonance/resonance/render/shell"
	"github.com/resonance/resonance/render/ui"
)

// Platform is what differs between the desktop and the page.
type Platform interface {
	// Poll returns the events since the last frame, and fills in the user's wishes.
	// The error ebiten.Termination closes the window.
	Poll(window *shell.Window) ([]ui.Event, error)
	// DeviceScale returns the device's pixels to a CSS pixel.
	DeviceScale() float64
	// Fit readies the surface for a picture of so many pixels, and reports whether it can be drawn on.
	Fit(width, height int) bool
	// Updated follows each update, and Drawn each draw, with the time that the frame took in Go.
	Updated(hadEvents bool)
	Drawn(spent time.Duration)
}

// game is the ebiten.Game. Update changes things, and Draw only draws what has changed.
type game struct {
	app      *shell.App
	platform Platform
	painter  *paint.Painter
	window   shell.Window
	start    time.Time
	spent    time.Duration
	drawable bool
	damage   paint.Damage
	passes   int // the frame's, when it was last looked at
}

// Run shows the playground until the window is closed.
func Run(app *shell.App, platform Platform, painter *paint.Painter, options *ebiten.RunGameOptions) error {
	app.Frame.ForeignWidth = paint.ForeignWidth
	ebiten.SetTPS(ebiten.SyncWithFPS)
	ebiten.SetScreenClearedEveryFrame(false)
	return ebiten.RunGameWithOptions(&game{app: app, platform: platform, painter: painter, start: time.Now()}, options)
}

func (g *game) Update() error {
	began := time.Now()
	growStack(0)
	events, err := g.platform.Poll(&g.window)
	if err != nil {
		return err
	}
	g.app.Update(began.Sub(g.start).Seconds(), g.window, events)
	g.platform.Updated(len(events) > 0)
	g.spent = time.Since(began)
	return nil
}

func (g *game) Draw(screen *ebiten.Image) {
	if g.passes == g.app.Frame.Passes || !g.drawable {
		return
	}
	began := time.Now()
	drawing := &g.app.Frame.Drawing
	g.passes = g.app.Frame.Passes
	if areas := g.damage.Find(drawing); len(areas) > 0 {
		g.painter.Paint(screen, drawing, areas...)
		g.platform.Drawn(g.spent + time.Since(began))
	}
}

// DrawFinalScreen copies pixel for pixel, where the default might smooth and would blend.
func (g *game) DrawFinalScreen(screen ebiten.FinalScreen, drawn *ebiten.Image, fit ebiten.GeoM) {
	options := &ebiten.DrawImageOptions{Blend: ebiten.BlendCopy}
	if screen.Bounds().Dx() > drawn.Bounds().Dx()+1 {
		options.GeoM = fit
		options.Filter = ebiten.FilterLinear
	}
	screen.DrawImage(drawn, options)
}

// longestSide is the most pixels across that graphics cards can be relied on to hold.
const longestSide = 8000

// LayoutF asks for one pixel for each of the device's, so that nothing is scaled unless the window is vast.
func (g *game) LayoutF(width, height float64) (float64, float64) {
	size := ui.Point{X: max(width, 1), Y: max(height, 1)}
	g.window.Size = size
	g.window.Scale = min(g.platform.DeviceScale(), longestSide/max(size.X, size.Y))
	across := math.Ceil(size.X * g.window.Scale)
	down := math.Ceil(size.Y * g.window.Scale)
	g.drawable = g.platform.Fit(int(across), int(down))
	return across, down
}

func (g *game) Layout(int, int) (int, int) { panic("Ebitengine calls LayoutF in its place") }
