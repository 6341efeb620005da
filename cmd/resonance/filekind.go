package main

import (
	"bytes"
	"encoding/csv"
	"errors"
	"io"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/resonance/resonance/core/lab"
	"github.com/resonance/resonance/core/lab/trained"
	"github.com/resonance/resonance/core/outside"
)

// fileKind says what a file holds, as a message words it. An output replaces only its own kind.
type fileKind string

const (
	noFile     fileKind = "nothing" // also an empty file, a device or a pipe
	savedRun   fileKind = "a saved run"
	modelFile  fileKind = "a model"
	agentFile  fileKind = "a saved agent"
	jsonFile   fileKind = "JSON"
	tableFile  fileKind = "a table"
	rulesFile  fileKind = "rules"
	svgFile    fileKind = "an SVG picture"
	pngFile    fileKind = "a PNG picture"
	pdfFile    fileKind = "a PDF document"
	textFile   fileKind = "text"
	binaryFile fileKind = "a file of another program"
)

// kindsByExtension holds the kinds of the plots and of the labs' exports. Any other export is text.
var kindsByExtension = map[string]fileKind{
	"csv":   tableFile,
	"json":  jsonFile,
	"rules": rulesFile,
	"svg":   svgFile,
	"png":   pngFile,
	"pdf":   pdfFile,
}

func kindOfExport(export lab.Export) fileKind {
	if export.Name == trained.ExportName {
		return modelFile
	}
	if kind, ok := kindsByExtension[strings.TrimPrefix(export.Extension, ".")]; ok {
		return kind
	}
	return textFile
}

func kindOfFile(path string) (fileKind, error) {
	const enough = 1 << 20 // bytes: two rows of the widest table
	info, err := os.Stat(path)
	if errors.Is(err, fs.ErrNotExist) || err == nil && !info.Mode().IsRegular() {
		return noFile, nil
	}
	file, err := os.Open(path)
	if err != nil {
		return noFile, err
	}
	defer file.Close()
	start, err := io.ReadAll(io.LimitReader(file, enough))
	return kindOf(start, strings.ToLower(filepath.Ext(path))), err
}

var (
	svgStart  = regexp.MustCompile(`^(?s:<[?!].*?>\s*)*<svg\b`)
	jsonStart = regexp.MustCompile(`^[{\[]\s*["{\[]`)
	// rulesStart matches comments that end the file or are followed by a rule.
	rulesStart = regexp.MustCompile(`^(#.*\s*)*((?i:IF)\s|$)`)
)

// kindOf goes by how a file starts. Only for plain text does its extension count.
func kindOf(start []byte, extension string) fileKind {
	mime := http.DetectContentType(start)
	text := bytes.TrimSpace(bytes.TrimPrefix(start, []byte("\ufeff")))
	switch {
	case len(start) == 0:
		return noFile
	case mime == "image/png":
		return pngFile
	case mime == "application/pdf":
		return pdfFile
	case jsonStart.Match(text) && lab.IsSaved(text):
		return savedRun
	case jsonStart.Match(text) && trained.Is(string(text)):
		return modelFile
	case jsonStart.Match(text) && outside.IsSaved(string(text)):
		return agentFile
	case jsonStart.Match(text):
		return jsonFile
	case svgStart.Match(text):
		return svgFile
	case bytes.IndexByte(start, 0) >= 0:
		return binaryFile
	case extension == ".csv":
		return tableFile
	case extension == ".rules" || rulesStart.Match(text):
		return rulesFile
	case startsAsTable(text):
		return tableFile
	}
	return textFile
}

// startsAsTable reports whether the first two rows have the same number of cells, and more than one.
func startsAsTable(text []byte) bool {
	rows := csv.NewReader(bytes.NewReader(text))
	first, err := rows.Read()
	if err != nil || len(first) < 2 {
		return false
	}
	_, err = rows.Read()
	if errors.Is(err, io.EOF) {
		return !bytes.Contains(text, []byte(", ")) // a header alone, and no sentence
	}
	return err == nil
}
