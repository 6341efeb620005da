// Package ui holds the widgets and the theme.
//
// It is an immediate-mode toolkit. A screen is a function that, on each pass, places its widgets on
// a [Frame]; each widget sees the pass's one [Event], and reports at once what the user did. The pass
// leaves two lists behind: the [Shape] values that package paint draws, and the [Control] values
// from which the page makes its HTML for screen readers. Nothing here needs a display.
//
// Lengths are in CSS pixels, on a grid of 8. Layout is done by cutting pieces off a [Rect].
package ui
