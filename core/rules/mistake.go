package rules

import (
	"fmt"
	"strings"
)

// MostMistakes is how many mistakes Parse lists. It still reads the rules after them.
const MostMistakes = 100

// Mistake is why a line is not a rule.
type Mistake struct {
	Line, Column int // from 1, counting characters
	Problem      string
	Valid        []string // the words that could stand there, if words are what is needed
}

func (m Mistake) Error() string {
	const mostWords = 16
	text := fmt.Sprintf("line %d, column %d: %s", m.Line, m.Column, m.Problem)
	if len(m.Valid) == 0 {
		return text
	}
	text += "; valid here: " + strings.Join(m.Valid[:min(len(m.Valid), mostWords)], ", ")
	if more := len(m.Valid) - mostWords; more > 0 {
		text += fmt.Sprintf(" and %d more", more)
	}
	return text
}

// Mistakes lists the first mistake of each line that has one.
type Mistakes []Mistake

// Err returns the first mistake, with a count of the others, or nil.
func (m Mistakes) Err() error {
	switch len(m) {
	case 0:
		return nil
	case 1:
		return m[0]
	case MostMistakes:
		return fmt.Errorf("%w (%d or more lines have mistakes)", m[0], len(m))
	default:
		return fmt.Errorf("%w (%d lines have mistakes)", m[0], len(m))
	}
}
