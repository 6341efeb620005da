package resonance_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func TestTheProgramInTheManualPrintsWhatItSays(t *testing.T) {
	page, err := os.ReadFile("docs/library.md")
	if err != nil {
		t.Fatal(err)
	}
	blocks := regexp.MustCompile("(?s)```go\n(.*?)```.*?```\n(.*?)\nreward").FindSubmatch(page)
	if blocks == nil {
		t.Fatal("found no program with its output")
	}
	program := filepath.Join(t.TempDir(), "main.go")
	if err := os.WriteFile(program, blocks[1], 0o666); err != nil {
		t.Fatal(err)
	}
	if got, err := exec.Command("go", "run", program).CombinedOutput(); err != nil || !strings.HasPrefix(string(got), string(blocks[2])) {
		t.Errorf("got %s, %v; want it to begin with %s", got, err, blocks[2])
	}
}
