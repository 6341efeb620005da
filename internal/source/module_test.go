package source

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestSegmentsAreJoinedUnlessManyZerosLieBetweenThem(t *testing.T) {
	const (
		header = "\x00asm\x01\x00\x00\x00"
		other  = "\x01\x02ab"
		far    = "\x00\x41\x80\xc0\x00\x0b\x01w" // at 8,192, whose last byte only holds the sign
		cut    = "\x0b\x16\x03" + "\x00\x41\x05\x0b\x02yz" + "\x00\x41\x02\x0b\x01x" + far
		joined = "\x0b\x13\x02" + "\x00\x41\x02\x0b\x05x\x00\x00yz" + far
	)
	got, err := tighten([]byte(header + other + cut + other))
	if want := header + other + joined + other; err != nil || string(got) != want {
		t.Errorf("got %q and %v, want %q", got, err, want)
	}
	if _, err := tighten([]byte(header + cut[:9])); err == nil {
		t.Error("got no error for a program that is cut short")
	}
}

func TestOnlyTheFirstBucketOfEachFunctionIsKept(t *testing.T) {
	memory := slices.Concat(bucketsOf(0), bucketsOf(1), bucketsOf(2), bucketsOf(3), []byte("after"))
	dropSpareBuckets(memory)
	if got := string(bytes.ReplaceAll(memory, []byte{0}, nil)); got != "\x01\x02\x03after" {
		t.Errorf("got %q between the zeros", got)
	}
}

func TestJumpsBecomeBranchesAndLoops(t *testing.T) {
	const (
		block, loop, ifSo, end = "\x02\x40", "\x03\x40", "\x04\x40", "\x0b"
		toSecond, toThird      = "\x41\x02\x21\x00", "\x41\x03\x21\x00"
		entry                  = "\x20\x00\x45\x0d\x00"
		table                  = "\x20\x00\x0e\x03"
		opening                = block + loop + block + block + block + table + "\x00\x00\x01\x02" + end
		closing                = end + end + end
	)
	for name, c := range map[string]struct{ parts, want string }{
		"forward": {
			ifSo + toThird + "\x0c\x03" + end + end + end,
			block + block + block + entry + table + "\x00\x00\x00\x00" + end + "\x0d\x01" + end + end,
		},
		"a loop that is entered at its test": {
			toThird + "\x0c\x02" + end + end + toSecond + "\x0c\x00",
			block + block + entry + table + "\x00\x00\x00\x00" + end + toThird + "\x0c\x00" + toSecond + end +
				loop + block + block + "\x20\x00\x41\x03\x46\x0d\x01" + end + end + toSecond + "\x0c\x00" + end,
		},
		"a loop with a call": {
			end + "\x10\x07\x0d\x02" + end + toSecond + "\x0c\x00",
			block + block + block + entry + table + "\x00\x00\x01\x02" + end + end + "\x10\x07\x0d\x02" + end + toSecond + "\x0c\x00",
		},
		"a branch that Go does not write is left alone": {
			"\x0c\x01" + end + end,
			opening[len(block+loop):] + "\x0c\x01" + end + end,
		},
	} {
		got := rewritten(t, straighten, opening+c.parts+closing)
		if want := block + loop + c.want + closing; got != want {
			t.Errorf("%s: got %x, want %x", name, got, want)
		}
	}
	if _, err := readInstructions(bytes.NewBufferString("\xfd\x00")); err == nil {
		t.Error("got no error for an instruction that Go does not write")
	}
}

func TestEachTrimFindsItsLineInThisGo(t *testing.T) {
	root, err := Tree{}.goCommand(t.Context(), Page, "env", "GOROOT")
	if err != nil {
		t.Fatal(err)
	}
	for _, trim := range trims {
		text, err := os.ReadFile(filepath.Join(strings.TrimSpace(root), "src", trim.file))
		if err != nil || bytes.Count(text, []byte(trim.line)) != 1 {
			t.Errorf("%s does not have %q just once: %v", trim.file, trim.line, err)
		}
	}
}
