//go:build !js

package e2e

import (
	"strings"
	"testing"
)

func TestLoadGivesWhatSetDoesAndNamesAFault(t *testing.T) {
	p := newTab(t)
	p.open(serve(t, nil) + "#v=2&lab=cluster&paused=1")
	p.run(`window.table = "x,é\n" + Array.from({ length: 100000 }, (_, i) => (i % 1013) + "," + (i % 7)).join("\n")`)
	p.run(`resonance.load("table", table), await resonance.run(500)`)
	loaded := eval[string](p, digest)
	fault := eval[string](p, `await resonance.load("rho", 7).catch(({ message }) => message)`)
	p.run(`resonance.set("table", ""), resonance.set("table", table), await resonance.run(500)`)
	if set := eval[string](p, digest); loaded != set || !strings.Contains(fault, "rho must be") {
		t.Errorf("got the digests %s and %s, and the fault %q", loaded, set, fault)
	}
}
