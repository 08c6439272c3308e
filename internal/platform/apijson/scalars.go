package apijson

import (
	"encoding/base64"
	"fmt"
	"strconv"

	"google.golang.org/protobuf/reflect/protoreflect"
)

// scalar reads one value of a field that is not a message.
func (in decoder) scalar(field protoreflect.FieldDescriptor) (protoreflect.Value, error) {
	kinds, wanted := `"`, "a string"
	switch field.Kind() {
	case protoreflect.StringKind, protoreflect.BytesKind, protoreflect.EnumKind:
	case protoreflect.BoolKind:
		kinds, wanted = "tf", "true or false"
	case protoreflect.FloatKind, protoreflect.DoubleKind:
		kinds, wanted = "0", "a number"
	default:
		kinds, wanted = "0", "a whole number"
	}
	token, err := in.expect(kinds, wanted)
	if err != nil {
		return protoreflect.Value{}, err
	}
	return in.parse(field, token.String())
}

// parse reads the text of a token, or of a map's key, as a value of the field's kind.
func (in decoder) parse(field protoreflect.FieldDescriptor, text string) (protoreflect.Value, error) {
	switch field.Kind() {
	case protoreflect.StringKind:
		return protoreflect.ValueOfString(text), nil
	case protoreflect.BytesKind:
		data, err := base64.StdEncoding.DecodeString(text)
		return protoreflect.ValueOfBytes(data), in.faultIf(err != nil, "must be base64")
	case protoreflect.BoolKind:
		return protoreflect.ValueOfBool(text == "true"), in.faultIf(text != "true" && text != "false", "must be true or false")
	case protoreflect.EnumKind:
		return in.parseEnum(field.Enum().Values(), text)
	case protoreflect.FloatKind:
		number, err := strconv.ParseFloat(text, 32)
		return protoreflect.ValueOfFloat32(float32(number)), in.faultIf(err != nil, "must be a number that fits in 32 bits")
	case protoreflect.DoubleKind:
		number, err := strconv.ParseFloat(text, 64)
		return protoreflect.ValueOfFloat64(number), in.faultIf(err != nil, "must be a number that fits in 64 bits")
	case protoreflect.Int32Kind, protoreflect.Sint32Kind, protoreflect.Sfixed32Kind:
		number, err := strconv.ParseInt(text, 10, 32)
		return protoreflect.ValueOfInt32(int32(number)), in.faultIf(err != nil, "must be a whole number that fits in 32 bits")
	case protoreflect.Int64Kind, protoreflect.Sint64Kind, protoreflect.Sfixed64Kind:
		number, err := strconv.ParseInt(text, 10, 64)
		return protoreflect.ValueOfInt64(number), in.faultIf(err != nil, "must be a whole number that fits in 64 bits")
	case protoreflect.Uint32Kind, protoreflect.Fixed32Kind:
		number, err := strconv.ParseUint(text, 10, 32)
		return protoreflect.ValueOfUint32(uint32(number)), in.faultIf(err != nil, "must be a whole number from 0 that fits in 32 bits")
	case protoreflect.Uint64Kind, protoreflect.Fixed64Kind:
		number, err := strconv.ParseUint(text, 10, 64)
		return protoreflect.ValueOfUint64(number), in.faultIf(err != nil, "must be a whole number from 0 that fits in 64 bits")
	default:
		return protoreflect.Value{}, fmt.Errorf("%s is not a scalar", field.FullName())
	}
}

func (in decoder) parseEnum(values protoreflect.EnumValueDescriptors, text string) (protoreflect.Value, error) {
	for i := range values.Len() {
		if EnumName(values.Get(i)) == text {
			return protoreflect.ValueOfEnum(values.Get(i).Number()), nil
		}
	}
	return protoreflect.Value{}, in.fault("is not a known value")
}

func (in decoder) faultIf(failed bool, cause string) error {
	if failed {
		return in.fault(cause)
	}
	return nil
}
