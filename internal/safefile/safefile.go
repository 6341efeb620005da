// Package safefile writes a file whole or not at all, so that a full disk or a crash never damages
// what was there.
package safefile

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// Write replaces the file at path with data. A device or a pipe is simply written to.
func Write(path string, data []byte) error {
	if isStandardOutput(path) {
		_, err := os.Stdout.Write(data)
		return Explain(path, err)
	}
	target, draft, err := open(path)
	if err != nil {
		return Explain(path, err)
	}
	if draft == nil {
		return Explain(path, os.WriteFile(path, data, 0o666))
	}
	defer os.Remove(draft.Name())
	if _, err = draft.Write(data); err == nil {
		err = draft.Sync()
	}
	if closeErr := draft.Close(); err == nil {
		err = closeErr
	}
	if err == nil {
		err = os.Rename(draft.Name(), target)
	}
	return Explain(path, err)
}

// Check reports what would keep Write from starting, and changes nothing.
func Check(path string) error {
	_, draft, err := open(path)
	if draft != nil {
		draft.Close()
		os.Remove(draft.Name())
	}
	return Explain(path, err)
}

// isStandardOutput catches names such as /dev/stdout, which may lead to a log that must not be replaced.
func isStandardOutput(path string) bool {
	named, _ := os.Stat(path)
	output, _ := os.Stdout.Stat()
	return os.SameFile(named, output)
}

// open returns the file that path leads to, and an empty draft beside it with the same permissions.
// A device or a pipe has no draft.
func open(path string) (target string, draft *os.File, err error) {
	target = path
	old, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist) && path != "":
	case err != nil:
		return "", nil, err
	case old.IsDir():
		return "", nil, errors.New("it is a folder")
	case !old.Mode().IsRegular():
		return path, nil, nil
	case old.Mode().Perm()&0o200 == 0:
		return "", nil, errors.New("it is read-only")
	default:
		if target, err = filepath.EvalSymlinks(path); err != nil {
			return "", nil, err
		}
	}
	name := filepath.Join(filepath.Dir(target), ".resonance-"+rand.Text())
	draft, err = os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err == nil && old != nil {
		_ = draft.Chmod(old.Mode().Perm()) // some file systems have no permissions
	}
	return target, draft, err
}

// Explain words an error as "PATH: cause", without the name of the system call or of a draft.
func Explain(path string, err error) error {
	if err == nil {
		return nil
	}
	if inner, ok := errors.AsType[*fs.PathError](err); ok {
		err = inner.Err
	} else if inner, ok := errors.AsType[*os.LinkError](err); ok {
		err = inner.Err
	}
	return fmt.Errorf("%s: %w", path, err)
}
