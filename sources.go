// Package resonance is the root of a playground that teaches Adaptive Resonance Theory. The models
// are under core, the screens under render, and the three programs under cmd.
package resonance

import "embed"

// Sources holds what the programs are built from, so that an installed wasmserve can build the
// page when the clone is gone.
//
//go:embed go.mod go.sum LICENSE assets cmd core internal render web
var Sources embed.FS
