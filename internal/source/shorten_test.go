package source

import (
	"bytes"
	"slices"
	"testing"
)

func rewritten(t *testing.T, rewrite func([]instruction) []instruction, code string) string {
	t.Helper()
	read, err := readInstructions(bytes.NewBufferString(code))
	if err != nil {
		t.Fatal(err)
	}
	return string(slices.Concat(rewrite(read)...))
}

func TestAddressesAndChecksForNilAreShortened(t *testing.T) {
	const (
		pointer, value    = "\x20\x02", "\x20\x03"
		wrap, extend, add = "\xa7", "\xad", "\x7c"
		plus16            = "\x42\x10" + add + wrap
		load, load16      = "\x29\x03\x00", "\x29\x03\x10"
		store, store16    = "\x37\x03\x00", "\x37\x03\x10"
		sum               = value + value + "\x79" + add
		call              = "\x10\x07"
		leaveIfStopped    = "\x23\x00\x21\x01\x0d\x02\x0b"
		ifNil, ifLess     = "\x50\x04\x40", "\x4d\x04\x40"
		unchanged         = ""
	)
	for name, c := range map[string]struct{ code, want string }{
		"a load":                      {pointer + plus16 + load, pointer + wrap + load16},
		"a load with its own offset":  {pointer + plus16 + load16, pointer + wrap + "\x29\x03\x20"},
		"a load from the stack":       {pointer + extend + plus16 + load, pointer + load16},
		"a store":                     {pointer + plus16 + sum + store, pointer + wrap + sum + store16},
		"a store of what is loaded":   {pointer + plus16 + value + plus16 + load + store, pointer + wrap + value + wrap + load16 + store16},
		"a store of a call's result":  {pointer + plus16 + call + store, unchanged},
		"a store of an address":       {pointer + value + plus16 + store, unchanged},
		"a distance below 0":          {pointer + "\x42\x78" + add + wrap + load, unchanged},
		"a constant that may point":   {value + "\x42\x80\x20" + add + wrap + load, unchanged},
		"a check for nil":             {ifNil + call + leaveIfStopped, ifNil + call + "\x0f\x0b"},
		"a call that grows the stack": {ifLess + call + leaveIfStopped, unchanged},
	} {
		want := c.want
		if want == unchanged {
			want = c.code
		}
		if got := rewritten(t, shorten, c.code); got != want {
			t.Errorf("%s: got %x, want %x", name, got, want)
		}
	}
}

func TestALoopIsTurnedToBeginAtItsTest(t *testing.T) {
	const (
		block, loop, ifSo, end = "\x02\x40", "\x03\x40", "\x04\x40", "\x0b"
		toBody, toTest         = "\x41\x01\x21\x00", "\x41\x02\x21\x00"
		table                  = "\x20\x00\x0e\x03"
		body                   = "\x1a"
	)
	code := block + loop + block + block + block + block + table + "\x00\x01\x02\x03" + end +
		toTest + "\x0c\x03" + end +
		body + ifSo + "\x0d\x04" + end + end + // a way out of the function
		ifSo + toBody + "\x0c\x02" + end + end +
		end + end + end
	want := block + loop + block + block + block + "\x20\x00\x45\x0d\x00" + table + "\x00\x00\x00\x00" + end +
		toTest + "\x0c\x00" + toTest + end +
		loop + block + block + end +
		"\x0d\x00" + "\x0c\x02" + end +
		body + ifSo + "\x0d\x04" + end + toTest + "\x0c\x00" + end + end +
		end + end + end
	if got := rewritten(t, straighten, code); got != want {
		t.Errorf("got  %x,\nwant %x", got, want)
	}
}
