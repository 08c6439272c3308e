// Package schema derives JSON Schemas from protobuf messages, for the JSON form
// that package wire reads and writes. Each schema is fresh and has no $ref, so
// a caller may change it or embed it anywhere.
package schema

import (
	"google.golang.org/protobuf/reflect/protoreflect"

	"github.com/intenthub/intenthub/internal/platform/apijson"
)

// form is a direction of travel: [Request] or [Response].
type form func(protoreflect.MessageDescriptor) map[string]any

// object's "required" is a []string, and is absent where it would be empty.
func object(message protoreflect.MessageDescriptor, properties map[string]any, required []string) map[string]any {
	schema := map[string]any{"type": "object", "properties": properties}
	if len(required) > 0 {
		schema["required"] = required
	}
	return describe(schema, message)
}

// property describes a field's type, without its rules.
func property(field protoreflect.FieldDescriptor, nested form) map[string]any {
	schema := value(field, nested)
	if field.IsList() {
		schema = map[string]any{"type": "array", "items": schema}
	}
	return describe(schema, field)
}

func value(field protoreflect.FieldDescriptor, nested form) map[string]any {
	switch field.Kind() {
	case protoreflect.MessageKind:
		return nested(field.Message())
	case protoreflect.StringKind:
		return map[string]any{"type": "string"}
	case protoreflect.BoolKind:
		return map[string]any{"type": "boolean"}
	case protoreflect.EnumKind:
		return map[string]any{"type": "string", "enum": enumNames(field.Enum())}
	case protoreflect.Int32Kind:
		return map[string]any{"type": "integer", "format": "int32"}
	default:
		return map[string]any{"type": "integer", "format": "int64"}
	}
}

// enumNames leaves out the zero value, which stands for an absent field.
func enumNames(enum protoreflect.EnumDescriptor) []string {
	var names []string
	for i := 1; i < enum.Values().Len(); i++ {
		names = append(names, apijson.EnumName(enum.Values().Get(i)))
	}
	return names
}

func describe(schema map[string]any, descriptor protoreflect.Descriptor) map[string]any {
	if comment := Comment(descriptor); comment != "" {
		schema["description"] = comment
	}
	return schema
}
