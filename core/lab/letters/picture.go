package letters

import (
	"fmt"
	"strings"

	"github.com/resonance/resonance/core/report"
	"github.com/resonance/resonance/core/turns"
)

// The limits on pictures.
const (
	mostSide     = 40
	mostPictures = 5000
	mostBytes    = 4 << 20
)

// Size is the width and height of pictures, in pixels.
type Size struct{ Width, Height int }

// Area returns the number of pixels.
func (s Size) Area() int { return s.Width * s.Height }

// Picture is one thing to show.
type Picture struct {
	Name   string
	Pixels []float64 // 1 or 0, row after row
	// Newcomer marks a picture of the race.
	Newcomer bool
}

// Read returns the pictures in a text: rows of # and ., with blank lines between pictures.
// All must have one size.
func Read(text string) (size Size, pictures [][]float64, err error) { return read(text, nil) }

func read(text string, pause turns.Pause) (size Size, pictures [][]float64, err error) {
	const linesPerTurn = 1000
	var pixels []float64
	lines := strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n", "\uFEFF", "").Replace(text)+"\n", "\n")
	for i, line := range lines {
		pause.Every(linesPerTurn, i)
		line = strings.TrimSpace(line)
		if line != "" {
			if err := size.checkRow(line, len(pixels)); err != nil {
				return size, nil, fmt.Errorf("line %d %w", i+1, err)
			}
			pixels = appendBits(pixels, line, '#')
			continue
		}
		if pixels == nil {
			continue
		}
		height := len(pixels) / size.Width
		if height < size.Height {
			return size, nil, fmt.Errorf("line %d ends a picture at row %d, and the first picture has %d rows", i, height, size.Height)
		}
		if len(pictures) == mostPictures {
			return size, nil, fmt.Errorf("line %d is past the limit of %d pictures", i, mostPictures)
		}
		size.Height = height
		pictures = append(pictures, pixels)
		pixels = nil
	}
	return size, pictures, nil
}

// checkRow says what is wrong with a row that follows so many pixels of its picture. The first row
// of all sets the width.
func (s *Size) checkRow(row string, before int) error {
	for _, mark := range row {
		if mark != '#' && mark != '.' {
			return fmt.Errorf("has the mark %q, and a picture is made of # and . alone", mark)
		}
	}
	if s.Width == 0 {
		s.Width = len(row)
	}
	switch {
	case len(row) != s.Width:
		return fmt.Errorf("is %d %s wide, and the rows before it are %d", len(row), report.Plural(len(row), "pixel"), s.Width)
	case s.Height > 0 && before == s.Area():
		return fmt.Errorf("makes a picture taller than the first, which has %d rows; a blank line must part two pictures", s.Height)
	case s.Width > mostSide || before == mostSide*s.Width:
		return fmt.Errorf("is past the limit of %d by %d pixels; a blank line must part two pictures", mostSide, mostSide)
	}
	return nil
}

func appendBits(pixels []float64, marks string, on rune) []float64 {
	for _, mark := range marks {
		bit := 0.0
		if mark == on {
			bit = 1
		}
		pixels = append(pixels, bit)
	}
	return pixels
}

// Rows returns a picture or a template as rows of # and . Where the second half of a complement
// coded template expects a blank pixel, it has an o.
func (s Size) Rows(pixels []float64) []string {
	marks := []byte(strings.Repeat(".", s.Area()))
	for i, x := range pixels {
		if x > 0 {
			marks[i%s.Area()] = "#o"[i/s.Area()]
		}
	}
	rows := make([]string, s.Height)
	for y := range rows {
		rows[y] = string(marks[y*s.Width:][:s.Width])
	}
	return rows
}

// Write returns pictures as the text that Read takes. Of a complement coded one it has the first half.
func (s Size) Write(pictures ...[]float64) string {
	texts := make([]string, len(pictures))
	for i, pixels := range pictures {
		texts[i] = strings.Join(s.Rows(pixels[:s.Area()]), "\n") + "\n"
	}
	return strings.Join(texts, "\n")
}
