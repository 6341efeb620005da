package table

import (
	"fmt"
	"regexp"
)

// foreignFormats are those in which people have their data, and which are not read.
var foreignFormats = []struct {
	name  string
	start *regexp.Regexp
	cure  string
}{
	{
		name:  "ARFF",
		start: regexp.MustCompile(`(?i)^(\s*%[^\r\n]*[\r\n])*\s*@relation\s`),
		cure:  "save it as CSV from Weka, or keep just the rows under @data and put the columns' names above them",
	},
	{
		name:  "a saved run",
		start: regexp.MustCompile(`^\s*\{\s*"format"\s*:\s*"resonance run"`),
		cure:  "open it with --load, or drop it on the playground",
	},
	{
		name:  "JSON",
		start: regexp.MustCompile(`^\s*(\{\s*"|\[\s*[{\["]|\[\s*-?[\d.]+\s*,)`),
		cure:  "export the data as CSV, or convert it, as with read_json and to_csv in pandas",
	},
	{
		name:  "HTML",
		start: regexp.MustCompile(`(?is)^\s*(<[?!].*?>\s*)*<(!doctype\s+html|html|head|meta|style|body|div|table)[\s>]`),
		cure:  "copy its table into a spreadsheet and save that as CSV, or download the data itself and not the page that shows it",
	},
}

// CheckFormat returns an error that names the format and the cure, if the text starts as a saved run,
// ARFF, JSON or HTML does. [Read] does not ask, since a stored run may hold such a text whose rows could be read.
func CheckFormat(text string) error {
	start := text[:min(len(text), sampleBytes)]
	for _, format := range foreignFormats {
		if format.start.MatchString(start) {
			return fmt.Errorf("it is %s, and a table must be CSV or the like; %s", format.name, format.cure)
		}
	}
	return nil
}
