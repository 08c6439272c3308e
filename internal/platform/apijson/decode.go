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

var decoders = sync.Pool{New: func() any { return new(jsontext.Decoder) }}

// Unmarshal reads exactly one JSON object into message. Its error names the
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
	if !field.IsList() {
		value, err := in.value(field, message.NewField(field))
		if err == nil {
			message.Set(field, value)
		}
		return err
	}
	if _, err := in.expect("[", "a list"); err != nil {
		return err
	}
	for list := message.Mutable(field).List(); in.PeekKind() != ']'; {
		value, err := in.value(field, list.NewElement())
		if err != nil {
			return err
		}
		list.Append(value)
	}
	_, err := in.expect("]", "a list")
	return err
}

// value reads one value of the field's kind. A message is read into empty.
func (in decoder) value(field protoreflect.FieldDescriptor, empty protoreflect.Value) (protoreflect.Value, error) {
	switch field.Kind() {
	case protoreflect.MessageKind:
		if _, err := in.expect("{", "an object"); err != nil {
			return empty, err
		}
		return empty, in.members(empty.Message())
	case protoreflect.StringKind:
		token, err := in.expect(`"`, "a string")
		return protoreflect.ValueOfString(token.String()), err
	case protoreflect.BoolKind:
		token, err := in.expect("tf", "true or false")
		return protoreflect.ValueOfBool(token.Kind() == 't'), err
	case protoreflect.EnumKind:
		return in.enum(field.Enum().Values())
	case protoreflect.Int32Kind:
		number, err := in.integer(32)
		return protoreflect.ValueOfInt32(int32(number)), err //nolint:gosec // parsed as 32 bits
	default:
		number, err := in.integer(64)
		return protoreflect.ValueOfInt64(number), err
	}
}

func (in decoder) integer(bits int) (int64, error) {
	token, err := in.expect("0", "a whole number")
	if err != nil {
		return 0, err
	}
	number, err := strconv.ParseInt(token.String(), 10, bits)
	if err != nil {
		return 0, in.fault("must be a whole number that fits in " + strconv.Itoa(bits) + " bits")
	}
	return number, nil
}

func (in decoder) enum(values protoreflect.EnumValueDescriptors) (protoreflect.Value, error) {
	token, err := in.expect(`"`, "a string")
	if err != nil {
		return protoreflect.Value{}, err
	}
	for i := range values.Len() {
		if EnumName(values.Get(i)) == token.String() {
			return protoreflect.ValueOfEnum(values.Get(i).Number()), nil
		}
	}
	return protoreflect.Value{}, in.fault("is not a known value")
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
