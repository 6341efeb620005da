package source

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"strings"
)

// leanOverlay returns the build flags that make the page about a tenth smaller.
//
// A template may call any method by its name, so with text/template in a program the linker keeps
// every exported method of every type in use. Ebitengine's templates only read fields. The page is
// therefore built with that one look-up left out; a template that needed it would report an error.
//
// Go allows no overlay on a toolchain that it downloaded into the module cache. There, and with a
// release whose look-up reads otherwise, the page is built as it is.
func (t Tree) leanOverlay(ctx context.Context) ([]string, error) {
	const lookUp, nothing = "ptr.MethodByName(fieldName)", "(reflect.Value{})"
	places, err := t.goCommand(ctx, Page, "env", "GOROOT", "GOMODCACHE")
	if err != nil {
		return nil, err
	}
	root, cache, _ := strings.Cut(strings.TrimSpace(places), "\n")
	if strings.HasPrefix(root, cache) {
		return nil, nil
	}
	original := filepath.Join(root, "src", "text", "template", "exec.go")
	code, err := os.ReadFile(original)
	if err != nil {
		return nil, err
	}
	lean, overlay := filepath.Join(t.Dir, "exec.go.lean"), filepath.Join(t.Dir, "overlay.json")
	list, _ := json.Marshal(map[string]map[string]string{"Replace": {original: lean}})
	return []string{"-overlay", overlay}, errors.Join(
		os.WriteFile(lean, bytes.Replace(code, []byte(lookUp), []byte(nothing), 1), 0o666),
		os.WriteFile(overlay, list, 0o666),
	)
}
