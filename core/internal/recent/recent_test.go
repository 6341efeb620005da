package recent

import "testing"

func TestTheKeyThatWasUsedLongestAgoIsBuiltAgain(t *testing.T) {
	cache := Cache[rune, rune]{Size: 3}
	var built []rune
	for _, key := range "abcadacb" {
		got, _ := cache.Get(key, func() (rune, error) {
			built = append(built, key)
			return key, nil
		})
		if got != key {
			t.Errorf("got %c for %c", got, key)
		}
	}
	if string(built) != "abcdb" {
		t.Errorf("built %s, want abcdb", string(built))
	}
}
