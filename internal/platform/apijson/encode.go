// Package apijson is the hub's JSON form of its protobuf messages. It differs from
// protojson where the published API does:
//
//   - 64-bit integers are numbers, and enums are kebab-case without their prefix;
//   - an unset field or empty string is absent, but a list is there unless it is omit_empty, and
//     so is a number or boolean that is not declared optional;
//   - a oneof is a member that names its choice, beside the choice's own fields;
//   - reading refuses unknown, misspelt, repeated and null fields.
package apijson

import (
	"bytes"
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
		case field.optional || !field.isBlank(value):
			dst = append(field.appendValue(append(dst, field.key...), value), ',')
		}
	}
	return dst
}

func (f *field) isBlank(value protoreflect.Value) bool {
	return f.kind == protoreflect.StringKind && value.String() == "" ||
		f.kind == protoreflect.EnumKind && value.Enum() == 0
}

func (f *field) appendList(dst []byte, list protoreflect.List) []byte {
	dst = append(dst, '[')
	for i := range list.Len() {
		dst = append(f.appendValue(dst, list.Get(i)), ',')
	}
	return closeWith(dst, ']')
}

func (f *field) appendValue(dst []byte, value protoreflect.Value) []byte {
	switch f.kind {
	case protoreflect.StringKind:
		return appendString(dst, value.String())
	case protoreflect.MessageKind:
		return f.message.appendObject(dst, value.Message())
	case protoreflect.EnumKind:
		return appendString(dst, f.enum[value.Enum()])
	case protoreflect.BoolKind:
		return strconv.AppendBool(dst, value.Bool())
	default:
		return strconv.AppendInt(dst, value.Int(), 10)
	}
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
