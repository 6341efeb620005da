package words

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	grimm "github.com/resonance/resonance/assets/words"
	"github.com/resonance/resonance/core/corpus"
	"github.com/resonance/resonance/core/grammar"
	"github.com/resonance/resonance/core/internal/recent"
	"github.com/resonance/resonance/core/param"
	"github.com/resonance/resonance/core/turns"
)

// One step reads this much.
const bytesPerStep, sentencesPerStep = 64 << 10, 1000

// source is where the counts come from: a user's text, the grammar, or else Grimm's tales.
type source struct {
	text      string // still to be read
	sentences int    // still to be made up
	size      int    // of those two, at the start
	trimmed   bool   // of a licence
	counter   corpus.Counter
	classes   []corpus.Class
	random    rand.PCG
}

func newSource(v param.Values, random rand.PCG) (source, error) {
	if v.Text(Text) != "" {
		own := ownTextOf(v)
		return lastText.Get(own, func() (source, error) { return own.source(nil) })
	}
	if v.Text(Corpus) == "grammar" {
		return source{sentences: v.Whole(Sentences), size: v.Whole(Sentences), classes: grammar.Classes, random: random}, nil
	}
	return source{classes: grimm.Classes}, nil
}

var casings = map[string]corpus.Casing{"plain": corpus.Plain, "turkish": corpus.Turkish, "unicode": corpus.Unicode}

// ownText is a user's text, with the way that it is to be read.
type ownText struct {
	text, casing string
	withLicence  bool
}

var lastText = recent.Cache[ownText, source]{Size: 1}

func ownTextOf(v param.Values) ownText {
	return ownText{text: v.Text(Text), casing: v.Text(Casing), withLicence: v.On(Licence)}
}

func prepare(_ uint64, v param.Values, pause turns.Pause) {
	if own := ownTextOf(v); own.text != "" {
		_, _ = lastText.Prepare(own, func() (source, error) { return own.source(pause) })
	}
}

func (own ownText) source(pause turns.Pause) (source, error) {
	s := source{text: own.text}
	if !own.withLicence {
		s.text, s.trimmed = corpus.WithoutLicenceInTurns(s.text, pause)
	}
	s.size = len(s.text)
	casing, chosen := casings[own.casing]
	if !chosen {
		casing = corpus.CasingOf(s.text)
	}
	s.counter.Casing = casing
	pause.Here()
	err := checkText(s.text)
	if err != nil && s.trimmed {
		err = fmt.Errorf("without Project Gutenberg's header and licence, %w", err)
	}
	if err != nil {
		return source{}, &param.ContentError{Setting: Text.Name, Err: err}
	}
	return s, nil
}

func checkText(text string) error {
	first, rest := corpus.Cut(text)
	second, _ := corpus.Cut(rest)
	switch {
	case strings.Contains(text, "\x00"):
		return errors.New("it holds zero bytes, so it is not plain text; if it is a document, save it again as UTF-8 text")
	case first == "":
		return errors.New("the text has no words")
	case second == "":
		return errors.New("the text has only one word, so nothing follows anything; words must be separated")
	}
	return nil
}

func (s *source) left() int { return len(s.text) + s.sentences }

func (s *source) read() {
	if count := min(s.sentences, sentencesPerStep); count > 0 {
		made := grammar.Sentences(count, rand.New(&s.random))
		s.counter.Read(made, len(made))
		s.sentences -= count
	}
	s.text = s.counter.Read(s.text, bytesPerStep)
}

// counts returns the result once nothing is left, and lets go of the tokens.
func (s *source) counts(rows, columns int) corpus.Counts {
	if s.size == 0 {
		return grimm.Grimm().Top(rows, columns)
	}
	counts := s.counter.Counts(rows, columns)
	s.counter = corpus.Counter{Casing: s.counter.Casing}
	return counts
}

// Unclassed is the class of a word that has none, or more than one.
const Unclassed = -1

func (s *source) classOf(word string) int {
	holds := func(c corpus.Class) bool { return slices.Contains(c.Words, word) }
	class := slices.IndexFunc(s.classes, holds)
	if slices.ContainsFunc(s.classes[class+1:], holds) {
		return Unclassed
	}
	return class
}
