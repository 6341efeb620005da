// Package grammar makes up sentences such as "the shy fox must watch a fish near home". Its word
// classes are known exactly, so an analysis of its sentences can be marked right or wrong.
package grammar

import (
	"math/rand/v2"
	"strings"

	"github.com/resonance/resonance/core/corpus"
)

// Classes holds the vocabulary. Four words are in two classes each: can, fish, light and watch.
var Classes = []corpus.Class{
	{Name: "determiner", Words: strings.Fields("the a this that every one my your")},
	{Name: "adjective", Words: strings.Fields("small tall shy proud green quick tired clever young light")},
	{Name: "noun", Words: strings.Fields("fox goose miller queen child horse baker frog giant tailor can fish light watch")},
	{Name: "modal", Words: strings.Fields("can may must will should might")},
	{Name: "transitive", Words: strings.Fields("find follow carry greet hide fetch bring keep watch")},
	{Name: "intransitive", Words: strings.Fields("sleep wait sing wander laugh kneel linger fish")},
	{Name: "preposition", Words: strings.Fields("near outside behind beyond towards from")},
	{Name: "place", Words: strings.Fields("home school town church market camp court")},
}

// rules rewrite a symbol as one of its alternatives, all equally likely.
var rules = map[string][]string{
	"sentence": {"subject modal action"},
	"subject":  {"thing", "thing", "thing where"},
	"action":   {"transitive thing", "transitive thing where", "intransitive", "intransitive where"},
	"thing":    {"determiner noun", "determiner adjective noun"},
	"where":    {"preposition place"},
}

// Sentences returns so many random sentences, one to a line.
func Sentences(count int, random *rand.Rand) string {
	var text strings.Builder
	for range count {
		expand("sentence", &text, random)
		text.WriteByte('\n')
	}
	return text.String()
}

func expand(symbol string, text *strings.Builder, random *rand.Rand) {
	if alternatives, ok := rules[symbol]; ok {
		for part := range strings.FieldsSeq(alternatives[random.IntN(len(alternatives))]) {
			expand(part, text, random)
		}
		return
	}
	for _, class := range Classes {
		if class.Name == symbol {
			text.WriteString(class.Words[random.IntN(len(class.Words))])
			text.WriteByte(' ')
		}
	}
}
