// Package source builds Resonance's programs from the sources that the running program carries.
package source

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/resonance/resonance"
)

// Module is the import path of Resonance.
const Module = "github.com/resonance/resonance"

// Platform is a target of the compiler.
type Platform struct{ OS, Arch string }

// Page is the platform of the browser.
var Page = Platform{"js", "wasm"}

// Tree is a copy of the sources, without their tests, in a temporary folder.
type Tree struct {
	Dir     string
	Version string // what the programs built from it will call themselves
}

// Unpack writes the sources out. The caller removes them.
func Unpack(version string) (Tree, error) {
	if _, err := exec.LookPath("go"); err != nil {
		return Tree{}, errors.New("building needs the Go toolchain, and there is no go command on the PATH")
	}
	dir, err := os.MkdirTemp("", "resonance-")
	if err != nil {
		return Tree{}, err
	}
	tree := Tree{dir, version}
	err = fs.WalkDir(resonance.Sources, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil || strings.HasSuffix(name, "_test.go"):
			return err
		case entry.Name() == "testdata":
			return fs.SkipDir
		case entry.IsDir():
			return os.MkdirAll(filepath.Join(dir, name), 0o777)
		}
		data, err := resonance.Sources.ReadFile(name)
		if err != nil {
			return err
		}
		return os.WriteFile(filepath.Join(dir, name), data, 0o666)
	})
	if err != nil {
		tree.Remove()
	}
	return tree, err
}

// Remove deletes the folder.
func (t Tree) Remove() { os.RemoveAll(t.Dir) }

// Build compiles a command, such as "game", and returns the program. No trace of the folder is left
// in it, so Go's cache serves the next build from another folder.
func (t Tree) Build(ctx context.Context, p Platform, command string) ([]byte, error) {
	program := filepath.Join(t.Dir, fmt.Sprintf("%s-%s-%s", command, p.OS, p.Arch))
	link := fmt.Sprintf("-s -w -X '%s/internal/version.release=%s'", Module, t.Version)
	arguments := []string{"build", "-trimpath", "-buildvcs=false", "-ldflags", link, "-o", program}
	flags, err := t.sizeFlags(ctx, p)
	if err != nil {
		return nil, err
	}
	arguments = append(arguments, flags...)
	if _, err := t.goCommand(ctx, p, append(arguments, "./cmd/"+command)...); err != nil {
		return nil, err
	}
	defer os.Remove(program)
	built, err := os.ReadFile(program)
	if err != nil || p != Page {
		return built, err
	}
	return tighten(built)
}

// ToolchainFile returns a file that came with the Go release that builds the tree.
func (t Tree) ToolchainFile(ctx context.Context, name string) ([]byte, error) {
	root, err := t.goCommand(ctx, Page, "env", "GOROOT")
	if err != nil {
		return nil, err
	}
	return os.ReadFile(filepath.Join(strings.TrimSpace(root), name))
}

func (t Tree) goCommand(ctx context.Context, p Platform, arguments ...string) (string, error) {
	cmd := exec.CommandContext(ctx, "go", arguments...)
	cmd.Dir = t.Dir
	cmd.Env = append(cmd.Environ(), "GOOS="+p.OS, "GOARCH="+p.Arch, "CGO_ENABLED=0", "GOWORK=off")
	var complaint bytes.Buffer
	cmd.Stderr = &complaint
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go %s for %s/%s: %w\n%s", arguments[0], p.OS, p.Arch, err, bytes.TrimSpace(complaint.Bytes()))
	}
	return string(out), nil
}
