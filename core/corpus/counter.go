package corpus

import (
	"cmp"
	"maps"
	"slices"
)

// Counter reads a text a piece at a time. The zero value is ready.
type Counter struct {
	ids    map[string]int32 // of each word, and of each way that it has been written
	words  []word
	last   int32
	tokens int
}

type word struct {
	text      string
	count     int
	followers []int32
}

// Read counts the tokens in about the first so many bytes of a text, and returns the rest.
// Neighbours count across punctuation, paragraphs and calls.
func (c *Counter) Read(text string, bytes int) (rest string) {
	for stop := max(len(text)-bytes, 0); len(text) > stop; {
		var token string
		if token, text = Cut(text); token == "" {
			break
		}
		id := c.id(token)
		if c.tokens > 0 {
			c.words[c.last].followers = append(c.words[c.last].followers, id)
		}
		c.words[id].count++
		c.last, c.tokens = id, c.tokens+1
	}
	return text
}

func (c *Counter) id(token string) int32 {
	if id, ok := c.ids[token]; ok {
		return id
	}
	if c.ids == nil {
		c.ids = map[string]int32{}
	}
	text := Fold(token)
	id, ok := c.ids[text]
	if !ok {
		id = int32(len(c.words))
		c.ids[text], c.words = id, append(c.words, word{text: text})
	}
	c.ids[token] = id
	return id
}

// Tokens counts the tokens read so far.
func (c *Counter) Tokens() int { return c.tokens }

// Clone returns a copy that reads on independently.
func (c Counter) Clone() Counter {
	c.ids, c.words = maps.Clone(c.ids), slices.Clone(c.words)
	for i := range c.words {
		c.words[i].followers = slices.Clip(c.words[i].followers)
	}
	return c
}

// Counts ranks the words, and returns how often each of the first so many rows is followed by each
// of the first so many columns.
func (c *Counter) Counts(rows, columns int) Counts {
	ranked := make([]int32, len(c.words))
	for id := range ranked {
		ranked[id] = int32(id)
	}
	slices.SortFunc(ranked, func(a, b int32) int {
		if order := c.words[b].count - c.words[a].count; order != 0 {
			return order
		}
		return cmp.Compare(c.words[a].text, c.words[b].text)
	})
	counts, rank := Counts{Tokens: c.tokens, Distinct: len(ranked)}, make([]int, len(ranked))
	for place, id := range ranked {
		rank[id] = min(place, columns) // one spare column gathers all the rarer words
		if place < max(rows, columns) {
			counts.Words = append(counts.Words, c.words[id].text)
		}
	}
	counts.Columns = min(columns, len(ranked))
	tally := make([]int, counts.Columns+1)
	for _, id := range ranked[:min(rows, len(ranked))] {
		clear(tally)
		for _, follower := range c.words[id].followers {
			tally[rank[follower]]++
		}
		row := Row{Count: c.words[id].count}
		for column, count := range tally[:counts.Columns] {
			if count > 0 {
				row.Next = append(row.Next, Pair{column, count})
			}
		}
		counts.Rows = append(counts.Rows, row)
	}
	return counts
}
