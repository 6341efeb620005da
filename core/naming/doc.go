// Package naming is a society of agents who invent words for colours, after section 9.2 of
// "Adaptive cognitive systems" by Honkela and others.
//
// Each [Agent] has an exact, short episodic memory, and an approximate semantic memory that links
// the nodes of its own self-organizing map to words. In a [Game] one agent names a thing and
// another points at what it understood. Nobody is given a language, and one emerges all the same.
// An agent also learns how each partner uses words, and so where that differs from its own use.
//
// The paper outlines these parts without equations. Every rule and constant here is this package's own.
package naming
