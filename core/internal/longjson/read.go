// Package longjson reads and writes megabytes of JSON with pauses.
//
// It only cuts the text into pieces. Each piece goes through encoding/json, and so does the whole of
// a text that has any fault, so results and errors are that package's.
package longjson

import (
	"bytes"
	"encoding"
	"encoding/json"
	"errors"
	"io"
	"reflect"
	"strings"

	"github.com/resonance/resonance/core/turns"
)

// Unmarshal is json.Unmarshal into a new value. A json.RawMessage in that may share data's bytes.
func Unmarshal[T any](data []byte, pause turns.Pause) (value T, err error) {
	err = reader{pause: pause}.unmarshal(data, reflect.ValueOf(&value).Elem())
	return value, err
}

// UnmarshalStrictly is Unmarshal that refuses a key for which there is no field.
func UnmarshalStrictly[T any](data []byte, pause turns.Pause) (value T, err error) {
	err = reader{pause: pause, strict: true}.unmarshal(data, reflect.ValueOf(&value).Elem())
	return value, err
}

// reader's methods that return a bool report whether all went well.
type reader struct {
	pause  turns.Pause
	strict bool
}

func (r reader) unmarshal(data []byte, v reflect.Value) error {
	if isLong(data) && r.read(data, v) {
		return nil
	}
	v.SetZero()
	if isLong(data) && !r.strict {
		if err := r.syntaxFault(data); err != nil {
			return err
		}
	}
	return r.whole(data, v)
}

// syntaxFault finds, with pauses, where a text is damaged or cut short. It returns nil if its first value is sound.
func (r reader) syntaxFault(data []byte) error {
	var value json.RawMessage
	text := io.MultiReader(bytes.NewReader(data), strings.NewReader(" ")) // json.Unmarshal too tries a space at the end
	err := json.NewDecoder(r.pause.Reader(text)).Decode(&value)
	if errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, io.EOF) {
		cutShort, _ := errors.AsType[*json.SyntaxError](json.Unmarshal(nil, &value)) // only that package can word one
		cutShort.Offset = int64(len(data))
		return cutShort
	}
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		syntax.Offset = min(syntax.Offset, int64(len(data)))
	}
	return err
}

func (r reader) whole(data []byte, v reflect.Value) error {
	if !r.strict {
		return json.Unmarshal(data, v.Addr().Interface())
	}
	decoder := json.NewDecoder(r.pause.Reader(bytes.NewReader(data)))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(v.Addr().Interface()); err != nil {
		return err
	}
	if _, err := decoder.Token(); !errors.Is(err, io.EOF) {
		return errors.New("there is more after its end")
	}
	return nil
}

func (r reader) read(data []byte, v reflect.Value) bool {
	data = trim(data)
	switch kind := v.Kind(); {
	case !isLong(data):
	case v.Type() == reflect.TypeFor[json.RawMessage]():
		v.SetBytes(data[:len(data):len(data)])
		return r.valid(data)
	case readsItself(v):
	case kind == reflect.Pointer && v.IsNil():
		v.Set(reflect.New(v.Type().Elem()))
		return r.read(data, v.Elem())
	case kind == reflect.String && data[0] == '"':
		return r.readText(data, v)
	case kind == reflect.Slice && v.IsNil() && data[0] == '[':
		return r.readList(data, v)
	case (kind == reflect.Struct || kind == reflect.Map) && data[0] == '{':
		return r.split(data, func(p piece) bool { return r.readMembers(p, v) })
	}
	return r.whole(data, v) == nil
}

func readsItself(v reflect.Value) bool {
	switch v.Addr().Interface().(type) {
	case json.Unmarshaler, encoding.TextUnmarshaler, *json.Number:
		return true
	}
	return false
}

func (r reader) valid(data []byte) bool {
	switch {
	case !isLong(data):
	case data[0] == '"':
		return r.splitText(data, json.Valid)
	case data[0] == '[' || data[0] == '{':
		return r.split(data, func(p piece) bool {
			if p.long == nil {
				return json.Valid(p.enclosed())
			}
			return r.valid(p.long)
		})
	}
	return json.Valid(data)
}

func (r reader) readText(data []byte, v reflect.Value) bool {
	var text strings.Builder
	text.Grow(len(data))
	ok := r.splitText(data, func(quoted []byte) bool {
		var part string
		err := json.Unmarshal(quoted, &part)
		text.WriteString(part)
		return err == nil
	})
	v.SetString(text.String())
	return ok
}

func (r reader) readList(data []byte, list reflect.Value) bool {
	return r.split(data, func(p piece) bool {
		items := reflect.New(list.Type()).Elem()
		var ok bool
		if p.long == nil {
			ok = r.whole(p.enclosed(), items) == nil
		} else {
			items = reflect.MakeSlice(list.Type(), 1, 1)
			ok = r.read(p.long, items.Index(0))
		}
		list.Set(reflect.AppendSlice(list, items))
		return ok
	})
}

// readMembers adds a piece of an object to a struct or a map.
func (r reader) readMembers(p piece, v reflect.Value) bool {
	switch {
	case p.long == nil:
	case v.Kind() == reflect.Struct:
		if field, ok := fieldNamed(v, p.key); ok {
			return r.read(p.long, field)
		}
	case v.Type().Key() == reflect.TypeFor[string]():
		if v.IsNil() {
			v.Set(reflect.MakeMap(v.Type()))
		}
		item := reflect.New(v.Type().Elem()).Elem()
		ok := r.read(p.long, item)
		v.SetMapIndex(reflect.ValueOf(p.key), item)
		return ok
	}
	return r.whole(p.enclosed(), v) == nil
}

// fieldNamed looks only among a struct's own fields, and not those that it embeds.
func fieldNamed(v reflect.Value, key string) (reflect.Value, bool) {
	for i := range v.NumField() {
		if name := nameOf(v.Type().Field(i)); name != "" && strings.EqualFold(name, key) {
			return v.Field(i), true
		}
	}
	return reflect.Value{}, false
}

// nameOf returns a field's key, or "" if it has none of its own.
func nameOf(field reflect.StructField) string {
	name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
	switch {
	case field.Anonymous || !field.IsExported() || name == "-":
		return ""
	case name == "":
		return field.Name
	}
	return name
}
