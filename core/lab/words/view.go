package words

import (
	"fmt"
	"slices"
	"strings"

	"github.com/resonance/resonance/core/corpus"
	"github.com/resonance/resonance/core/ica"
)

// Stage returns the present stage.
func (m *Model) Stage() Stage { return m.stage }

// Progress returns the share of the work that is done. Each stage has a fixed part of it. How long
// ICA will take is not known, so there it only creeps towards the end of that part.
func (m *Model) Progress() float64 {
	const halfway = 60 // steps of separating
	begins := [...]float64{Comparing: 0.2, Separating: 0.3, Mapping: 0.6, Finished: 1}
	var share float64
	switch m.stage {
	case Counting:
		share = float64(m.source.size-m.source.left()) / float64(max(m.source.size, 1))
	case Comparing:
		share = float64(len(m.gram.Products)) / float64(len(m.counts.Rows))
	case Separating:
		share = float64(m.separatingSteps) / float64(m.separatingSteps+halfway)
	case Mapping:
		share = float64(m.wordMap.shown) / float64(m.wordMap.total())
	case Finished:
		return 1
	}
	return begins[m.stage] + share*(begins[m.stage+1]-begins[m.stage])
}

// Find returns the place among Words of a word, however it is written, or -1.
func (m *Model) Find(token string) int {
	return slices.Index(m.Words(), m.source.counter.Casing.Fold(token))
}

// Counts returns the word-pair counts. They are empty while Counting.
func (m *Model) Counts() corpus.Counts { return m.counts }

// Words returns the words under analysis, commonest first.
func (m *Model) Words() []string { return m.counts.Words[:len(m.counts.Rows)] }

// Classes returns the known classes, which a user's text lacks, and each word's place among them.
func (m *Model) Classes() (classes []corpus.Class, ofWords []int) { return m.source.classes, m.classes }

// Analysis returns the state of ICA.
func (m *Model) Analysis() *ica.Analysis { return &m.analysis }

// Features returns the components by the chosen method: row i of A holds the features of word i.
// While ICA runs they are worked out afresh on each call. Before that there are none.
func (m *Model) Features() ica.Components {
	if m.stage == Separating && m.analysis.Whitened() {
		return m.components()
	}
	return m.features
}

// Categories returns each word's fuzzy ART category, from 0. It is empty until Mapping.
func (m *Model) Categories() []int { return m.categories }

// CountCategories returns how many categories another vigilance would make. It needs the features
// to be finished.
func (m *Model) CountCategories(rho float64) int {
	return slices.Max(categorize(m.features.A, rho)) + 1
}

// Map returns the word category map, or nil until Mapping.
func (m *Model) Map() *WordMap {
	if m.stage < Mapping {
		return nil
	}
	return &m.wordMap
}

// Leaders returns, for one feature, the words that hold most of it and the contexts that mark it,
// as places in Counts.Words.
func Leaders(c ica.Components, feature, most int) (words, contexts []int) {
	words = highest(len(c.A), most, func(i int) float64 { return c.A[i][feature] })
	return words, highest(len(c.S[feature]), most, func(j int) float64 { return c.S[feature][j] })
}

// highest returns the few of n places with the highest values, highest first, without sorting all.
func highest(n, most int, value func(int) float64) (top []int) {
	for i := range n {
		at := len(top)
		for at > 0 && value(i) > value(top[at-1]) {
			at--
		}
		if at < most {
			top = slices.Insert(top[:min(len(top), most-1)], at, i)
		}
	}
	return top
}

// Spell returns the words at the given places in Counts.Words.
func (m *Model) Spell(places []int) (words []string) {
	for _, place := range places {
		words = append(words, m.counts.Words[place])
	}
	return words
}

// Notes says where the result is less than was asked for, or less than it seems.
func (m *Model) Notes() []string {
	notes := []string{}
	if m.stage < Mapping {
		return notes
	}
	if m.source.trimmed {
		notes = append(notes, "Project Gutenberg's header and licence were left out.")
	}
	if strings.HasPrefix(m.settings.Text(Text), `{\rtf`) {
		notes = append(notes, "The file is rich text (RTF), so its formatting was counted as words. Save it again as plain text.")
	}
	if m.source.counter.Casing == corpus.Turkish && m.settings.Text(Casing) == Casing.Default {
		notes = append(notes, "The text was read as Turkish, in which I is the capital of ı.")
	}
	const enough = 5 // occurrences, below which a word's contexts are mostly chance
	if rarest := m.counts.Rows[len(m.counts.Rows)-1]; rarest.Count < enough {
		notes = append(notes, fmt.Sprintf("With only %d words of text, the rarer words' contexts are mostly chance.", m.counts.Tokens))
	}
	if m.counts.Unlisted > 0 {
		notes = append(notes, fmt.Sprintf("The text has over %d different words, and those that first appear after so many were not counted.", corpus.MostWords))
	}
	if got, want := len(m.features.S), m.settings.Whole(Components); got < want {
		notes = append(notes, fmt.Sprintf("The counts vary in too few ways for %d features, so k was lowered to %d.", want, got))
	}
	if !m.analysis.Converged && m.settings.Text(Method) == "ica" {
		notes = append(notes, fmt.Sprintf("ICA stopped after %d rounds without converging.", m.analysis.Rounds()))
	}
	return notes
}
