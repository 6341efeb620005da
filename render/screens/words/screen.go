// Package words is the screen of the Words lab.
package words

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/resonance/resonance/core/lab/words"
	"github.com/resonance/resonance/core/param"
	"github.com/resonance/resonance/render/board"
	"github.com/resonance/resonance/render/form"
	"github.com/resonance/resonance/render/stage"
	"github.com/resonance/resonance/render/ui"
)

// Entry registers the lab.
var Entry = stage.Entry{Lab: words.Lab, New: newScreen}

type screen struct {
	*view
	wordMap wordMap
	curve   vigilanceCurve
	texts   texts
}

func newScreen(s *stage.Stage) stage.Screen {
	v := &view{Stage: s, revision: -1}
	return &screen{view: v, wordMap: wordMap{view: v}, curve: vigilanceCurve{view: v}, texts: texts{view: v}}
}

func (s *screen) Parts() stage.Parts {
	s.refresh()
	art := stage.Part{Name: "art", Label: "Fuzzy ART", Hint: "Sort the words into categories by their features.", Build: s.categories}
	return stage.Parts{
		Pictures: []stage.Part{
			{Name: "map", Label: "Map", Hint: "Words in similar company lie close together.", Build: s.mapCard, Aspect: 1.15},
			{Name: "features", Label: "Features", Hint: "What each feature stands for, and how much of it a word has.", Build: featureList{s.view}.build},
			art,
		},
		Curve:  stage.Part{Name: "curve", Label: "Curve", Hint: "How many categories each vigilance makes.", Build: s.curve.build},
		Knobs:  []param.Setting{words.Rho, words.Mark},
		Effect: "A higher ρ makes fuzzy ART sort the words into more and narrower categories.",
		Panels: []stage.Part{
			art,
			{Name: "counts", Label: "Counts", Hint: "Which words follow a word: all that the analysis is given.", Build: s.counts},
			{Name: "text", Label: "Text", Hint: "Use a text of your own.", Build: s.texts.build, Covers: stage.RightSide},
			{Name: board.SettingsPanel, Label: "Settings", Hint: "The sizes of the matrix and of the map.", Build: s.more, Covers: stage.RightSide},
		},
	}
}

func (s *screen) mapCard(f *ui.Frame) ui.Element {
	m := s.model()
	status := ui.Line(ui.Body.Quiet().Right(), s.status(), "").Wider(1)
	if m.Done() {
		few := ui.Counted(len(m.Words()), "word")
		status = ui.Line(ui.Body.Quiet().Right(), fmt.Sprintf("the commonest %s, in a text of %s", few, ui.Count(m.Counts().Tokens)), few, "").Wider(1)
	}
	roomy := f.Layout != ui.Phone
	return ui.SpacedRows(ui.Tight,
		ui.Columns(
			ui.If(roomy, ui.Line(ui.Heading, "Word category map")),
			s.texts.menu(f),
			status,
			ui.If(roomy && !m.Done(), ui.Progress(m.Progress()).Wider(0)),
			board.Fill(s.Stage, "map"),
		),
		ui.If(f.Layout == ui.Laptop, ui.Caption("about", s.Lab().About)),
		ui.Canvas(s.wordMap.draw).MinHeight(ui.NarrowWidth),
		s.marking.legend(f),
		ui.Note("notes", strings.Join(m.Notes(), " "), ui.Small.In(f.Theme.Warn)),
	)
}

func (s *screen) more(*ui.Frame) ui.Element {
	return ui.Rows(ui.Header("Settings"), form.Groups(s.Stage, form.Except(s.Stage, words.Corpus, words.Text)))
}

// Adjust marks the categories on the map once the vigilance is moved, so that its effect is seen.
func (s *screen) Adjust(change func() error) {
	rho := s.Settings().Text(words.Rho)
	s.Fail(change())
	if s.Settings().Text(words.Rho) != rho {
		s.Fail(s.Set(words.Mark.Name, byCategory))
	}
}

func (s *screen) Work() bool { return s.curve.work() }

func (s *screen) Drop(name, text string) error { return s.texts.analyse(name, text) }

// Keep returns the text in the box, which stays on the device and out of links.
func (s *screen) Keep() string { return s.texts.draft }

func (s *screen) Restore(kept string) error {
	s.texts.draft = kept
	return nil
}

// Pace hurries through what cannot be seen. The first run then goes slowly enough to watch, and
// later ones, which answer a change, take about a second.
func (s *screen) Pace() float64 {
	const (
		slowestMap   = 40 // steps a second
		firstRounds  = 160
		eachRoundAdd = 8 // ICA quickens as it goes on
	)
	m := s.model()
	seconds := 4.0
	if s.Restarts() > 0 {
		seconds = 0.8
	}
	switch analysis := m.Analysis(); {
	case m.Map() != nil:
		return math.Ceil(max(float64(m.Map().Steps())/seconds, slowestMap))
	case analysis.Whitened():
		return math.Ceil(float64(firstRounds+eachRoundAdd*analysis.Rounds()) / seconds)
	}
	return math.Inf(1)
}

func (s *screen) Describe() string {
	m := s.model()
	if !m.Done() {
		return "The analysis is not finished: " + s.status() + "."
	}
	s.refresh()
	return fmt.Sprintf("%s are on the map, with %s and %s. %s", ui.Counted(len(m.Words()), "word"), ui.Counted(len(s.leaders), "feature"),
		ui.Counted(slices.Max(m.Categories())+1, "fuzzy ART category"), strings.Join(m.Notes(), " "))
}
