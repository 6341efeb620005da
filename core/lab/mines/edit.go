package mines

import "fmt"

// Edit makes a change by hand.
func (m *Model) Edit(name, value string) error {
	return fmt.Errorf("there is no setting or edit named %.40q", name)
}
