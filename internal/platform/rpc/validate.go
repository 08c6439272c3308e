package rpc

import (
	"errors"
	"sync"

	"buf.build/gen/go/bufbuild/protovalidate/protocolbuffers/go/buf/validate"
	"buf.build/go/protovalidate"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"

	"github.com/intenthub/intenthub/internal/platform/apierror"
	marketv1 "github.com/intenthub/intenthub/proto/intenthub/market/v1"
)

// Validate holds a request against the rules in its proto. Its refusal names
// each faulty field and the cause.
func Validate(request proto.Message) error {
	if !hasRules(request.ProtoReflect().Descriptor()) {
		return nil
	}
	err := protovalidate.Validate(request)
	invalid, ok := errors.AsType[*protovalidate.ValidationError](err)
	if !ok {
		return err
	}
	violations := make([]apierror.Violation, len(invalid.Violations))
	for i, violation := range invalid.Violations {
		violations[i] = apierror.Violation{Field: jsonPath(request, violation.Proto.GetField()), Problem: cause(violation)}
	}
	return apierror.Invalid(violations...)
}

// jsonPath writes a field's path as JSON spells it: "set.radiusKm".
func jsonPath(request proto.Message, path *validate.FieldPath) string {
	path = proto.CloneOf(path) // the validator shares its elements between calls
	message := request.ProtoReflect().Descriptor()
	for _, element := range path.GetElements() {
		field := message.Fields().ByName(protoreflect.Name(element.GetFieldName()))
		if field == nil { // a oneof
			break
		}
		element.SetFieldName(field.JSONName())
		if field.IsMap() {
			field = field.MapValue()
		}
		message = field.Message()
		if message == nil {
			break
		}
	}
	return protovalidate.FieldPathString(path)
}

func cause(violation *protovalidate.Violation) string {
	switch violation.Proto.GetRuleId() {
	case "required":
		return "is required"
	case "string.pattern":
		if violation.FieldDescriptor == nil { // an item of a list
			break
		}
		if expected := proto.GetExtension(violation.FieldDescriptor.Options(), marketv1.E_Expected).(string); expected != "" {
			return "must be " + expected
		}
	}
	return violation.Proto.GetMessage()
}

// ruled caches hasRules for each protoreflect.MessageDescriptor.
var ruled sync.Map

// hasRules spares the validator a walk through a large message that has nothing to check.
func hasRules(message protoreflect.MessageDescriptor) bool {
	if known, ok := ruled.Load(message); ok {
		return known.(bool)
	}
	ruled.Store(message, true) // the safe answer meanwhile, for a message that contains itself
	found := proto.HasExtension(message.Options(), validate.E_Message)
	for i := range message.Fields().Len() {
		field := message.Fields().Get(i)
		found = found || proto.HasExtension(field.Options(), validate.E_Field) || field.Message() != nil && hasRules(field.Message())
	}
	ruled.Store(message, found)
	return found
}
