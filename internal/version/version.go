// Package version says which build of Resonance this is.
package version

import "runtime/debug"

// release is set by the linker when archives are built.
var release string

// String returns the name of the release or, failing that, the version that Go took from the clone.
func String() string {
	if release != "" {
		return release
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" && info.Main.Version != "(devel)" {
		return info.Main.Version
	}
	return "development"
}
