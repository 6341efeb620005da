package mines

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/resonance/resonance/core/art"
	"github.com/resonance/resonance/core/minefield"
)

// The names of the edits. Each has a function below that returns the arguments for an Edit, as in
// session.Edit(mines.AddMine(cell)).
const (
	EditRules      = "insert-rules"
	EditDeleteNode = "delete-node"
	EditDrive      = "drive"
	EditVehicle    = "place-vehicle"
	EditTarget     = "place-target"
	EditAddMine    = "add-mine"
	EditRemoveMine = "remove-mine"
	EditMoveMine   = "move-mine"
	// EditAppendRules is EditRules without the check for nodes that are already there.
	EditAppendRules = "append-rules"
)

// InsertRules gives every vehicle the rules that can be read. The Vocabulary's Parse lists the
// mistakes in the others.
func InsertRules(text string) (name, value string) { return EditRules, text }

// DeleteNode deletes the node with the given ID from a vehicle's network.
func DeleteNode(vehicle, id int) (name, value string) { return EditDeleteNode, join(vehicle, id) }

// Drive has the next step make this move, and learn from it.
func Drive(vehicle, move int) (name, value string) { return EditDrive, join(vehicle, move) }

// PlaceVehicle puts a vehicle on a free cell, or turns it where it is.
func PlaceVehicle(vehicle int, c minefield.Cell, h minefield.Heading) (name, value string) {
	return EditVehicle, join(vehicle, c.X, c.Y, int(h))
}

// PlaceTarget puts the target on a free cell.
func PlaceTarget(c minefield.Cell) (name, value string) { return EditTarget, join(c.X, c.Y) }

// AddMine lays a mine on a free cell, for this trial.
func AddMine(c minefield.Cell) (name, value string) { return EditAddMine, join(c.X, c.Y) }

// RemoveMine clears a mine.
func RemoveMine(c minefield.Cell) (name, value string) { return EditRemoveMine, join(c.X, c.Y) }

// MoveMine takes a mine to a free cell.
func MoveMine(from, to minefield.Cell) (name, value string) {
	return EditMoveMine, join(from.X, from.Y, to.X, to.Y)
}

// join separates numbers with full stops, which a link need not escape.
func join(numbers ...int) string {
	return strings.ReplaceAll(strings.Trim(fmt.Sprint(numbers), "[]"), " ", ".")
}

// forms gives the numbers that each edit takes, apart from those that take text.
var forms = map[string]string{
	EditDeleteNode: "VEHICLE.ID",
	EditDrive:      "VEHICLE.MOVE",
	EditVehicle:    "VEHICLE.X.Y.HEADING",
	EditTarget:     "X.Y",
	EditAddMine:    "X.Y",
	EditRemoveMine: "X.Y",
	EditMoveMine:   "X.Y.X.Y",
}

// Edit makes a change by hand. After an error the model is as it was.
func (m *Model) Edit(name, value string) error {
	if err := m.edit(name, value); err != nil {
		return err
	}
	m.loop.Look(&m.arena)
	return nil
}

func insertsRules(edit string) bool { return edit == EditRules || edit == EditAppendRules }

func (m *Model) edit(name, value string) error {
	if m.rehearsal.isOf(name, value) {
		return m.takeRehearsal()
	}
	if insertsRules(name) {
		return insertTyped(m, value, name == EditRules, nil)
	}
	n, err := readNumbers(name, value, m.world.Vehicles)
	if err != nil {
		return err
	}
	field := m.Field()
	switch name {
	case EditDeleteNode:
		return m.Pilot(n[0]).deleteNode(n[1])
	case EditDrive:
		return m.Pilot(n[0]).drive(n[1])
	case EditVehicle:
		return m.Pilot(n[0]).place(cell(n[1:]), minefield.Heading(n[3]))
	case EditTarget:
		return field.PlaceTarget(cell(n))
	case EditAddMine:
		return field.AddMine(cell(n))
	case EditRemoveMine:
		return field.RemoveMine(cell(n))
	default:
		return field.MoveMine(cell(n), cell(n[2:]))
	}
}

func cell(n []int) minefield.Cell { return minefield.Cell{X: n[0], Y: n[1]} }

func readNumbers(name, value string, vehicles int) ([]int, error) {
	form, ok := forms[name]
	if !ok {
		return nil, fmt.Errorf("there is no setting or edit named %.40q", name)
	}
	parts := strings.Split(form, ".")
	var numbers []int
	for _, text := range strings.SplitN(value, ".", len(parts)) {
		if n, err := strconv.Atoi(text); err == nil {
			numbers = append(numbers, n)
		}
	}
	if len(numbers) != len(parts) {
		return nil, fmt.Errorf("%s takes the whole numbers %s, not %.40q", name, form, value)
	}
	counts := map[string]int{"VEHICLE": vehicles, "MOVE": minefield.Moves, "HEADING": minefield.Headings}
	for i, part := range parts {
		if count, ok := counts[part]; ok && (numbers[i] < 0 || numbers[i] >= count) {
			return nil, fmt.Errorf("%s: the %s must be from 0 to %d, not %d", name, strings.ToLower(part), count-1, numbers[i])
		}
	}
	return numbers, nil
}

func (p Pilot) deleteNode(id int) error {
	net := p.Network()
	if net == nil {
		return fmt.Errorf("%s has no nodes", p.model.Learner())
	}
	j := net.Find(id)
	if j == art.Uncommitted {
		return fmt.Errorf("there is no node %d", id)
	}
	net.Delete(j)
	return nil
}

func (p Pilot) drive(move int) error {
	switch {
	case !p.model.arena.Active(p.vehicle):
		return errors.New("that vehicle's trial is over")
	case !p.seat().State.Offered.Has(move):
		return fmt.Errorf("the move %s would leave the field", minefield.MoveNames[move])
	}
	p.seat().Order = move
	return nil
}

func (p Pilot) place(c minefield.Cell, h minefield.Heading) error {
	if err := p.model.Field().PlaceVehicle(p.vehicle, c, h); err != nil {
		return err
	}
	p.log().restartTrail()
	return nil
}
