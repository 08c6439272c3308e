package apijson

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
	"sync"

	"github.com/go-json-experiment/json/jsontext"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"
)

// maxDepth bounds the nesting of a message type that holds itself.
const maxDepth = 64

var decoders = sync.Pool{New: func() any { return new(jsontext.Decoder) }}

// Unmarshal reads exactly one JSON object into an empty message. Its error names the
// field and the cause, and is fit to show to whoever sent the data.
func Unmarshal(data []byte, message proto.Message) error {
	in := decoder{decoders.Get().(*jsontext.Decoder)}
	defer decoders.Put(in.Decoder)
	in.Reset(bytes.NewBuffer(data))

	if _, err := in.expect("{", "a JSON object"); err != nil {
		return err
	}
	if err := in.members(message.ProtoReflect()); err != nil {
		return err
	}
	if _, err := in.ReadToken(); !errors.Is(err, io.EOF) {
		return errors.New("body: has more after its JSON object")
	}
	return nil
}

type decoder struct{ *jsontext.Decoder }

// members reads the rest of an object whose brace has been read.
func (in decoder) members(message protoreflect.Message) error {
	for {
		name, err := in.expect(`"}`, "a field name")
		if err != nil || name.Kind() == '}' {
			return err
		}
		field := message.Descriptor().Fields().ByJSONName(name.String())
		if field == nil {
			return in.fault("is not a known field; the fields are " + fieldNames(message.Descriptor()))
		}
		if err := in.member(message, field); err != nil {
			return err
		}
	}
}

func (in decoder) member(message protoreflect.Message, field protoreflect.FieldDescriptor) error {
	if field.IsList() {
		return in.list(field, message.Mutable(field).List())
	}
	if field.IsMap() {
		return in.entries(field, message.Mutable(field).Map())
	}
	if oneof := field.ContainingOneof(); oneof != nil && message.WhichOneof(oneof) != nil {
		return in.fault("cannot be given together with " + message.WhichOneof(oneof).JSONName())
	}
	value, err := in.value(field, message.NewField(field))
	if err != nil {
		return err
	}
	message.Set(field, value)
	return nil
}

func (in decoder) list(field protoreflect.FieldDescriptor, list protoreflect.List) error {
	if _, err := in.expect("[", "a list"); err != nil {
		return err
	}
	for in.PeekKind() != ']' {
		value, err := in.value(field, list.NewElement())
		if err != nil {
			return err
		}
		list.Append(value)
	}
	_, err := in.expect("]", "a list")
	return err
}

func (in decoder) entries(field protoreflect.FieldDescriptor, entries protoreflect.Map) error {
	if _, err := in.expect("{", "an object"); err != nil {
		return err
	}
	for {
		name, err := in.expect(`"}`, "a key")
		if err != nil || name.Kind() == '}' {
			return err
		}
		key, err := in.parse(field.MapKey(), name.String())
		if err != nil {
			return err
		}
		if entries.Has(key.MapKey()) { // such as "1" and "01"
			return in.fault("repeats a key")
		}
		value, err := in.value(field.MapValue(), entries.NewValue())
		if err != nil {
			return err
		}
		entries.Set(key.MapKey(), value)
	}
}

// value reads one value of the field's kind. A message is read into empty.
func (in decoder) value(field protoreflect.FieldDescriptor, empty protoreflect.Value) (protoreflect.Value, error) {
	if field.Message() == nil {
		return in.scalar(field)
	}
	if _, err := in.expect("{", "an object"); err != nil {
		return empty, err
	}
	if in.StackDepth() > maxDepth {
		return empty, in.fault("is nested more than " + strconv.Itoa(maxDepth) + " levels deep")
	}
	return empty, in.members(empty.Message())
}

// expect reads a token, which must be of one of the kinds.
func (in decoder) expect(kinds, wanted string) (jsontext.Token, error) {
	token, err := in.ReadToken()
	syntax, malformed := errors.AsType[*jsontext.SyntacticError](err)
	switch {
	case malformed:
		return token, fmt.Errorf("%s: is not valid JSON at byte %d: %w", place(syntax.JSONPointer), syntax.ByteOffset, syntax.Err)
	case err != nil || !strings.Contains(kinds, string(token.Kind())):
		if token.Kind() == 'n' {
			wanted += ", not null"
		}
		return token, in.fault("must be " + wanted)
	}
	return token, nil
}

func (in decoder) fault(cause string) error {
	return errors.New(place(in.StackPointer()) + ": " + cause)
}

func place(pointer jsontext.Pointer) string {
	if pointer == "" {
		return "body"
	}
	return fmt.Sprintf("%.100s", strings.ReplaceAll(string(pointer[1:]), "/", "."))
}

func fieldNames(message protoreflect.MessageDescriptor) string {
	names := make([]string, message.Fields().Len())
	for i := range names {
		names[i] = message.Fields().Get(i).JSONName()
	}
	return strings.Join(names, ", ")
}
