//go:build unix

package safefile_test

import (
	"os"
	"strings"
	"syscall"
	"testing"

	"github.com/resonance/resonance/internal/safefile"
)

// folder moves into an empty folder, puts run.json there, and returns a check on what it ends as.
func folder(t *testing.T, mode os.FileMode) (want func(content string, files int)) {
	t.Chdir(t.TempDir())
	if err := os.WriteFile("run.json", []byte("old"), mode); err != nil {
		t.Fatal(err)
	}
	return func(content string, files int) {
		t.Helper()
		got, _ := os.ReadFile("run.json")
		info, _ := os.Stat("run.json")
		entries, _ := os.ReadDir(".")
		if string(got) != content || info.Mode() != mode || len(entries) != files {
			t.Errorf("got %q with mode %v among %v, want %q with %v among %d", got, info.Mode(), entries, content, mode, files)
		}
	}
}

func TestWriteFollowsALinkAndKeepsTheMode(t *testing.T) {
	want := folder(t, 0o600)
	if err := os.Symlink("run.json", "link"); err != nil {
		t.Fatal(err)
	}
	if err := safefile.Write("link", []byte("new")); err != nil {
		t.Error(err)
	}
	want("new", 2)
}

func TestAWriteThatFailsHalfWayLeavesTheOldFile(t *testing.T) {
	want := folder(t, 0o600)
	var usual syscall.Rlimit
	if err := syscall.Getrlimit(syscall.RLIMIT_FSIZE, &usual); err != nil {
		t.Fatal(err)
	}
	if err := syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 1 << 20, Max: usual.Max}); err != nil {
		t.Fatal(err)
	}
	err := safefile.Write("run.json", make([]byte, 2<<20))
	if err := syscall.Setrlimit(syscall.RLIMIT_FSIZE, &usual); err != nil {
		t.Fatal(err)
	}
	if err == nil || err.Error() != "run.json: file too large" {
		t.Errorf("got error %v, want the file and the cause", err)
	}
	want("old", 1)
}

func TestCheckNamesTheCauseAndChangesNothing(t *testing.T) {
	want := folder(t, 0o400)
	for path, cause := range map[string]string{"run.json": "read-only", ".": "folder", "none/a": "no such", "run.json/a": "not a directory"} {
		if err := safefile.Check(path); err == nil || !strings.HasPrefix(err.Error(), path+": ") || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: got %v, want %q", path, err, cause)
		}
	}
	if err := safefile.Check("new.json"); err != nil {
		t.Error(err)
	}
	want("old", 1)
}
