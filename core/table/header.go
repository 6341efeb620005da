package table

import (
	"regexp"
	"slices"
	"strings"
)

// tally counts the numbers and the words that a row has in the numeric columns.
func (r record) tally(numeric []bool) (numbers, words int) {
	for i, cell := range r.cells[:min(len(r.cells), len(numeric))] {
		if _, f := parse(cell); numeric[i] && f.isNumber() {
			numbers++
		} else if numeric[i] && f == word {
			words++
		}
	}
	return numbers, words
}

// distinct counts a row's different cells. A header has more than a title, or groups, or units.
func (r record) distinct() int {
	cells := slices.DeleteFunc(slices.Clone(r.cells), func(cell string) bool { return cell == "" })
	slices.Sort(cells)
	return len(slices.Compact(cells))
}

// findHeader returns which of the rows is the header, or -1, and which is the first of the data.
func findHeader(rows []record, width int, says Header) (header, start int) {
	numeric := numericColumns(rows, width)
	full := func(r record) bool { return len(r.cells) >= width && (r.distinct() > 1 || width == 1) }
	firstData := slices.IndexFunc(rows, func(r record) bool {
		numbers, words := r.tally(numeric)
		return len(r.cells) >= width && numbers > words && !r.isDetail(width)
	})
	if firstData < 0 { // nothing but words, or a flaw in every row
		start = max(0, slices.IndexFunc(rows, full))
		if says == NoHeader {
			return -1, start
		}
		return start, start + 1
	}
	header, most := -1, 0
	for i, r := range rows[:firstData] {
		numbers, words := r.tally(numeric)
		afterGap := i > 0 && r.line > rows[i-1].line+1
		if n := r.distinct(); words > 0 && words >= numbers && 2*n >= width && (numbers == 0 || header < 0 && r.namesColumns()) &&
			(n > most || n == most && afterGap) {
			header, most = i, n
		}
	}
	if header < 0 && (says == HasHeader || says == GuessHeader && len(rows) > 1 && rows[firstData].namesColumns()) {
		return firstData, firstData + 1
	}
	// A row just above the data, with any number in it, is data with a flaw and not a title.
	for start = firstData; start > header+1 && len(rows[start-1].cells) >= width && !rows[start-1].isDetail(width); start-- {
		above := rows[start-1]
		isRule := strings.Trim(strings.Join(above.cells, ""), "-–—=") == ""
		if numbers, words := above.tally(numeric); numbers == 0 && (words > 0 || isRule || header < 0 && extent(above.cells) < width) {
			break
		}
	}
	if says == NoHeader && header >= 0 {
		return -1, header
	}
	return header, start
}

// isDetail recognises a line such as "Rows:,150" or "Exported,2024,,,".
func (r record) isDetail(width int) bool {
	_, f := parse(r.cells[0])
	return f == word && (strings.HasSuffix(r.cells[0], ":") || width > 3 && extent(r.cells) <= 2)
}

var columnWord = regexp.MustCompile(`^(?i:id|name|label|class|target|species)$`)

// namesColumns recognises a header that has numbers for names: by a word that only a header would
// hold, or by a run such as 0, 1, 2, 3 or 2023, 2024.
func (r record) namesColumns() bool {
	var run []float64
	for _, cell := range r.cells {
		if columnWord.MatchString(cell) {
			return true
		}
		if x, f := parse(cell); f.isNumber() {
			run = append(run, x)
		}
	}
	for i, x := range run {
		if x != run[0]+float64(i) {
			return false
		}
	}
	return len(run) > 3 && run[0] == 0 || len(run) > 1 && run[0] >= 1900 && run[0] <= 2100
}
