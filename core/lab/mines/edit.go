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

// join separates numbers with full stops, which a link need not escape.
func join(numbers ...int) string {
	return strings.ReplaceAll(strings.Trim(fmt.Sprint(numbers), "[]"), " ", ".")
}

// numbered lists the edits whose value is numbers.
var numbered = map[string]struct {
	form  string
	apply func(m *Model, n []int) error
}{
	EditDeleteNode: {"VEHICLE.ID", func(m *Model, n []int) error { return m.deleteNode(n[0], n[1]) }},
	EditDrive:      {"VEHICLE.MOVE", func(m *Model, n []int) error { return m.drive(n[0], n[1]) }},
	EditVehicle: {"VEHICLE.X.Y.HEADING", func(m *Model, n []int) error {
		return m.field.PlaceVehicle(n[0], cell(n[1:]), minefield.Heading(n[3]))
	}},
	EditTarget:     {"X.Y", func(m *Model, n []int) error { return m.field.PlaceTarget(cell(n)) }},
	EditAddMine:    {"X.Y", func(m *Model, n []int) error { return m.field.AddMine(cell(n)) }},
	EditRemoveMine: {"X.Y", func(m *Model, n []int) error { return m.field.RemoveMine(cell(n)) }},
}

func cell(n []int) minefield.Cell { return minefield.Cell{X: n[0], Y: n[1]} }

// Edit makes a change by hand. After an error the model is as it was.
func (m *Model) Edit(name, value string) error {
	err := m.edit(name, value)
	if err == nil {
		m.lookAgain()
	}
	return err
}

func (m *Model) edit(name, value string) error {
	if name == EditRules {
		return m.insertTyped(value)
	}
	edit, ok := numbered[name]
	if !ok {
		return fmt.Errorf("there is no setting or edit named %.40q", name)
	}
	parts := strings.Split(edit.form, ".")
	var numbers []int
	for _, text := range strings.SplitN(value, ".", len(parts)) {
		if n, err := strconv.Atoi(text); err == nil {
			numbers = append(numbers, n)
		}
	}
	if len(numbers) != len(parts) {
		return fmt.Errorf("%s takes the whole numbers %s, not %.40q", name, edit.form, value)
	}
	counts := map[string]int{"VEHICLE": len(m.pilots), "MOVE": minefield.Moves, "HEADING": minefield.Headings}
	for i, part := range parts {
		if count, ok := counts[part]; ok && (numbers[i] < 0 || numbers[i] >= count) {
			return fmt.Errorf("%s: the %s must be from 0 to %d, not %d", name, strings.ToLower(part), count-1, numbers[i])
		}
	}
	return edit.apply(m, numbers)
}

func (m *Model) deleteNode(vehicle, id int) error {
	net := m.NetworkOf(vehicle)
	if net == nil {
		return fmt.Errorf("%s has no nodes", m.Learner())
	}
	j := net.Find(id)
	if j == art.Uncommitted {
		return fmt.Errorf("there is no node %d", id)
	}
	net.Delete(j)
	return nil
}

func (m *Model) drive(vehicle, move int) error {
	switch p := &m.pilots[vehicle]; {
	case m.field.Vehicles[vehicle].Status != minefield.UnderWay:
		return errors.New("that vehicle's trial is over")
	case !p.now.Offered.Has(move):
		return fmt.Errorf("the move %s would leave the field", minefield.MoveNames[move])
	default:
		p.order = move
		return nil
	}
}
