// Package lessons holds the built-in lessons, one to a file. The number in a file's name sets the
// order, and the rest is the lesson's name in links.
package lessons

import (
	"embed"
	"strings"
)

//go:embed *.lesson
var files embed.FS

// File is one lesson.
type File struct{ Name, Text string }

// All returns the lessons in order.
func All() (all []File) {
	entries, _ := files.ReadDir(".") // embedded files cannot fail to be read
	for _, entry := range entries {
		text, _ := files.ReadFile(entry.Name())
		_, name, _ := strings.Cut(strings.TrimSuffix(entry.Name(), ".lesson"), "-")
		all = append(all, File{name, string(text)})
	}
	return all
}
