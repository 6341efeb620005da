package words

import (
	"encoding/json"
	"fmt"
	"math"
	"math/rand/v2"

	"github.com/resonance/resonance/core/corpus"
	"github.com/resonance/resonance/core/ica"
	"github.com/resonance/resonance/core/internal/matrix"
	"github.com/resonance/resonance/core/lab"
	"github.com/resonance/resonance/core/param"
)

// Stage is a part of the work. Each takes many short steps.
type Stage int

// The stages, in order.
const (
	Counting   Stage = iota // which word follows which
	Comparing               // every word's contexts with every other's
	Separating              // the features: PCA, then the rounds of ICA
	Mapping
	Finished
)

// Each use of chance has its own stream, so that changing k leaves the map as it was.
const (
	grammarStream = iota + 1
	icaStream
	mapStream
)

const rowsPerStep = 20

// Model is the analysis of one text. What a stage has finished never changes, so clones share it.
type Model struct {
	seed            uint64
	settings        param.Values
	stage           Stage
	separatingSteps int

	source     source
	counts     corpus.Counts
	classes    []int
	gram       matrix.Gram
	analysis   ica.Analysis
	ahead      *stepAhead
	features   ica.Components
	categories []int
	wordMap    WordMap
}

func newModel(seed uint64, v param.Values) (lab.Model, error) {
	source, err := newSource(v, *rand.NewPCG(seed, grammarStream))
	if err != nil {
		return nil, err
	}
	return &Model{seed: seed, settings: v, source: source}, nil
}

// Step does a little of the present stage.
func (m *Model) Step() {
	switch m.stage {
	case Counting:
		m.count()
	case Comparing:
		m.compare()
	case Separating:
		m.separate()
	case Mapping:
		m.wordMap.step()
		if m.wordMap.shown == m.wordMap.total() {
			m.stage = Finished
		}
	}
}

func (m *Model) count() {
	if m.source.left() > 0 {
		m.source.read()
		return
	}
	m.counts = m.source.counts(m.settings.Whole(Words), m.settings.Whole(Contexts))
	for _, word := range m.Words() {
		m.classes = append(m.classes, m.source.classOf(word))
	}
	m.gram = matrix.Gram{X: m.counts.Contexts(m.settings.On(Logarithm))}
	m.stage = Comparing
}

func (m *Model) compare() {
	m.gram.Extend(rowsPerStep)
	if m.gram.Done() {
		m.analysis = ica.New(m.gram, m.settings.Whole(Components), *rand.NewPCG(m.seed, icaStream))
		m.stage = Separating
	}
}

func (m *Model) separate() {
	m.stepAnalysis()
	m.separatingSteps++
	if !m.analysis.Done {
		return
	}
	v := m.settings
	m.features = m.components()
	m.categories = categorize(m.features.A, v.Real(Rho))
	m.wordMap = newWordMap(m.gram.Coordinates, v.Whole(MapRows), v.Whole(MapColumns), v.Whole(Epochs), *rand.NewPCG(m.seed, mapStream))
	m.stage = Mapping
}

func (m *Model) components() ica.Components {
	if m.settings.Text(Method) == "pca" {
		return m.analysis.Principal()
	}
	return m.analysis.Independent()
}

// Configure takes a new method or vigilance. The words are sorted again at once.
func (m *Model) Configure(v param.Values) error {
	newMethod := v.Text(Method) != m.settings.Text(Method)
	m.settings = v
	if m.stage > Separating {
		if newMethod {
			m.features = m.components()
		}
		m.categories = categorize(m.features.A, v.Real(Rho))
	}
	return nil
}

// Edit refuses: everything that can be changed here is a setting.
func (m *Model) Edit(name, _ string) error {
	return fmt.Errorf("the words lab has no setting named %.40q", name)
}

// Rounds counts the map's epochs. The last includes the pass that places the words.
func (m *Model) Rounds() int {
	if m.Done() {
		return m.Total()
	}
	return min(m.wordMap.shown/max(len(m.counts.Rows), 1), m.Total()-1)
}

// Total returns the number of epochs.
func (m *Model) Total() int { return m.settings.Whole(Epochs) }

// Done reports that the map is trained.
func (m *Model) Done() bool { return m.stage == Finished }

// Clone returns a copy that goes on independently.
func (m *Model) Clone() lab.Model {
	clone := *m
	clone.ahead = nil
	clone.source.counter = m.source.counter.Clone()
	clone.wordMap = m.wordMap.clone()
	return &clone
}

// Size returns about how many bytes a Clone holds on to.
func (m *Model) Size() int {
	nodes := m.settings.Whole(MapRows) * m.settings.Whole(MapColumns)
	return 1000 + m.source.counter.Bytes() + 8*nodes*len(m.counts.Rows)
}

// Digest is a hash of the progress made, the features, the categories and the places on the map.
func (m *Model) Digest() string {
	var d lab.Digest
	d.Add(m.counts.Tokens)
	d.Add(m.analysis.Rounds())
	d.Add(m.wordMap.shown)
	for word, row := range m.features.A {
		for _, value := range row {
			d.Add(int(math.Float64bits(value) >> 33))
		}
		d.Add(m.categories[word])
		d.Add(m.wordMap.Places[word])
	}
	return d.String()
}

// Learned returns the features, categories and places of the words.
func (m *Model) Learned() (json.RawMessage, error) { return json.Marshal(m.Report()) }
