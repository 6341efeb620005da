package mines

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/resonance/resonance/core/minefield"
	"github.com/resonance/resonance/core/report"
	"github.com/resonance/resonance/core/rules"
)

// MoveWords says each move as it follows "go".
var MoveWords = [minefield.Moves]string{"left", "diagonally left", "straight ahead", "diagonally right", "right"}

// BearingWords says each bearing as it follows "the target is".
var BearingWords = [minefield.Headings]string{
	"straight ahead", "ahead on the right", "on the right", "behind on the right",
	"straight behind", "behind on the left", "on the left", "ahead on the left",
}

var headingWords = []string{"north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"}

// bearingOf returns the bearing that a move, or its sonar, points in.
func bearingOf(move int) int { return int(minefield.North.After(move)) }

// Sentence says a rule in cells, as in "When the target is on the left, and that way is clear for
// 3 cells, go that way."
func (l *Language) Sentence(r rules.Rule) string {
	moves := rules.WordsOf(r.Then, 0)
	bearings := rules.WordsOf(r.If, l.target())
	// Once the sentence has named the target's direction, it calls that "that way".
	thatWay := func(move int) bool { return slices.Equal(bearings, []int{bearingOf(move)}) }

	var clauses []string
	if bearings != nil {
		clauses = append(clauses, "the target is "+anyOf(BearingWords[:], bearings))
	}
	if headings := rules.WordsOf(r.If, l.heading()); headings != nil {
		clauses = append(clauses, "the vehicle heads "+anyOf(headingWords, headings))
	}
	named := 0 // the ways named besides the target's
	conditions := slices.Clone(r.If)
	slices.SortStableFunc(conditions, func(a, b rules.Condition) int {
		return cmp.Compare(level(thatWay(b.Attribute%minefield.Moves)), level(thatWay(a.Attribute%minefield.Moves)))
	})
	for _, c := range conditions {
		if c.Attribute >= l.sonars {
			continue
		}
		sonar := c.Attribute % minefield.Moves
		way := "the way " + MoveWords[sonar]
		if thatWay(sonar) && named == 0 {
			way = "that way"
		} else {
			named++
		}
		clauses = append(clauses, sonarClause(way, Span{Low: c.Low, High: c.High}, c.Attribute >= minefield.Moves))
	}

	advice := "go " + anyOf(MoveWords[:], moves)
	switch {
	case moves == nil:
		advice = "go any way"
	case len(moves) == 1 && thatWay(moves[0]) && named == 0:
		advice = "go that way"
	}
	if clauses == nil {
		return "When nothing else applies, " + advice + "."
	}
	return "When " + allOf(clauses) + ", " + advice + "."
}

func sonarClause(way string, s Span, seesVehicles bool) string {
	clear := s.Nearest() - 1
	within := s.Farthest()
	free := "is clear"
	blocked := "is blocked"
	if seesVehicles {
		free = "is free of vehicles"
		blocked = "has a vehicle"
	}
	switch {
	case s.Nearest() == OutOfSight:
		return way + " " + free
	case within == 1:
		return way + " " + blocked + " in the next cell"
	case within == OutOfSight:
		return fmt.Sprintf("%s %s for %s", way, free, cells(clear))
	case clear == 0:
		return fmt.Sprintf("%s %s within %s", way, blocked, cells(within))
	case clear+1 >= within:
		return fmt.Sprintf("%s %s %s away", way, blocked, cells(within))
	default:
		return fmt.Sprintf("%s %s %d to %s away", way, blocked, clear+1, cells(within))
	}
}

func cells(n int) string { return report.Counted(n, "cell") }

func anyOf(words []string, chosen []int) string {
	var texts []string
	for _, i := range chosen {
		texts = append(texts, words[i])
	}
	return list(texts, " or ")
}

func allOf(clauses []string) string { return list(clauses, ", and ") }

func list(texts []string, beforeLast string) string {
	last := len(texts) - 1
	if last < 1 {
		return strings.Join(texts, "")
	}
	return strings.Join(texts[:last], ", ") + beforeLast + texts[last]
}

func capitalized(text string) string { return strings.ToUpper(text[:1]) + text[1:] }

// Short writes a rule without its Q.
func (l *Language) Short(r rules.Rule) string {
	v := l.Vocabulary
	v.Q = false
	return v.Format(r)
}
