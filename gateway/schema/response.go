package schema

import (
	"maps"
	"strings"

	"google.golang.org/protobuf/reflect/protoreflect"

	"github.com/intenthub/intenthub/internal/platform/apijson"
)

// Response describes the JSON that the hub writes for the message. Its objects
// are open, so that a new field breaks no client.
func Response(message protoreflect.MessageDescriptor) map[string]any {
	properties := map[string]any{}
	var required []string
	var choices []any
	for i := range message.Fields().Len() {
		field := message.Fields().Get(i)
		if apijson.IsTagged(field) {
			choices = append(choices, choice(field))
			continue
		}
		schema := property(field, Response)
		if field.Enum() != nil {
			maps.Copy(schema, explainEnum(field))
		}
		properties[field.JSONName()] = schema
		if !field.HasPresence() && schema["type"] != "string" && !apijson.OmitsEmpty(field) {
			required = append(required, field.JSONName())
		}
	}
	schema := object(message, properties, required)
	if choices != nil {
		schema["oneOf"] = choices
	}
	return schema
}

// choice is one member of a oneof: its own fields, beside the one that names it.
func choice(field protoreflect.FieldDescriptor) map[string]any {
	schema, tag := Response(field.Message()), string(field.ContainingOneof().Name())
	schema["properties"].(map[string]any)[tag] = map[string]any{"type": "string", "const": field.JSONName()}
	required, _ := schema["required"].([]string)
	schema["required"] = append(required, tag)
	return describe(schema, field)
}

// explainEnum is a description that lists what each value means.
func explainEnum(field protoreflect.FieldDescriptor) map[string]any {
	if Comment(field) == "" {
		return nil
	}
	lines, values := []string{Comment(field), ""}, field.Enum().Values()
	for i := 1; i < values.Len(); i++ {
		lines = append(lines, "- `"+apijson.EnumName(values.Get(i))+"`: "+Comment(values.Get(i)))
	}
	return map[string]any{"description": strings.Join(lines, "\n")}
}
