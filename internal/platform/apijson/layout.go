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
// Types may hold strings, signed integers, booleans, enums, lists and other
// messages, but not themselves.
type layout struct {
	fields []field
}

type field struct {
	descriptor protoreflect.FieldDescriptor
	kind       protoreflect.Kind
	key        string // all that comes before the value
	optional   bool
	list       bool
	choice     bool // of a oneof
	message    *layout
	enum       map[protoreflect.EnumNumber]string
}

// layouts caches a *layout for each protoreflect.MessageDescriptor.
var layouts sync.Map

func layoutOf(descriptor protoreflect.MessageDescriptor) *layout {
	if known, ok := layouts.Load(descriptor); ok {
		return known.(*layout)
	}
	made := &layout{}
	for i := range descriptor.Fields().Len() {
		made.fields = append(made.fields, fieldOf(descriptor.Fields().Get(i)))
	}
	layouts.Store(descriptor, made)
	return made
}

func fieldOf(descriptor protoreflect.FieldDescriptor) field {
	made := field{
		descriptor: descriptor,
		kind:       descriptor.Kind(),
		key:        strconv.Quote(descriptor.JSONName()) + ":",
		optional:   descriptor.HasPresence() || OmitsEmpty(descriptor),
		list:       descriptor.IsList(),
	}
	if oneof := descriptor.ContainingOneof(); oneof != nil && !oneof.IsSynthetic() {
		made.choice = true
		made.key = strconv.Quote(string(oneof.Name())) + ":" + strconv.Quote(descriptor.JSONName()) + ","
	}
	if message := descriptor.Message(); message != nil {
		made.message = layoutOf(message)
	}
	if enum := descriptor.Enum(); enum != nil {
		made.enum = map[protoreflect.EnumNumber]string{}
		for i := range enum.Values().Len() {
			made.enum[enum.Values().Get(i).Number()] = EnumName(enum.Values().Get(i))
		}
	}
	return made
}

// OmitsEmpty reports whether a list is left out when it is empty.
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
