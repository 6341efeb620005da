package form

import (
	"cmp"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"github.com/resonance/resonance/core/table"
)

// linkPattern finds a link among other words. Links escape the characters that end it; a comma
// that was typed into one, as in a list of numbers, is followed by a digit.
var linkPattern = regexp.MustCompile(`(?:[^\s,;"<(]*#|\bv=\d+&|\blab=)(?:[^\s,;"<>]|,\d)*`)

// redirect finds a link that a mail service has packed into an address of its own.
var redirect = regexp.MustCompile(`https?://[^\s#]*[?&](?:url|q)=([^\s&#]*%23[^\s&#]*)\S*`)

// afterLink holds what a sentence or a messenger puts straight after a link.
const afterLink = ".!?)]'’”»\u00a0\u200b"

// unwrap undoes what happens to a link that travels by mail or in HTML.
func unwrap(text string) string {
	text = strings.ReplaceAll(text, "&amp;", "&")
	return redirect.ReplaceAllStringFunc(text, func(address string) string {
		link, err := url.QueryUnescape(redirect.FindStringSubmatch(address)[1])
		if err != nil {
			return address
		}
		return link
	})
}

// splitLinks returns the links in a cell, and the first words beside them.
func splitLinks(text string) (words string, links []string) {
	rest := linkPattern.ReplaceAllStringFunc(unwrap(text), func(found string) string {
		if !strings.Contains(found, "=") {
			return found // such as "#3"
		}
		links = append(links, strings.TrimRight(found, afterLink))
		return "\n"
	})
	for line := range strings.SplitSeq(rest, "\n") {
		words = cmp.Or(words, strings.Trim(line, " \t\r\u00a0,;:\"<>"))
	}
	return words, links
}

func isLinked(text string) bool {
	_, links := splitLinks(text)
	return links != nil
}

func hasLink(row table.Record) bool { return slices.ContainsFunc(row.Cells, isLinked) }

// columnsOfLinks returns those that have over half as many links as the fullest. So a link that one
// student quotes in an answer does not count as work handed in.
func columnsOfLinks(rows []table.Record) []int {
	var counts []int
	for _, row := range rows {
		for column, text := range row.Cells {
			if column == len(counts) {
				counts = append(counts, 0)
			}
			if isLinked(text) {
				counts[column]++
			}
		}
	}
	most := slices.Max(append(counts, 0))
	var columns []int
	for column, count := range counts {
		if 2*count > most {
			columns = append(columns, column)
		}
	}
	return columns
}

// Links returns what a row has in the columns of links, or else anywhere, as if pasted in the wrong box.
func (f Form) Links(row table.Record) []string {
	var inColumns, anywhere []string
	for column, text := range row.Cells {
		_, links := splitLinks(text)
		anywhere = append(anywhere, links...)
		if slices.Contains(f.LinkColumns, column) {
			inColumns = append(inColumns, links...)
		}
	}
	if inColumns == nil {
		return anywhere
	}
	return inColumns
}
