package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"io"
	"io/fs"
	"testing"

	"github.com/resonance/resonance/internal/source"
)

var program = []file{{"resonance", 0o755, []byte("code")}}

func TestATarKeepsProgramsRunnable(t *testing.T) {
	name, data, err := pack("v1", source.Platform{OS: "darwin", Arch: "arm64"}, program)
	if err != nil || name != "resonance-v1-macos-arm64.tar.gz" {
		t.Fatalf("got %s, %v", name, err)
	}
	plain, err := gzip.NewReader(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	archive := tar.NewReader(plain)
	header, err := archive.Next()
	if got, _ := io.ReadAll(archive); err != nil || header.Name != "resonance-v1-macos-arm64/resonance" || header.Mode != 0o755 || string(got) != "code" {
		t.Errorf("got %+v with %q, %v", header, got, err)
	}
}

func TestWindowsGetsAZip(t *testing.T) {
	name, data, err := pack("v1", source.Platform{OS: "windows", Arch: "amd64"}, program)
	if err != nil || name != "resonance-v1-windows-amd64.zip" {
		t.Fatalf("got %s, %v", name, err)
	}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		t.Fatal(err)
	}
	if got, err := fs.ReadFile(archive, "resonance-v1-windows-amd64/resonance"); string(got) != "code" {
		t.Errorf("got %q, %v", got, err)
	}
}
