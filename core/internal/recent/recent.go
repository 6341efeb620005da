// Package recent keeps the last few things that were made from a user's file, because a run starts
// again whenever a slider moves.
package recent

import (
	"slices"
	"sync"
)

// Cache holds the values of the latest keys. Any goroutine may use it.
type Cache[K comparable, V any] struct {
	Size int

	building sync.Mutex
	entries  entries
	failures entries
}

// Get returns a key's value, which is built once however many ask at the same time.
func (c *Cache[K, V]) Get(key K, build func() (V, error)) (V, error) {
	c.building.Lock()
	defer c.building.Unlock()
	return c.findOrBuild(key, build)
}

// Prepare is Get for a build that may pause, and so must hold nobody else up. Its latest failure
// is kept too, or the run that it was for would go through a bad file again without a pause.
func (c *Cache[K, V]) Prepare(key K, build func() (V, error)) (V, error) {
	value, err := c.findOrBuild(key, build)
	if err != nil {
		c.failures.add(entry{key, err}, 1)
	}
	return value, err
}

func (c *Cache[K, V]) findOrBuild(key K, build func() (V, error)) (value V, err error) {
	if kept, known := c.entries.find(key); known {
		return kept.(V), nil
	}
	if failure, known := c.failures.find(key); known {
		return value, failure.(error)
	}
	c.failures.clear()
	value, err = build()
	if err == nil {
		c.entries.add(entry{key, value}, c.Size)
	}
	return value, err
}

// entries is not generic, because each kind of key would add its own copy of this code to the page.
type entries struct {
	sync.Mutex
	list []entry // the latest first
}

type entry struct{ key, value any }

func (e *entries) find(key any) (value any, known bool) {
	e.Lock()
	defer e.Unlock()
	i := slices.IndexFunc(e.list, func(kept entry) bool { return kept.key == key })
	if i < 0 {
		return nil, false
	}
	found := entry{key, e.list[i].value} // texts that share their bytes compare at once
	copy(e.list[1:], e.list[:i])
	e.list[0] = found
	return found.value, true
}

func (e *entries) add(latest entry, most int) {
	e.Lock()
	defer e.Unlock()
	e.list = append([]entry{latest}, e.list[:min(len(e.list), most-1)]...)
}

func (e *entries) clear() {
	e.Lock()
	defer e.Unlock()
	e.list = nil
}
