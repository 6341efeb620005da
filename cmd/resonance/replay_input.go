package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"regexp"
	"strings"

	"github.com/resonance/resonance/core/lab"
	"github.com/resonance/resonance/core/param"
)

// entry is one thing handed in: a link, a saved run, or the reason why it could not be read.
type entry struct {
	source      string
	link, saved string
	err         error
}

var (
	handedIn = param.Setting{Name: "replay", Kind: param.File, Max: largestRun}
	// linkPattern finds a link among other words or cells. Links escape the characters that end it.
	linkPattern = regexp.MustCompile(`(?:[^\s,;"<]*#|\bv=\d+&|\blab=)[^\s,;"<>]*`)
)

// gather returns the entries that the arguments hold or name.
func gather(arguments []string, stdin io.Reader) []entry {
	var entries []entry
	for i, argument := range arguments {
		if _, err := os.Stat(argument); err != nil && strings.ContainsAny(argument, "#=") {
			entries = append(entries, entry{source: fmt.Sprintf("link %d", i+1), link: argument})
			continue
		}
		source := shown(argument)
		text, err := readText(handedIn, argument, stdin)
		switch {
		case err != nil:
			entries = append(entries, entry{source: source, err: errors.Unwrap(err)})
		case lab.IsSaved([]byte(text)) || strings.HasPrefix(strings.TrimSpace(text), "{"):
			entries = append(entries, entry{source: source, saved: text})
		default:
			entries = append(entries, listed(source, text)...)
		}
	}
	return entries
}

// listed reads a list of links. A line without one gets a row too, so that nobody is overlooked,
// unless it stands above the first link, as a heading does.
func listed(file, text string) []entry {
	var entries []entry
	for i, line := range strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text), "\n") {
		const padding = " \t\u00a0,;:\"<"
		e := entry{source: fmt.Sprintf("%s:%d", file, i+1)}
		name := line
		for _, place := range linkPattern.FindAllStringIndex(line, -1) {
			if found := line[place[0]:place[1]]; strings.Contains(found, "=") {
				name, e.link = line[:place[0]], found
				break
			}
		}
		name = strings.Trim(name, padding)
		switch {
		case e.link == "" && (name == "" || entries == nil):
			continue
		case e.link == "":
			e.err = fmt.Errorf("there is no link in %.40q", name)
		case name != "":
			e.source = name
		}
		entries = append(entries, e)
	}
	if entries == nil {
		return []entry{{source: file, err: errors.New("it is neither a saved run nor a list of links")}}
	}
	return entries
}
