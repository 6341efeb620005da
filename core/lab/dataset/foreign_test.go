package dataset_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/resonance/resonance/core/lab/classify"
	"github.com/resonance/resonance/core/lab/cluster"
	"github.com/resonance/resonance/core/lab/dataset/datasettest"
	"github.com/resonance/resonance/core/param"
)

func TestOtherFormatsAreNamedWithTheCure(t *testing.T) {
	const arff = "@attribute a real\n@attribute b real\n@attribute class {x,y}\n@data\n1,2,x\n3,4,y\n"
	for text, format := range map[string]string{
		"@relation pets\n" + arff:                         "ARFF",
		"% Pets\r\n%\r\n\r\n@RELATION pets\r\n" + arff:    "ARFF",
		`{"format":"resonance run","version":2}`:          "a saved run",
		`[{"a":1,"b":2},{"a":3,"b":4}]`:                   "JSON",
		"{\"a\": 1, \"b\": 2}\n{\"a\": 3, \"b\": 4}\n":    "JSON",
		"[\n [\n  1,\n  2\n ]\n]":                         "JSON",
		"<table>\n<tr><td>1</td></tr>\n</table>":          "HTML",
		"\n<!DOCTYPE html>\n<title>Pets</title>\n<p>1":    "HTML",
		"<!-- saved -->\n<html lang=en>\n<p>1\n</html>\n": "HTML",
	} {
		cure := "as CSV"
		if format == "a saved run" {
			cure = "--load"
		}
		for _, setting := range []string{"table", "test"} {
			_, err := datasettest.Start(classify.Lab, setting, text)
			content, ok := errors.AsType[*param.ContentError](err)
			if !ok || content.Setting != setting || !strings.Contains(err.Error(), "it is "+format) || !strings.Contains(err.Error(), cure) {
				t.Errorf("%q as %s: got %v, want %s named", text, setting, err, format)
			}
		}
	}
}

func TestATableThatOnlyLooksForeignKeepsItsOwnError(t *testing.T) {
	for _, header := range []string{"[mm],[kg]", "<5,>5", "% fat,% water"} {
		_, err := datasettest.Start(cluster.Lab, "table", header+"\n1,2\n3,4\n5,6,7\n8,9\n")
		if err == nil || !strings.Contains(err.Error(), "row 4") {
			t.Errorf("%s: got %v", header, err)
		}
	}
}

// A stored run may hold one.
func TestARFFWhoseRowsCanBeReadStillOpens(t *testing.T) {
	set := load(t, cluster.Lab, "table", "@relation pets\n@data\n1,2,3\n4,5,7\n2,2,9\n")
	if set.Train.Len() != 3 {
		t.Errorf("got %s", summary(set))
	}
}
