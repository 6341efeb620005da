//go:build !js

package e2e

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
)

// display starts Xvfb, and returns an environment in which programs use it.
func display(t *testing.T) []string {
	t.Helper()
	server := exec.Command(program(t, "Xvfb"), "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x800x24")
	output, err := server.StdoutPipe()
	check(t, err)
	start(t, server)
	number, err := bufio.NewReader(output).ReadString('\n')
	check(t, err)
	return append(os.Environ(), "DISPLAY=:"+strings.TrimSpace(number), "WAYLAND_DISPLAY=")
}

func start(t *testing.T, c *exec.Cmd) {
	t.Helper()
	check(t, c.Start())
	t.Cleanup(func() {
		_ = c.Process.Signal(os.Interrupt)
		_ = c.Wait()
	})
}

// TestWindow opens a link, runs one more trial and saves the run, by mouse and keyboard.
func TestWindow(t *testing.T) {
	env, folder, xdotool := display(t), t.TempDir(), program(t, "xdotool")
	game := exec.Command(command(t, "game"), "--link", "#lab=minefield&seed=4&rho-state=0.3&paused=1")
	game.Env, game.Dir, game.Stderr = env, folder, os.Stderr
	start(t, game)
	x := func(args ...string) error {
		c := exec.Command(xdotool, args...)
		c.Env = env
		return c.Run()
	}
	eventually(t, "the window opens", func() bool { return x("search", "--onlyvisible", "--name", "Resonance", "windowfocus") == nil })

	// Keys that come before the first frame are lost, so this goes on until a saved run shows a trial.
	var saved struct {
		Steps  int
		Digest string
	}
	path := filepath.Join(folder, "minefield-run.json")
	eventually(t, "a run is saved", func() bool {
		_ = os.Remove(path)
		check(t, x("mousemove", "640", "72", "click", "1", "sleep", "0.3", "key", "--delay", "300", "Escape", "t"))
		check(t, x("mousemove", "1196", "48", "sleep", "0.3", "click", "1", "sleep", "0.5", "key", "--delay", "300", "Down", "Return"))
		time.Sleep(time.Second)
		data, _ := os.ReadFile(path)
		return json.Unmarshal(data, &saved) == nil && saved.Steps > 0
	})
	replayed := native(t, "replay", fmt.Sprintf("#lab=minefield&seed=4&rho-state=0.3&at=%d", saved.Steps))
	if !strings.Contains(string(replayed), saved.Digest) {
		t.Errorf("the window saved digest %s, and the command line replays\n%s", saved.Digest, replayed)
	}
}

func TestWindowWithoutADisplaySaysWhatToDo(t *testing.T) {
	program(t, "Xvfb") // elsewhere than under X11 there is always a display
	game := exec.Command(command(t, "game"))
	game.Env = append(os.Environ(), "DISPLAY=", "WAYLAND_DISPLAY=")
	if output, err := game.CombinedOutput(); err == nil || !strings.Contains(string(output), "wasmserve") || strings.Contains(string(output), "goroutine") {
		t.Errorf("got %v and %s, want advice and a failure", err, output)
	}
}

// firefoxSettings allow WebGL without a graphics card, and keep Firefox from calling home.
const firefoxSettings = `user_pref("webgl.force-enabled", true);
user_pref("browser.shell.checkDefaultBrowser", false);
user_pref("browser.aboutwelcome.enabled", false);
user_pref("browser.startup.homepage_override.mstone", "ignore");
user_pref("datareporting.policy.dataSubmissionEnabled", false);
user_pref("termsofuse.bypassNotification", true);
user_pref("network.dns.disabled", true);
user_pref("network.captive-portal-service.enabled", false);
user_pref("network.connectivity-service.enabled", false);
`

func TestFirefox(t *testing.T) {
	firefox, env, profile, results := program(t, "firefox-esr", "firefox"), display(t), filepath.Join(scratch, "firefox"), make(chan string, 1)
	address := serve(t, map[string]http.HandlerFunc{
		"/{$}": func(w http.ResponseWriter, _ *http.Request) {
			_, _ = io.WriteString(w, `<!DOCTYPE html><iframe src="class/art/#paused=1" width="1000" height="600"></iframe><script>
onload = () => frames[0].resonance.run(300).then(() => frames[0].resonance.result().digest, String).then((body) => fetch("result", { method: "POST", body }));
</script>`)
		},
		"POST /result": func(_ http.ResponseWriter, r *http.Request) {
			body, _ := io.ReadAll(r.Body)
			results <- string(body)
		},
	})
	check(t, os.MkdirAll(profile, 0o700))
	check(t, os.WriteFile(filepath.Join(profile, "user.js"), []byte(firefoxSettings), 0o600))
	browser := exec.Command(firefox, "--no-remote", "--profile", profile, strings.TrimSuffix(address, "class/art/"))
	browser.Env = slices.Concat(env, []string{"HOME=" + scratch})
	start(t, browser)
	var want struct{ Digest string }
	check(t, json.Unmarshal(native(t, "minefield", "--trials", "300"), &want))
	select {
	case got := <-results:
		if got != want.Digest {
			t.Errorf("Firefox gives %s, want digest %s", got, want.Digest)
		}
	case <-time.After(patience):
		t.Fatal("Firefox never answered")
	}
}
