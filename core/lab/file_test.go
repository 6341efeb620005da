package lab_test

import (
	"bytes"
	"encoding/json"
	"io"
	"runtime"
	"strings"
	"testing"

	"github.com/resonance/resonance/core/lab"
	"github.com/resonance/resonance/core/lab/labtest"
	"github.com/resonance/resonance/core/param"
)

// version1 must stay readable in every later release.
const version1 = `{"format":"resonance run","version":1,"lab":"walk","seed":7,"settings":{"stride":"2"},"changes":[{"step":5,"name":"drift","value":"true"},{"step":9,"name":"jump","value":"3"}],"steps":20,"digest":"d8e138adabf9be51","learned":52,"checksum":"d03de29face4ebe00f2cd0aceae3ecb21ef8c20eda297858c921e011132fc973"}`

// version2 is the same run as it is written today.
const version2 = `{"format":"resonance run","version":2,"lab":"walk","seed":7,"settings":{"stride":"2"},"changes":[{"step":5,"name":"drift","value":"true"},{"step":9,"name":"jump","value":"3"}],"steps":20,"digest":"d8e138adabf9be51","learned":52,"checksum":"c850799cf9f84b0e9d986847764b1d25e860dafb7e49721be6b13e948cb610dd"}`

func TestVersion1StillOpensHoweverItIsLaidOut(t *testing.T) {
	var indented bytes.Buffer
	must(t, json.Indent(&indented, []byte(version1), "", "  "))
	for _, text := range []string{version1, "\ufeff" + strings.ReplaceAll(indented.String(), "\n", "\r\n") + "\r\n"} {
		saved, err := catalog.ReadSaved([]byte(text))
		must(t, err)
		must(t, saved.Check(replay(t, saved.Run)))
	}
}

func TestVersion2IsWrittenToTheByte(t *testing.T) {
	saved, err := catalog.ReadSaved([]byte(version1))
	must(t, err)
	if got, err := replay(t, saved.Run).Save(); err != nil || string(got) != version2+"\n" {
		t.Errorf("got %s and error %v, want %s", got, err, version2)
	}
}

func TestSettingsAreSavedAsEncodingJSONWritesThem(t *testing.T) {
	saved, err := catalog.ReadSaved([]byte(version1))
	must(t, err)
	settings := map[string]string{"stride": "2", "rules": "<a>,\"é\"\r\n\n\\\u2028\t\"settings\":{"}
	saved.Settings, err = saved.Lab.Settings.Read(settings)
	must(t, err)
	got, err := replay(t, saved.Run).Save()
	must(t, err)
	if want, _ := json.Marshal(settings); !bytes.Contains(got, want) {
		t.Errorf("got %s, want %s in it", got, want)
	}
}

func TestADamagedFileIsRefusedWithTheCause(t *testing.T) {
	swap := func(old, with string) string { return strings.Replace(version1, old, with, 1) }
	for text, cause := range map[string]string{
		"":                                "not a saved",
		"a,b\n1,2\n":                      "not a saved",
		`{"name":"prisoners"}`:            "not a saved",
		version1[:len(version1)/2]:        "cut short",
		version1 + version1:               "damaged",
		swap(`"seed":7`, `"seed":8`):      "edited",
		swap(`"learned":`, `"learned":1`): "edited",
		swap(`"lab"`, `"mark":10,"lab"`):  "mark",
		swap(`"version":1`, `"version":99,"more":1`): "newer",
	} {
		if _, err := catalog.ReadSaved([]byte(text)); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: got error %v, want %q in it", text, err, cause)
		}
	}
}

func TestCheckNoticesAnotherEnd(t *testing.T) {
	saved, err := catalog.ReadSaved([]byte(version1))
	must(t, err)
	s := replay(t, saved.Run)
	s.Step()
	if saved.Check(s) == nil {
		t.Error("got no error for a session that went a step further")
	}
}

// withTable returns a session of a walk that carries a text along, as labs do with a table.
func withTable(t *testing.T, text string) *lab.Session {
	t.Helper()
	l := *labtest.Lab
	l.Settings = append(param.Table{{Name: "table", Kind: param.File, Max: 1e9}}, l.Settings...)
	s := replay(t, l.NewRun())
	must(t, s.Set("table", text))
	return s
}

func TestALongTextIsSavedWholeAndNeverCopiedWhole(t *testing.T) {
	text := strings.Repeat("é,\"世界\"\t<1>", 1<<19)
	s := withTable(t, text)
	data, err := s.Save()
	must(t, err)
	if want, _ := json.Marshal(text); !bytes.Contains(data, want) {
		t.Error("the text is not saved as encoding/json writes it")
	}
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	must(t, s.SaveTo(io.Discard))
	runtime.ReadMemStats(&after)
	if allocated := after.TotalAlloc - before.TotalAlloc; allocated > uint64(len(text)) {
		t.Errorf("saving %d bytes allocated %d", len(text), allocated)
	}
}

func TestNoRunIsSavedThatCouldNotBeOpened(t *testing.T) {
	const escapedBytes = len(`\u003c`)
	err := withTable(t, strings.Repeat("<", lab.MostFileBytes/escapedBytes+1)).SaveTo(io.Discard)
	if err == nil || !strings.Contains(err.Error(), "256 MB") {
		t.Errorf("got error %v, want the limit named", err)
	}
}

func TestFilesAndLinksLeaveOutWhatTheLabRedacts(t *testing.T) {
	s := withTable(t, "ann@example.org")
	s.Lab().Redact = func(run lab.Run) (lab.Run, string) {
		run.Settings, _ = run.Settings.With("table", "numbers")
		return run, "It holds numbers."
	}
	s.Seek(50)
	s.Seek(1)
	must(t, s.Edit("jump", "1"))
	data, err := s.Save()
	must(t, err)
	public, holds := s.Link().Public()
	ghostTable, _ := public.Ghost.Settings.Lookup("table")
	if all := string(data) + public.Fragment() + ghostTable; strings.Contains(all, "example") || holds == "" {
		t.Errorf("got %s, which is said to hold %q", all, holds)
	}
	if !strings.Contains(s.Link().Fragment(), "example") {
		t.Error("the session itself has lost the table")
	}
}

func FuzzReadSaved(f *testing.F) {
	f.Add([]byte(version1))
	f.Add([]byte(`{"format":"resonance run","version":1,"changes":[{"step":-1}],"learned":{}}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		// No change that gets past the checksum may change the run.
		if saved, err := catalog.ReadSaved(data); err == nil {
			must(t, saved.Check(replay(t, saved.Run)))
		}
	})
}

func TestALongTextIsReadBackWhereverItsPiecesEnd(t *testing.T) {
	for shift := range 24 {
		text := strings.Repeat("x", shift) + strings.Repeat("é\\\n<😀u", 1<<13)
		s := withTable(t, text)
		data, err := s.Save()
		must(t, err)
		escaped := bytes.ReplaceAll(data, []byte("😀"), []byte(`\ud83d\ude00`))
		pauses := 0
		saved, err := lab.Catalog{s.Lab()}.ReadSavedInTurns(escaped, func() { pauses++ })
		must(t, err)
		if got, _ := saved.Settings.Lookup("table"); got != text || pauses < 4 {
			t.Errorf("shifted by %d, got %d of %d bytes after %d pauses", shift, len(got), len(text), pauses)
		}
	}
}
