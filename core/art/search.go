package art

import "math"

// Learn searches for a node that resonates with the input, and lets it learn. The trace may be
// nil, here and below.
func (in *Input) Learn(trace *Trace) Result {
	trace.begin(in, Learning)
	result := in.search(trace)
	in.net.clock++
	if result.Verdict == NewNode {
		result.Node = in.net.commit()
	}
	if result.Node == Uncommitted {
		result.Verdict = NoRoom
	} else {
		in.teach(result.Node, result.Verdict)
	}
	trace.end(in, result)
	return result
}

// Recognize returns the node that would learn the input, and learns nothing. Uncommitted means
// that no category matches.
func (in *Input) Recognize(trace *Trace) int {
	trace.begin(in, Recognizing)
	result := in.search(trace)
	trace.end(in, result)
	return result.Node
}

// Predict returns the node with the highest choice value, with no vigilance test and no learning.
// It returns Uncommitted if no node can answer.
func (in *Input) Predict(trace *Trace) int {
	result := Result{Node: in.rule(), Verdict: RuleHolds}
	if result.Node == Uncommitted {
		in.keepUp()
		result = Result{Node: in.winner(in.net.config.UncommittedPredicts), Verdict: Chosen}
	}
	trace.prediction(in, result)
	return result.Node
}

// search tries the nodes in falling order of T until one is not reset.
func (in *Input) search(trace *Trace) Result {
	if j := in.rule(); j != Uncommitted {
		trace.attempt(in, j, RuleHolds, nil)
		return Result{Node: j, Verdict: RuleHolds}
	}
	vigilance := &in.net.vigilance
	vigilance.returnToBaseline()
	candidates := in.candidates(trace != nil && !trace.Brief)
	for searched := false; ; searched = true {
		j := candidates.winner() // Equations 1 and 2
		if j == Uncommitted {
			trace.attempt(in, j, NewNode, vigilance.rho)
			return Result{j, NewNode, searched}
		}
		for k, f := range in.fields {
			vigilance.match[k] = f.match(f.layer.template(j)) // Equations 3 and 4
		}
		verdict := vigilance.judge()
		trace.attempt(in, j, verdict, vigilance.rho)
		if verdict != Reset {
			return Result{j, verdict, searched}
		}
		raised := vigilance.trackMatch()
		trace.raise(j, vigilance.rho)
		candidates.reset(j, raised)
	}
}

// vigilance holds each channel's ρ during a search, and the match m of the node that is being tried.
type vigilance struct {
	net   *Network
	rho   []float64
	match []float64
}

func (v *vigilance) returnToBaseline() {
	for k := range v.rho {
		v.rho[k] = v.net.layers[k].Rho
	}
}

// judge gives resonance if every channel meets its vigilance, and otherwise a reset, unless the
// channels marked Overwrite all match perfectly.
func (v *vigilance) judge() Verdict {
	if v.allPass() {
		return Resonance
	}
	verdict := Reset
	for k, m := range v.match {
		switch {
		case !v.net.layers[k].Overwrite:
		case passes(m, 1):
			verdict = Overwritten
		default:
			return Reset
		}
	}
	return verdict
}

func (v *vigilance) allPass() bool {
	for k, m := range v.match {
		if !passes(m, v.rho[k]) {
			return false
		}
	}
	return true
}

// trackMatch is match tracking. It raises the vigilance of the tracked channels together, until one
// that was not yet above its match is just above it. With one, ρ ← max(ρ, min(1, m + step)).
func (v *vigilance) trackMatch() (raised bool) {
	layers := v.net.layers
	goal := func(k int) float64 { return min(1, v.match[k]+v.net.config.TrackingStep) }
	first := None
	rise := math.Inf(1)
	for k := range layers {
		if gap := goal(k) - v.rho[k]; layers[k].Tracked && gap > 0 && gap < rise {
			first = k
			rise = gap
		}
	}
	if first == None {
		return false
	}
	for k := range layers {
		if layers[k].Tracked {
			v.rho[k] = min(1, v.rho[k]+rise)
		}
	}
	v.rho[first] = goal(first) // exactly, whatever the sum rounded to
	return true
}

// teach changes the weights of node j, which has won with the given verdict.
func (in *Input) teach(j int, verdict Verdict) {
	n := in.net
	n.nodes[j].Uses++
	n.nodes[j].LastUsed = n.clock
	revised := verdict == NewNode
	for k, f := range in.fields {
		if f.teach(f.layer.template(j), verdict) || verdict == NewNode {
			n.changed(j, k)
			revised = revised || f.layer.Gamma > 0 && verdict != RuleHolds
		}
	}
	if revised {
		n.revise(j)
	}
}

// teach changes one channel's template, and reports whether any weight moved.
func (f *Field) teach(w []float64, verdict Verdict) (changed bool) {
	switch {
	case verdict == RuleHolds:
		return f.layer.Output && f.average(w, f.net.config.RuleRate)
	case verdict == Overwritten, verdict == NewNode && f.net.config.FastCommit:
		return f.average(w, 1)
	case f.layer.Average:
		return f.average(w, f.layer.Beta)
	default:
		return learn(f.values, w, f.layer.Beta) // Equation 5
	}
}

// average is w ← (1 − β) w + β I, which unlike Equation 5 can also raise a weight.
func (f *Field) average(w []float64, beta float64) (changed bool) {
	unknown := f.unknown
	for i, x := range f.values {
		if len(unknown) > 0 && unknown[0] == i {
			unknown = unknown[1:]
		} else if x != w[i] {
			w[i] = between(w[i], x, beta)
			changed = true
		}
	}
	return changed
}
