package apijson

import (
	"strconv"
	"strings"
	"sync"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"

	marketv1 "github.com/intenthub/intenthub/proto/intenthub/market/v1"
)

// layout is what encoding needs to know of a message type, worked out once.
type layout struct {
	fields []field
}

type field struct {
	descriptor protoreflect.FieldDescriptor
	kind       protoreflect.Kind // of its values, if it is a list or a map
	key        string            // all that comes before the value
	optional   bool
	list       bool
	isMap      bool
	choice     bool // of a tagged oneof
	message    *layout
	enum       map[protoreflect.EnumNumber]string
}

// layouts caches a *layout for each protoreflect.MessageDescriptor.
var layouts sync.Map

func layoutOf(descriptor protoreflect.MessageDescriptor) *layout {
	if known, ok := layouts.Load(descriptor); ok {
		return known.(*layout)
	}
	made := layoutBuilder{}.layout(descriptor)
	layouts.Store(descriptor, made)
	return made
}

// layoutBuilder has the layouts that have been begun, so that a type may hold itself.
type layoutBuilder map[protoreflect.FullName]*layout

func (b layoutBuilder) layout(descriptor protoreflect.MessageDescriptor) *layout {
	if begun := b[descriptor.FullName()]; begun != nil {
		return begun
	}
	made := &layout{}
	b[descriptor.FullName()] = made
	for i := range descriptor.Fields().Len() {
		made.fields = append(made.fields, b.field(descriptor.Fields().Get(i)))
	}
	return made
}

func (b layoutBuilder) field(descriptor protoreflect.FieldDescriptor) field {
	made := field{
		descriptor: descriptor,
		key:        strconv.Quote(descriptor.JSONName()) + ":",
		optional:   descriptor.HasPresence() || OmitsEmpty(descriptor),
		list:       descriptor.IsList(),
		isMap:      descriptor.IsMap(),
		choice:     IsTagged(descriptor),
	}
	if made.choice {
		made.key = strconv.Quote(string(descriptor.ContainingOneof().Name())) + ":" + strconv.Quote(descriptor.JSONName()) + ","
	}
	values := descriptor
	if made.isMap {
		values = descriptor.MapValue()
	}
	made.kind = values.Kind()
	if message := values.Message(); message != nil {
		made.message = b.layout(message)
	}
	if enum := values.Enum(); enum != nil {
		made.enum = map[protoreflect.EnumNumber]string{}
		for i := range enum.Values().Len() {
			made.enum[enum.Values().Get(i).Number()] = EnumName(enum.Values().Get(i))
		}
	}
	return made
}

// IsTagged reports whether a field is a choice of a oneof that has only messages.
// The fields of any other oneof are written like optional ones.
func IsTagged(field protoreflect.FieldDescriptor) bool {
	oneof := field.ContainingOneof()
	if oneof == nil || oneof.IsSynthetic() {
		return false
	}
	for i := range oneof.Fields().Len() {
		if oneof.Fields().Get(i).Message() == nil {
			return false
		}
	}
	return true
}

// OmitsEmpty reports whether a list or a map is left out when it is empty.
func OmitsEmpty(field protoreflect.FieldDescriptor) bool {
	omits, _ := proto.GetExtension(field.Options(), marketv1.E_OmitEmpty).(bool)
	return omits
}

// EnumName is an enum value as JSON spells it: OUTCOME_STATUS_NO_SLOT is "no-slot".
func EnumName(value protoreflect.EnumValueDescriptor) string {
	zero := value.Parent().(protoreflect.EnumDescriptor).Values().Get(0).Name()
	name := strings.TrimPrefix(string(value.Name()), strings.TrimSuffix(string(zero), "UNSPECIFIED"))
	return strings.ReplaceAll(strings.ToLower(name), "_", "-")
}
