// Package apijson is the hub's JSON form of its protobuf messages. It differs from
// protojson where the published API does:
//
//   - 64-bit integers are numbers, and enums are kebab-case without their prefix;
//   - an unset field or empty string is absent, but a list or a map is there unless it is omit_empty, and
//     so is a number or boolean that is not declared optional;
//   - a oneof of messages is tagged: a member names its choice, beside the choice's
//     own fields. It is written but not read: see [CheckRequest] and [CheckResponse];
//   - NaN and the infinities are written as null, and well-known types as ordinary messages;
//   - reading refuses unknown, misspelt, repeated and null fields.
package apijson

import (
	"bytes"
	"encoding/base64"
	"io"
	"maps"
	"math"
	"slices"
	"strconv"
	"sync"

	"github.com/go-json-experiment/json/jsontext"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"
)

var scratch = sync.Pool{New: func() any { return new([]byte) }}

// Marshal returns the message's JSON.
func Marshal(message proto.Message) []byte {
	buffer := scratch.Get().(*[]byte)
	defer scratch.Put(buffer)
	*buffer = Append((*buffer)[:0], message)
	return bytes.Clone(*buffer)
}

// WriteLines writes each message's JSON on a line of its own, all in one write.
func WriteLines[M proto.Message](w io.Writer, messages []M) error {
	buffer := scratch.Get().(*[]byte)
	defer scratch.Put(buffer)
	*buffer = (*buffer)[:0]
	for _, message := range messages {
		*buffer = append(Append(*buffer, message), '\n')
	}
	_, err := w.Write(*buffer)
	return err
}

// Append adds the message's JSON to dst.
func Append(dst []byte, message proto.Message) []byte {
	reflected := message.ProtoReflect()
	return layoutOf(reflected.Descriptor()).appendObject(dst, reflected)
}

func (l *layout) appendObject(dst []byte, message protoreflect.Message) []byte {
	return closeWith(l.appendMembers(append(dst, '{'), message), '}')
}

// appendMembers ends each member with a comma.
func (l *layout) appendMembers(dst []byte, message protoreflect.Message) []byte {
	for i := range l.fields {
		field := &l.fields[i]
		if field.optional && !message.Has(field.descriptor) {
			continue
		}
		value := message.Get(field.descriptor)
		switch {
		case field.choice:
			dst = field.message.appendMembers(append(dst, field.key...), value.Message())
		case field.list:
			dst = append(field.appendList(append(dst, field.key...), value.List()), ',')
		case field.isMap:
			dst = append(field.appendMap(append(dst, field.key...), value.Map()), ',')
		case field.optional || !field.isBlank(value):
			dst = append(field.appendValue(append(dst, field.key...), value), ',')
		}
	}
	return dst
}

func (f *field) isBlank(value protoreflect.Value) bool {
	switch f.kind {
	case protoreflect.StringKind:
		return value.String() == ""
	case protoreflect.BytesKind:
		return len(value.Bytes()) == 0
	case protoreflect.EnumKind:
		return value.Enum() == 0
	default:
		return false
	}
}

func (f *field) appendList(dst []byte, list protoreflect.List) []byte {
	dst = append(dst, '[')
	for i := range list.Len() {
		dst = append(f.appendValue(dst, list.Get(i)), ',')
	}
	return closeWith(dst, ']')
}

// appendMap writes the entries in the order of their keys' text.
func (f *field) appendMap(dst []byte, entries protoreflect.Map) []byte {
	byKey := make(map[string]protoreflect.Value, entries.Len())
	for key, value := range entries.Range {
		byKey[key.String()] = value
	}
	dst = append(dst, '{')
	for _, key := range slices.Sorted(maps.Keys(byKey)) {
		dst = append(appendString(dst, key), ':')
		dst = append(f.appendValue(dst, byKey[key]), ',')
	}
	return closeWith(dst, '}')
}

func (f *field) appendValue(dst []byte, value protoreflect.Value) []byte {
	switch f.kind {
	case protoreflect.StringKind:
		return appendString(dst, value.String())
	case protoreflect.MessageKind, protoreflect.GroupKind:
		return f.message.appendObject(dst, value.Message())
	case protoreflect.EnumKind:
		return appendString(dst, f.enum[value.Enum()])
	case protoreflect.BoolKind:
		return strconv.AppendBool(dst, value.Bool())
	case protoreflect.BytesKind:
		return appendString(dst, base64.StdEncoding.EncodeToString(value.Bytes()))
	case protoreflect.FloatKind:
		return appendFloat(dst, value.Float(), 32)
	case protoreflect.DoubleKind:
		return appendFloat(dst, value.Float(), 64)
	case protoreflect.Uint32Kind, protoreflect.Fixed32Kind, protoreflect.Uint64Kind, protoreflect.Fixed64Kind:
		return strconv.AppendUint(dst, value.Uint(), 10)
	default: // the six signed kinds
		return strconv.AppendInt(dst, value.Int(), 10)
	}
}

func appendFloat(dst []byte, number float64, bits int) []byte {
	if math.IsNaN(number) || math.IsInf(number, 0) {
		return append(dst, "null"...)
	}
	return strconv.AppendFloat(dst, number, 'f', -1, bits)
}

func appendString(dst []byte, text string) []byte {
	dst, _ = jsontext.AppendQuote(dst, text) // on invalid UTF-8 it has written U+FFFD, which will do
	return dst
}

// closeWith ends an object or list, in place of its last comma.
func closeWith(dst []byte, bracket byte) []byte {
	if last := len(dst) - 1; dst[last] == ',' {
		dst = dst[:last]
	}
	return append(dst, bracket)
}
