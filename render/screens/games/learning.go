package games

import (
	"fmt"
	"slices"

	"github.com/resonance/resonance/core/lab/games"
	"github.com/resonance/resonance/core/markov"
	"github.com/resonance/resonance/core/param"
	"github.com/resonance/resonance/render/board"
	"github.com/resonance/resonance/render/form"
	"github.com/resonance/resonance/render/stage"
	"github.com/resonance/resonance/render/ui"
)

// learning is what the grid game and the pricing game have in common.
type learning struct {
	*stage.Stage
	opened branch // of the tree
}

func (l *learning) model() *games.Model { return l.Model().(*games.Model) }

func (l *learning) players() int { return l.model().Game().Players() }

func (l *learning) params() markov.Params { return l.model().Learner().Params() }

// who names an agent as the game being learned does.
func (l *learning) who(agent int) string {
	return fmt.Sprint(noun(l.Settings().Text(games.Game)), " ", agent+1)
}

// arrange surrounds a game's own picture with the parts that both games have. The matrices say all
// of a state for two agents, and the tree for more.
func (l *learning) arrange(picture stage.Part, values, tree func(*ui.Frame) ui.Element) stage.Parts {
	insides := []stage.Part{
		{Name: "values", Label: "Q-values", Hint: "The small game that the Q-values of one state form.", Build: values},
		{Name: "tree", Label: "Tree", Hint: treeHint, Build: tree},
	}
	if l.players() > 2 && l.params().Concept == markov.Stackelberg {
		slices.Reverse(insides)
	}
	return stage.Parts{
		Pictures: append([]stage.Part{picture}, insides...),
		Curve:    stage.Part{Name: "curve", Label: "Curve", Hint: "How much the Q-values still change.", Build: changeCurve{l}.build},
		Knobs:    []param.Setting{games.Epsilon, games.StepSize, games.Discount, games.Solution},
		Effect:   l.explain(),
		Panels: []stage.Part{
			insides[1],
			{Name: "update", Label: "Last step", Hint: "Equation 9.1, worked through for the last step.", Build: l.lastStep},
			{Name: board.SettingsPanel, Label: "Settings", Hint: "Every setting of the game and of the learners.", Build: l.more},
		},
	}
}

func (l *learning) more(*ui.Frame) ui.Element {
	elsewhere := []param.Setting{games.Game, games.Players, games.Leader, games.File, games.Shown}
	return ui.Rows(ui.Header("Settings"), form.Groups(l.Stage, form.Except(l.Stage, elsewhere...)))
}

// tree shows a state's Q-values as a chain of commitments.
func (l *learning) tree(state int, right ...ui.Element) ui.Element {
	header := ui.Header("The chain of commitments", right...)
	if l.params().Concept != markov.Stackelberg {
		c := ui.Control{ID: "commit", Label: "Let them commit", Hint: "Change the solution to Stackelberg's."}
		commit := ui.Button(c, func() { l.Fail(l.Set(games.Solution.Name, markov.Stackelberg.String())) })
		return ui.Rows(header, ui.Caption("tree-note", "With this solution the agents choose at once, and nobody commits."), commit.Align(0))
	}
	table := l.model().Learner().Table(state)
	labels := l.model().Labels(state)
	t := tree{
		Shape:     table.Q.Shape,
		hierarchy: table.Hierarchy,
		opened:    &l.opened,
		name:      l.who,
		label:     func(agent, action int) string { return labels[agent][action] },
		value:     func(agent, cell int) string { return worth(table.Q.Payoffs[agent][cell]) },
	}
	return ui.Rows(header, t.element(l.Stage), l.solutionNote(state, "tree-note"))
}

// solutionNote keeps two lines, so that what is above it stays put while the words change.
func (l *learning) solutionNote(state int, id string) ui.Element {
	return ui.Caption(id, l.describeSolution(state)).MinHeight(2 * ui.Aside.Leading())
}

// describeSolution says how the agents would play a state, and what it is worth.
func (l *learning) describeSolution(state int) string {
	learner := l.model().Learner()
	if !learner.Visited(state) {
		return "Play has not been in this state, so all its values are still 0."
	}
	solution := learner.Solution(state)
	actions := make([]string, l.players())
	for agent, labels := range l.model().Labels(state) {
		actions[agent] = labels[solution.Actions[agent]]
	}
	var how string
	switch concept := l.params().Concept; {
	case concept == markov.Independent:
		how = "Each sees only its own actions, and they pick " + listed(actions)
	case solution.Chance(solution.Play) < 1:
		how = "The solution is mixed, and " + listed(actions) + " is likeliest"
	case concept == markov.Stackelberg:
		how = capital(describeChain(l.params().Order, l.who, actions))
	case learner.Table(state).Q.IsPureNash(solution.Play):
		how = "Nobody gains by leaving " + listed(actions)
	default:
		how = "No equilibrium is at hand, so for now they play " + listed(actions)
	}
	return fmt.Sprintf("%s: worth %s.", how, listed(each(solution.Values[:l.players()], worth)))
}

var concepts = [...]string{
	markov.Stackelberg: "As in the paper, each commits in turn and foresees the replies.",
	markov.Nash:        "All choose at once, so that none would gain by changing alone.",
	markov.Correlated:  "A referee draws a joint action and tells each its part. None would gain by disobeying.",
	markov.Independent: "Each learns values for its own actions alone, and treats the others as scenery.",
}

// explain warns of what the settings are likely to do, or else says what the solution means.
func (l *learning) explain() string {
	params := l.params()
	grid, isGrid := l.model().Game().(markov.Grid)
	switch {
	case params.StepSize == 0:
		return "With a step size of 0, nothing is learned."
	case grid.Slip > 0 && grid.Slip < 1 && params.StepSize > 0.7:
		return "On ice, one lucky move can overwrite a value: try a step size of 0.5."
	case !isGrid && l.players() == 2 && (params.Concept == markov.Nash || params.Concept == markov.Correlated):
		return "No pair of prices suits both, so the solution is a lottery and keeps shifting."
	}
	return concepts[params.Concept]
}
