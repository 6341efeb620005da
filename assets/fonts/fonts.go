// Package fonts embeds the playground's type.
//
// Inter 4.0, by the Inter Project Authors, is under the SIL Open Font License (LICENSE-Inter). It is
// cut down to Latin, Greek and Cyrillic, with its tabular digits as the default, so that changing
// numbers stand still. The symbols that it lacks, such as ∧, are cut from DejaVu Sans (LICENSE-DejaVu).
package fonts

import _ "embed"

// The font files.
var (
	//go:embed Inter-Regular.otf
	Regular []byte
	//go:embed Inter-SemiBold.otf
	Bold []byte
	//go:embed DejaVuSans-Symbols.ttf
	Symbols []byte
)
