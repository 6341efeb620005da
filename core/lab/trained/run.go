package trained

import (
	"fmt"
	"maps"

	"github.com/resonance/resonance/core/lab"
	"github.com/resonance/resonance/core/turns"
)

// ExportName is the name of each lab's Export.
const ExportName = "model"

const holds = "It holds weights, and the names and bounds of the columns in use, but no table. It is not anonymous: " +
	"a category that has learned a single row has that row's values for its weights."

// Export returns a lab's --export-model. The function writes a [Content].
func Export[M lab.Model](write func(M, turns.Pause) ([]byte, error)) lab.Export {
	export := lab.LongExport(ExportName, "The model, without the rows", "json", write)
	export.Holds = func(lab.Model) string { return holds }
	return export
}

// Open returns the run that starts from a model file. It has no rows, so there is nothing to replay.
// Give it test rows to answer, or a table to learn.
func Open(catalog lab.Catalog, text string) (lab.Run, error) { return OpenInTurns(catalog, text, nil) }

// OpenInTurns is Open with pauses.
func OpenInTurns(catalog lab.Catalog, text string, pause turns.Pause) (lab.Run, error) {
	file, err := Read(text, pause)
	if err != nil {
		return lab.Run{}, err
	}
	l, err := catalog.Find(file.Lab)
	if err != nil {
		return lab.Run{}, Fault(err)
	}
	texts := map[string]string{}
	maps.Copy(texts, file.Settings)
	texts[Setting.Name] = text
	values, err := l.Settings.Read(texts)
	if err != nil {
		return lab.Run{}, Fault(err)
	}
	return lab.Run{Lab: l, Seed: file.Seed, Settings: values}, nil
}

// From returns the run that starts from all that a session has learned so far, as if its model had
// been exported and opened. With a table, that run goes on learning.
func From(session *lab.Session) (lab.Run, error) {
	l := session.Lab()
	for _, export := range l.Exports {
		if export.Name != ExportName {
			continue
		}
		data, err := export.Write(session.Model())
		if err != nil {
			return lab.Run{}, err
		}
		return Open(lab.Catalog{l}, string(data))
	}
	return lab.Run{}, fmt.Errorf("the %s lab has no model that could learn more rows", l.Title)
}
