package dataset

import (
	"sync"

	"github.com/resonance/resonance/core/internal/recent"
	"github.com/resonance/resonance/core/lab/trained"
	"github.com/resonance/resonance/core/param"
	"github.com/resonance/resonance/core/table"
)

// source says where a table comes from.
type source struct {
	name    string // that of a built-in set, or of the setting that holds the user's own
	text    string // the table, the vectors, or the painted points
	size    int
	options table.Options
}

func sourceOf(v param.Values) source {
	s := source{options: optionsOf(v)}
	switch {
	case v.Text(TableFile) != "":
		s.name = TableFile.Name
		s.text = v.Text(TableFile)
	case v.Text(Vectors) != "":
		s.name = Vectors.Name
		s.text = v.Text(Vectors)
	case v.Text(trained.Setting) != "":
		s.name = trained.Setting.Name
	default:
		s.name = v.Text(Data)
		s.text = v.Text(Points)
		s.size = v.Whole(Size)
	}
	return s
}

func (s source) isFile() bool { return s.name == TableFile.Name }

// own reports whether the table is the user's.
func (s source) own() bool { return s.isFile() || s.name == Vectors.Name }

// blame puts an error in the table down to the setting that holds it.
func (s source) blame(err error) error {
	switch s.name {
	case TableFile.Name:
		return fault(TableFile, err)
	case Vectors.Name:
		return fault(Vectors, err)
	}
	return fault(Data, err)
}

func (s builder) read() (err error) {
	from := s.request.source
	r := reading{text: classics[s.Name]}
	switch {
	case s.Name == trained.Setting.Name:
		return nil
	case from.isFile():
		r = reading{from.text, from.options}
	case from.own():
		r = reading{vectorsAsTable(from.text), vectorOptions}
	case s.Flat():
		painted, err := ParsePoints(from.text)
		if err != nil {
			return fault(Points, err)
		}
		r.text = pointsAsTable(append(draw(s.Name, from.size, trainingPart), painted...))
	}
	s.Table, err = r.table()
	return from.blame(err)
}

type reading struct {
	text    string
	options table.Options
}

var (
	readers     = recent.Cache[reading, *table.Reader]{Size: cacheSize}
	readingLock sync.Mutex
)

// advance reads on for as long as more allows.
func (r reading) advance(more func() bool) (reader *table.Reader, done bool) {
	readingLock.Lock()
	defer readingLock.Unlock()
	const longToOpen = 1 << 20 // bytes, all of which opening goes through
	opened := false
	reader, _ = readers.Get(r, func() (*table.Reader, error) {
		opened = true
		return table.NewReader(r.text, r.options), nil
	})
	if opened && len(r.text) > longToOpen && !more() {
		return reader, false
	}
	for reader.Next() {
		if !more() {
			return reader, false
		}
	}
	return reader, true
}

func (r reading) table() (*table.Table, error) {
	reader, _ := r.advance(func() bool { return true })
	return reader.Table()
}

// Read reads the settings' files for as long as more allows, and returns the share that is done.
// A screen calls it every frame, and gives up by not calling it.
func Read(v param.Values, more func() bool) float64 {
	all := len(v.Text(TableFile)) + len(v.Text(TestFile))
	done := 0
	for _, text := range []string{v.Text(TableFile), v.Text(TestFile)} {
		if text == "" {
			continue
		}
		reader, finished := reading{text, optionsOf(v)}.advance(more)
		if !finished {
			return min(0.999, (float64(done)+reader.Progress()*float64(len(text)))/float64(all))
		}
		done += len(text)
	}
	return 1
}
