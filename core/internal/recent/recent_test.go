package recent

import (
	"errors"
	"testing"
)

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

func TestAFailureIsKeptUntilTheNextBuildAndEvictsNothing(t *testing.T) {
	errBad := errors.New("bad")
	cache := Cache[rune, rune]{Size: 1}
	var built []rune
	for _, key := range "a!!a!b!" {
		_, err := cache.Prepare(key, func() (rune, error) {
			built = append(built, key)
			if key == '!' {
				return 0, errBad
			}
			return key, nil
		})
		if errors.Is(err, errBad) != (key == '!') {
			t.Errorf("got %v for %c", err, key)
		}
	}
	if string(built) != "a!b!" {
		t.Errorf("built %s, want a!b!", string(built))
	}
}
