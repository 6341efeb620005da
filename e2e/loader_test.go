//go:build !js

package e2e

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
)

// serveProgramBy serves the site, but leaves it to send to answer with the program's file.
func serveProgramBy(t *testing.T, send func(w http.ResponseWriter, r *http.Request, file []byte)) string {
	t.Helper()
	_, err := builtSite()
	check(t, err)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if !strings.Contains(r.URL.Path, ".wasm") {
			exported().ServeHTTP(w, r)
			return
		}
		whole := httptest.NewRecorder()
		exported().ServeHTTP(whole, r)
		send(w, r, whole.Body.Bytes())
	}))
	t.Cleanup(server.Close)
	return server.URL
}

func TestASlowDownloadShowsHowFarItIs(t *testing.T) {
	address := serveProgramBy(t, func(w http.ResponseWriter, r *http.Request, file []byte) {
		_, _ = w.Write(file[:len(file)/2]) // the page shows if that failed
		<-r.Context().Done()
	})
	p := newTab(t)
	p.navigate(address)
	p.await("Math.abs(document.getElementById('loading-bar').position - 0.5) < 0.01")
}

func TestADamagedProgramIsNamed(t *testing.T) {
	for name, size := range map[string]int{"too short": 100, "too long": 40 << 20} {
		t.Run(name, func(t *testing.T) {
			address := serveProgramBy(t, func(w http.ResponseWriter, _ *http.Request, _ []byte) {
				_, _ = w.Write(make([]byte, size)) // the page may stop reading
			})
			p := newTab(t)
			p.navigate(address)
			p.await("document.getElementById('loading-text').innerText.includes('is damaged')")
		})
	}
}
