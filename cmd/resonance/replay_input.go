package main

import (
	"cmp"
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
		place := fmt.Sprintf("%s:%d", file, i+1)
		name, links := splitLine(line)
		for _, link := range links {
			entries = append(entries, entry{source: cmp.Or(name, place), link: link})
		}
		if links == nil && name != "" && entries != nil {
			entries = append(entries, entry{source: place, err: fmt.Errorf("there is no link in %.40q", name)})
		}
	}
	if entries == nil {
		return []entry{{source: file, err: errors.New("it is neither a saved run nor a list of links")}}
	}
	return entries
}

// splitLine returns the links in a line, and the first words beside them.
func splitLine(line string) (name string, links []string) {
	rest := linkPattern.ReplaceAllStringFunc(line, func(found string) string {
		if !strings.Contains(found, "=") {
			return found // such as "#3"
		}
		links = append(links, found)
		return "\n"
	})
	for words := range strings.SplitSeq(rest, "\n") {
		name = cmp.Or(name, strings.Trim(words, " \t\u00a0,;:\"<>"))
	}
	return name, links
}
