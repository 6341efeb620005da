package rules

import (
	"fmt"
	"slices"
	"strings"

	"github.com/resonance/resonance/core/turns"
)

func withNewlines(text string) string {
	return strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
}

// Parse reads one rule from each line that is not blank or a comment. A line with a mistake is
// left out, and the others are kept.
func (v Vocabulary) Parse(text string) ([]Rule, Mistakes) { return v.ParseInTurns(text, nil) }

// ParseInTurns is Parse with pauses.
func (v Vocabulary) ParseInTurns(text string, pause turns.Pause) (rules []Rule, mistakes Mistakes) {
	const bytesPerTurn = 1000
	number := 0
	sincePause := 0
	for line := range strings.SplitSeq(withNewlines(text), "\n") {
		if sincePause >= bytesPerTurn {
			pause.Here()
			sincePause = 0
		}
		sincePause += len(line)
		number++
		s := scanner{line: line}
		if s.ended() {
			continue
		}
		rule := s.rule(v)
		if s.mistake == nil {
			rule.Line = number
			rule.Comment = strings.TrimSpace(strings.TrimPrefix(s.rest(), "#"))
			rules = append(rules, rule)
		} else if len(mistakes) < MostMistakes {
			s.mistake.Line = number
			mistakes = append(mistakes, *s.mistake)
		}
	}
	return rules, mistakes
}

// rule reads: IF conditions THEN conditions, and perhaps notes in brackets.
func (s *scanner) rule(v Vocabulary) Rule {
	r := Rule{Q: 1}
	if !s.accept("IF") {
		s.expected("the start of a rule", "IF")
	}
	if !s.accept("TRUE THEN") {
		r.If = s.clause(v.Inputs)
		if !s.accept("THEN") {
			s.expected("another condition or the conclusion", "AND", "∧", "THEN")
		}
	}
	r.Then = s.clause(v.Outputs)
	if s.accept("(") {
		s.notes(v, &r)
	}
	switch {
	case s.ended():
	case v.Q:
		s.expected("a value such as (Q=0.5), or the end of the rule")
	default:
		s.expected("the end of the rule")
	}
	return r
}

func (s *scanner) notes(v Vocabulary, r *Rule) {
	for more := true; more; more = s.accept(",") {
		switch {
		case s.accept("learned"):
			r.Learned = true
		case v.Q && s.accept("Q"):
			if !s.accept("=") {
				s.expected("an equals sign", "=")
			}
			r.Q = s.value(Attribute{Name: "Q", Max: 1})
		case v.Q:
			s.expected("a note", "Q", "learned")
		default:
			s.expected("a note", "learned")
		}
	}
	if !s.accept(")") {
		s.expected("a closing bracket", ")")
	}
}

// clause reads conditions joined by AND, and merges those on one attribute.
func (s *scanner) clause(attributes []Attribute) (conditions []Condition) {
	for more := true; more; more = s.accept("∧", "AND", "&&", "&", "⋀") {
		start := s.place()
		c := s.condition(attributes)
		if s.mistake != nil {
			return nil
		}
		i := slices.IndexFunc(conditions, func(earlier Condition) bool { return earlier.Attribute == c.Attribute })
		if i < 0 {
			i = len(conditions)
			conditions = append(conditions, c)
		}
		both := &conditions[i]
		both.Low = max(both.Low, c.Low)
		both.High = min(both.High, c.High)
		if both.Low > both.High || both.Unknown != c.Unknown || !slices.Equal(both.Words, c.Words) {
			s.fail(start, fmt.Sprintf("no value of %s meets all that this rule asks of it", attributes[c.Attribute].written()))
		}
	}
	return conditions
}

// condition reads name=word, name≤number and the like, or number≤name≤number.
func (s *scanner) condition(attributes []Attribute) Condition {
	start := s.place()
	first, isNumber := s.number()
	leading, isComparison := s.comparison()
	isRange := isNumber && isComparison
	if !isRange {
		s.at = start // a name may begin with a digit
	}
	i := s.name(len(attributes), func(i int) string { return attributes[i].Name })
	if i < 0 {
		names := make([]string, len(attributes))
		for i, a := range attributes {
			names[i] = a.written()
		}
		s.expected("a name", names...)
		return Condition{}
	}
	a := attributes[i]
	if !isRange && s.acceptUnknown(a) {
		return Condition{Attribute: i, Unknown: true}
	}
	if a.Nominal() {
		if isRange {
			s.fail(start, a.written()+" takes a word, not a number")
		}
		return Condition{Attribute: i, Words: s.words(a)}
	}
	c := Condition{Attribute: i, Low: a.Min, High: a.Max}
	if isRange {
		s.checkRange(start, a, first)
		c.narrow(a, comparison{-leading.side, leading.strict}, first)
	}
	if trailing, ok := s.comparison(); ok {
		c.narrow(a, trailing, s.value(a))
	} else if !isRange {
		s.expected("a comparison", comparisons...)
	}
	return c
}

// acceptUnknown takes =?, unless the question mark begins one of the attribute's own words.
func (s *scanner) acceptUnknown(a Attribute) bool {
	start := s.at
	isNext := func(word string) bool { return prefix(s.rest(), word) > 0 }
	if a.MayBeUnknown && s.accept("==", "=") && !slices.ContainsFunc(a.Words, isNext) && s.accept("?") {
		return true
	}
	s.at = start
	return false
}

func (c *Condition) narrow(a Attribute, by comparison, x float64) {
	x = min(max(x, a.Min), a.Max)
	if by.strict {
		x += float64(by.side * strictly * a.span())
	}
	if by.side >= 0 {
		c.Low = max(c.Low, x)
	}
	if by.side <= 0 {
		c.High = min(c.High, x)
	}
}

func (s *scanner) value(a Attribute) float64 {
	start := s.place()
	x, ok := s.number()
	if !ok {
		s.expected(fmt.Sprintf("a number from %v to %v", a.Min, a.Max))
	}
	s.checkRange(start, a, x)
	return min(max(x, a.Min), a.Max)
}

// checkRange allows for the outward rounding of Format.
func (s *scanner) checkRange(at int, a Attribute, x float64) {
	if slack := a.span() / 100; x < a.Min-slack || x > a.Max+slack {
		s.fail(at, fmt.Sprintf("%s runs from %v to %v, and cannot be %v", a.written(), a.Min, a.Max, x))
	}
}

func (s *scanner) words(a Attribute) (words []int) {
	if !s.accept("==", "=") {
		s.expected("an equals sign", "=")
	}
	if a.Several && s.accept("Any") {
		return nil
	}
	for more := true; more; more = a.Several && s.accept("|") {
		w := s.name(len(a.Words), func(i int) string { return a.Words[i] })
		if w < 0 {
			valid := make([]string, len(a.Words))
			for i, word := range a.Words {
				valid[i] = quoted(word)
			}
			s.expected("a value of "+a.written(), valid...)
		}
		words = append(words, w)
	}
	slices.Sort(words)
	return slices.Compact(words)
}
