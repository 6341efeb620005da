package lab

import "encoding/json"

// AppendList appends the networks as a JSON list, for a Model's Learned. json.Marshal would go
// through each one's text again, which takes longer than writing it does.
func AppendList[N json.Marshaler](text []byte, networks []N) ([]byte, error) {
	if networks == nil {
		return append(text, "null"...), nil
	}
	text = append(text, '[')
	for i, network := range networks {
		written, err := network.MarshalJSON()
		if err != nil {
			return nil, err
		}
		if i > 0 {
			text = append(text, ',')
		}
		text = append(text, written...)
	}
	return append(text, ']'), nil
}
