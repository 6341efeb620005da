package longjson

import (
	"bytes"
	"encoding"
	"encoding/json"
	"reflect"
	"strings"

	"github.com/resonance/resonance/core/turns"
)

// Marshaler is a value that can write what json.Marshal makes of it, with pauses.
type Marshaler interface {
	MarshalJSONInTurns(turns.Pause) ([]byte, error)
}

// Marshal is json.Marshal with pauses in lists of structs, and in each Marshaler. The value must
// not change during a pause.
func Marshal[T any](value T, pause turns.Pause) ([]byte, error) {
	w := writer{pause: pause}
	w.write(reflect.ValueOf(&value).Elem())
	if w.err != nil {
		return nil, w.err
	}
	return w.Bytes(), nil
}

// writer keeps the first error.
type writer struct {
	bytes.Buffer
	pause    turns.Pause
	pausedAt int
	err      error
}

func (w *writer) add(text []byte, err error) {
	if w.err == nil {
		w.err = err
	}
	w.Write(text)
	if w.Len()-w.pausedAt > pieceBytes {
		w.pausedAt = w.Len()
		w.pause.Here()
	}
}

func (w *writer) write(v reflect.Value) {
	switch {
	case !mayBeLong(v):
		if v.CanAddr() {
			v = v.Addr() // for the methods of the pointer
		}
		w.add(json.Marshal(v.Interface()))
	case v.Type().Implements(reflect.TypeFor[Marshaler]()):
		w.add(v.Interface().(Marshaler).MarshalJSONInTurns(w.pause))
	case v.Kind() == reflect.Slice:
		w.writeList(v)
	case v.Kind() == reflect.Struct:
		w.writeObject(v)
	default:
		w.write(v.Elem())
	}
}

func (w *writer) writeList(v reflect.Value) {
	w.WriteByte('[')
	for i := range v.Len() {
		if i > 0 {
			w.WriteByte(',')
		}
		w.write(v.Index(i))
	}
	w.WriteByte(']')
}

func (w *writer) writeObject(v reflect.Value) {
	w.WriteByte('{')
	separator := ""
	for i := range v.NumField() {
		field := v.Type().Field(i)
		if nameOf(field) == "" || isOmitted(field, v.Field(i)) {
			continue
		}
		w.WriteString(separator + `"` + nameOf(field) + `":`)
		w.write(v.Field(i))
		separator = ","
	}
	w.WriteByte('}')
}

func isOmitted(field reflect.StructField, v reflect.Value) bool {
	_, option, _ := strings.Cut(field.Tag.Get("json"), ",")
	switch {
	case option == "omitzero":
		return v.IsZero()
	case option != "omitempty" || v.Kind() == reflect.Struct:
		return false
	case v.Kind() == reflect.Slice || v.Kind() == reflect.Map:
		return v.Len() == 0
	}
	return v.IsZero()
}

// mayBeLong reports whether a value is a list of structs or a Marshaler, or leads to one.
func mayBeLong(v reflect.Value) bool {
	switch kind := v.Kind(); {
	case kind == reflect.Interface:
		return !v.IsNil() && mayBeLong(v.Elem())
	case kind == reflect.Pointer && v.IsNil():
		return false
	case kind == reflect.Slice:
		return v.Len() > 0 && v.Type().Elem().Kind() == reflect.Struct && !writesItself(v)
	case kind == reflect.Struct && isPlain(v):
		return hasLongField(v) && !writesItself(v)
	case kind == reflect.Pointer || kind == reflect.Struct:
		_, inTurns := v.Interface().(Marshaler)
		return inTurns || kind == reflect.Pointer && mayBeLong(v.Elem())
	}
	return false
}

func hasLongField(v reflect.Value) bool {
	for i := range v.NumField() {
		if nameOf(v.Type().Field(i)) != "" && mayBeLong(v.Field(i)) {
			return true
		}
	}
	return false
}

// isPlain reports whether a struct embeds nothing.
func isPlain(v reflect.Value) bool {
	for i := range v.NumField() {
		if v.Type().Field(i).Anonymous {
			return false
		}
	}
	return true
}

func writesItself(v reflect.Value) bool {
	switch reflect.New(v.Type()).Interface().(type) {
	case json.Marshaler, encoding.TextMarshaler:
		return true
	}
	return false
}
