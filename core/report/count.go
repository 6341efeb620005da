package report

import (
	"strconv"
	"strings"
)

// Count returns a whole number with its thousands marked: 12,345.
func Count(n int) string {
	digits := strconv.Itoa(n)
	for at := len(digits) - 3; at > 0 && digits[at-1] != '-'; at -= 3 {
		digits = digits[:at] + "," + digits[at:]
	}
	return strings.Replace(digits, "-", "−", 1)
}

// Counted returns a count with its noun, which takes an s unless there is one: 3 nodes.
func Counted(n int, noun string) string {
	return Count(n) + " " + Plural(n, noun)
}

// Plural returns a noun as it reads after the number n: row, classes, categories.
func Plural(n int, noun string) string {
	switch {
	case n == 1:
		return noun
	case strings.HasSuffix(noun, "ry"):
		return strings.TrimSuffix(noun, "y") + "ies"
	case strings.HasSuffix(noun, "s"):
		return noun + "es"
	}
	return noun + "s"
}
