package schema

import (
	"regexp"

	"buf.build/gen/go/bufbuild/protovalidate/protocolbuffers/go/buf/validate"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"
)

// Request describes the JSON that decodes into the message and passes its
// validation rules. The rules it knows are required, a string's min_len,
// max_len and pattern, and a boolean's const.
func Request(message protoreflect.MessageDescriptor) map[string]any {
	properties := map[string]any{}
	var required []string
	for i := range message.Fields().Len() {
		field := message.Fields().Get(i)
		rules := proto.GetExtension(field.Options(), validate.E_Field).(*validate.FieldRules)
		properties[field.JSONName()] = constrain(property(field, Request), field, rules)
		if rules.GetRequired() || !field.HasPresence() && refusesZero(rules) {
			required = append(required, field.JSONName())
		}
	}
	schema := object(message, properties, required)
	schema["additionalProperties"] = false
	return schema
}

func constrain(schema map[string]any, field protoreflect.FieldDescriptor, rules *validate.FieldRules) map[string]any {
	if rules.GetRequired() && !field.HasPresence() { // the zero value counts as missing
		switch schema["type"] {
		case "string":
			schema["minLength"] = uint64(1)
		case "array":
			schema["minItems"] = 1
		case "boolean":
			schema["const"] = true
		case "integer":
			schema["not"] = map[string]any{"const": 0}
		}
	}
	text := rules.GetString()
	if text.GetMinLen() > 0 {
		schema["minLength"] = text.GetMinLen()
	}
	if text.HasMaxLen() {
		schema["maxLength"] = text.GetMaxLen()
	}
	if text.HasPattern() {
		schema["pattern"] = text.GetPattern()
	}
	if rules.GetBool().HasConst() {
		schema["const"] = rules.GetBool().GetConst()
	}
	return schema
}

// refusesZero reports whether the rules fail for an empty string or false,
// which is what an absent field without presence is validated as.
func refusesZero(rules *validate.FieldRules) bool {
	text := rules.GetString()
	return rules.GetBool().GetConst() || text.GetMinLen() > 0 || !regexp.MustCompile(text.GetPattern()).MatchString("")
}
