package corpus

import (
	"regexp"
	"strings"

	"github.com/resonance/resonance/core/turns"
)

// Project Gutenberg wraps each book in a header and a licence, and marks where the book starts and
// ends. Older files have their "small print" before the book, and a plain sentence after it.
var (
	bookStart = regexp.MustCompile(`(?i)^\*{3} ?START OF (THE|THIS) .{0,20}PROJECT GUTENBERG|^\*END\*? ?THE SMALL PRINT`)
	bookEnd   = regexp.MustCompile(`(?i)^\*{3} ?END OF (THE|THIS) .{0,20}PROJECT GUTENBERG|^End of (the |this )?Project Gutenberg`)
)

// WithoutLicence returns only the books of a Project Gutenberg file, or of several that have been
// joined. It reports whether there was anything to leave out.
func WithoutLicence(text string) (books string, found bool) { return WithoutLicenceInTurns(text, nil) }

// WithoutLicenceInTurns is WithoutLicence with pauses.
func WithoutLicenceInTurns(text string, pause turns.Pause) (books string, found bool) {
	if !strings.Contains(text, "\n") {
		text = strings.ReplaceAll(text, "\r", "\n")
	}
	var parts []string
	from := 0 // where the present book starts, or -1 between books
	started := false
	at := 0
	for line := range strings.Lines(text) {
		switch mark := strings.TrimLeft(line, " \t"); {
		case !mayBeMark(mark):
		case bookStart.MatchString(mark):
			if started && from >= 0 { // the book before has no mark at its end
				parts = append(parts, text[from:at])
			}
			from = at + markLength(text[at:], line)
			started = true
		case bookEnd.MatchString(mark) && from >= 0:
			parts = append(parts, text[min(from, at):at])
			from = -1
		}
		if at/turns.PieceBytes != (at+len(line))/turns.PieceBytes {
			pause.Here()
		}
		at += len(line)
	}
	if from == 0 {
		return text, false
	}
	if from > 0 {
		parts = append(parts, text[from:])
	}
	return strings.Join(parts, "\n"), true
}

// mayBeMark spares most lines the regular expressions.
func mayBeMark(line string) bool {
	return strings.HasPrefix(line, "*") || len(line) > 3 && strings.EqualFold(line[:3], "end")
}

// markLength allows for a long title, which carries the mark that starts a book onto a second line.
func markLength(text, line string) int {
	closed := func(line string) bool { return strings.HasSuffix(strings.TrimSpace(line), "*") }
	next, _, _ := strings.Cut(text[len(line):], "\n")
	if !closed(line) && closed(next) {
		return len(line) + len(next)
	}
	return len(line)
}
