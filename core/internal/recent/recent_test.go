package recent

import "testing"

func TestTheKeyThatWasUsedLongestAgoIsBuiltAgain(t *testing.T) {
	cache := Cache[rune, rune]{Size: 3}
	built := ""
	for _, key := range "abcadacb" {
		got, _ := cache.Get(key, func() (rune, error) {
			built += string(key)
			return key, nil
		})
		if got != key {
			t.Errorf("got %c for %c", got, key)
		}
	}
	if built != "abcdb" {
		t.Errorf("built %s, want abcdb", built)
	}
}
