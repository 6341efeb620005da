package window

// growStack makes room for a whole frame's calls. In a browser, Ebitengine gives each frame a new
// goroutine, whose stack would otherwise be copied several times, and when it is deep.
//
//go:noinline
func growStack(anyByte int) byte {
	var room [48 << 10]byte
	return room[anyByte]
}
