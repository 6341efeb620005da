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
	lock     sync.Mutex
	entries  []entry[K, V] // the latest first
}

type entry[K comparable, V any] struct {
	key   K
	value V
}

// Get returns a key's value, which is built once however many ask at the same time.
func (c *Cache[K, V]) Get(key K, build func() (V, error)) (V, error) {
	c.building.Lock()
	defer c.building.Unlock()
	return c.Prepare(key, build)
}

// Prepare is Get for a build that may pause, and so must hold nobody else up.
func (c *Cache[K, V]) Prepare(key K, build func() (V, error)) (V, error) {
	if value, known := c.find(key); known {
		return value, nil
	}
	value, err := build()
	if err == nil {
		c.add(key, value)
	}
	return value, err
}

func (c *Cache[K, V]) find(key K) (value V, known bool) {
	c.lock.Lock()
	defer c.lock.Unlock()
	i := slices.IndexFunc(c.entries, func(e entry[K, V]) bool { return e.key == key })
	if i < 0 {
		return value, false
	}
	found := entry[K, V]{key, c.entries[i].value} // texts that share their bytes compare at once
	c.entries = slices.Insert(slices.Delete(c.entries, i, i+1), 0, found)
	return found.value, true
}

func (c *Cache[K, V]) add(key K, value V) {
	c.lock.Lock()
	defer c.lock.Unlock()
	kept := c.entries[:min(len(c.entries), c.Size-1)]
	c.entries = slices.Insert(kept, 0, entry[K, V]{key, value})
}
