package letters

import (
	"errors"
	"math/rand/v2"
	"strconv"
	"strings"

	"github.com/resonance/resonance/assets/letters"
	"github.com/resonance/resonance/assets/tables"
	"github.com/resonance/resonance/core/internal/recent"
	"github.com/resonance/resonance/core/param"
	"github.com/resonance/resonance/core/turns"
)

// letterSize is that of the built-in pictures, and of a student's own until a file says otherwise.
var letterSize = Size{Width: 5, Height: 7}

var builtIn = map[string]struct{ text, names string }{
	Alphabet: {letters.Alphabet, "A B C D E F G H I J K L M N O P Q R S T U V W X Y Z"},
	Digits:   {letters.Digits, "0 1 2 3 4 5 6 7 8 9"},
	Nested:   {letters.Nested, "A B C A D"},
	Sizes:    {letters.Sizes, "I I+ O O+"},
}

// IsOwn reports whether the pictures are the user's, and not built in.
func IsOwn(v param.Values) bool { return v.Text(File) != "" || v.Text(Pictures) == Own }

// pictureFile is a text of pictures, once it has been read. Runs share its pixels.
type pictureFile struct {
	size Size
	all  [][]float64
}

var lastFile = recent.Cache[string, pictureFile]{Size: 1}

func readFile(text string, pause turns.Pause) (pictureFile, error) {
	return lastFile.Prepare(text, func() (pictureFile, error) {
		size, all, err := read(text, pause)
		return pictureFile{size, all}, err
	})
}

func prepare(_ uint64, v param.Values, pause turns.Pause) {
	if text := v.Text(File); text != "" {
		_, _ = readFile(text, pause)
	}
}

// loadSet returns the pictures that each pass shows. Those of a file have no names yet.
func loadSet(v param.Values) (Size, []Picture, error) {
	source := builtIn[v.Text(Pictures)]
	switch {
	case v.Text(File) != "":
		source.text = v.Text(File)
		source.names = ""
	case v.Text(Pictures) == Own:
		return letterSize, nil, nil
	case v.Text(Pictures) == Handwritten:
		return Size{Width: 8, Height: 8}, handwritten(v.Whole(Count)), nil
	}
	file, err := readFile(source.text, nil)
	if err == nil && len(file.all) == 0 {
		err = errors.New("the file holds no picture, which would be rows of the marks # and . alone")
	}
	if err != nil {
		return file.size, nil, &param.ContentError{Setting: File.Name, Err: err}
	}
	pictures := make([]Picture, len(file.all))
	for i, pixels := range file.all {
		pictures[i].Pixels = pixels
	}
	for i, name := range strings.Fields(source.names) {
		pictures[i].Name = name
	}
	return file.size, pictures, nil
}

// handwritten returns the first digits of the built-in table. A pixel is on if it is at least half dark.
func handwritten(count int) []Picture {
	const halfDark = 8
	pictures := make([]Picture, count)
	for i, line := range strings.SplitN(tables.Digits, "\n", count+2)[1 : count+1] {
		cells := strings.Split(line, ",")
		last := len(cells) - 1
		pictures[i] = Picture{Name: cells[last], Pixels: make([]float64, last)}
		for at, cell := range cells[:last] {
			if darkness, _ := strconv.Atoi(cell); darkness >= halfDark { // the table holds whole numbers
				pictures[i].Pixels[at] = 1
			}
		}
	}
	return pictures
}

// scribble returns a new picture for the race: four straight strokes between random points.
func scribble(size Size, random *rand.Rand) Picture {
	const strokes = 4
	pixels := make([]float64, size.Area())
	for range strokes {
		x := random.IntN(size.Width)
		y := random.IntN(size.Height)
		toX := random.IntN(size.Width)
		toY := random.IntN(size.Height)
		steps := max(toX-x, x-toX, toY-y, y-toY, 1)
		for i := range steps + 1 {
			column := (x*(steps-i) + toX*i + steps/2) / steps
			row := (y*(steps-i) + toY*i + steps/2) / steps
			pixels[row*size.Width+column] = 1
		}
	}
	return Picture{Pixels: pixels, Newcomer: true}
}
