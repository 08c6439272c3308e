// Package schema derives JSON Schemas from protobuf messages, for the JSON form
// that package apijson reads and writes. Each schema is fresh and has no $ref, so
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
	switch {
	case field.IsMap():
		return describe(entries(field, nested), field)
	case field.IsList():
		return describe(map[string]any{"type": "array", "items": value(field, nested)}, field)
	default:
		return describe(value(field, nested), field)
	}
}

// entries describes a map. JSON writes its keys as strings, whatever their kind.
func entries(field protoreflect.FieldDescriptor, nested form) map[string]any {
	schema := map[string]any{"type": "object", "additionalProperties": value(field.MapValue(), nested)}
	switch value(field.MapKey(), nested)["type"] {
	case "integer":
		schema["propertyNames"] = map[string]any{"pattern": "^-?[0-9]+$"}
	case "boolean":
		schema["propertyNames"] = map[string]any{"enum": []string{"true", "false"}}
	}
	return schema
}

func value(field protoreflect.FieldDescriptor, nested form) map[string]any {
	switch field.Kind() {
	case protoreflect.MessageKind, protoreflect.GroupKind:
		if holds(field.Message(), field.ContainingMessage(), map[protoreflect.FullName]bool{}) {
			return map[string]any{"type": "object"} // without $ref, a recursive type cannot be spelt out
		}
		return nested(field.Message())
	case protoreflect.StringKind:
		return map[string]any{"type": "string"}
	case protoreflect.BoolKind:
		return map[string]any{"type": "boolean"}
	case protoreflect.EnumKind:
		return map[string]any{"type": "string", "enum": enumNames(field.Enum())}
	case protoreflect.BytesKind:
		return map[string]any{"type": "string", "contentEncoding": "base64"}
	case protoreflect.FloatKind, protoreflect.DoubleKind:
		return map[string]any{"type": "number", "format": field.Kind().String()}
	case protoreflect.Uint32Kind, protoreflect.Fixed32Kind:
		return map[string]any{"type": "integer", "format": "uint32", "minimum": 0}
	case protoreflect.Uint64Kind, protoreflect.Fixed64Kind:
		return map[string]any{"type": "integer", "format": "uint64", "minimum": 0}
	case protoreflect.Int32Kind, protoreflect.Sint32Kind, protoreflect.Sfixed32Kind:
		return map[string]any{"type": "integer", "format": "int32"}
	default: // the signed kinds of 64 bits
		return map[string]any{"type": "integer", "format": "int64"}
	}
}

// holds reports whether outer is inner, or has it among its fields at any depth.
func holds(outer, inner protoreflect.MessageDescriptor, seen map[protoreflect.FullName]bool) bool {
	if outer == nil || seen[outer.FullName()] {
		return false
	}
	if outer == inner {
		return true
	}
	seen[outer.FullName()] = true
	for i := range outer.Fields().Len() {
		if holds(outer.Fields().Get(i).Message(), inner, seen) {
			return true
		}
	}
	return false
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
