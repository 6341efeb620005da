package site

import (
	"os"
	"path/filepath"

	"github.com/resonance/resonance/internal/safefile"
)

// SingleName is what an export calls the file that holds the whole site.
const SingleName = "resonance.html"

// Export writes the site and its single file into a folder. Of what was there, it removes only the
// programs of earlier exports. The index comes last, so a folder that is being served stays whole.
func (s *Site) Export(dir string) error {
	write := func(name string, data []byte) error {
		file := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(file), 0o777); err != nil {
			return safefile.Explain(filepath.Dir(file), err)
		}
		return safefile.Write(file, data)
	}
	for name, data := range s.files {
		if name != index {
			if err := write(name, data); err != nil {
				return err
			}
		}
	}
	if err := write(SingleName, s.SingleFile()); err != nil {
		return err
	}
	if err := write(index, s.files[index]); err != nil {
		return err
	}
	entries, err := os.ReadDir(dir)
	for _, entry := range entries {
		if name := entry.Name(); err == nil && programName.MatchString(name) && s.files[name] == nil {
			err = os.Remove(filepath.Join(dir, name))
		}
	}
	return err
}
