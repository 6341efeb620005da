// Package games holds the matrix games that the Games lab opens with. They are textbook games, with
// payoffs chosen for this project, under the project's licence.
package games

import _ "embed"

// Classics is a collection of games, in the layout that users' files have.
//
//go:embed classics.json
var Classics string
