package rpc

import (
	"errors"
	"strings"

	"buf.build/go/protovalidate"
	"google.golang.org/protobuf/proto"

	"github.com/intenthub/intenthub/internal/refusal"
	marketv1 "github.com/intenthub/intenthub/proto/intenthub/market/v1"
)

// Validate holds a request against the rules in its proto. Its refusal names
// each faulty field and the cause.
func Validate(request proto.Message) error {
	err := protovalidate.Validate(request)
	invalid, ok := errors.AsType[*protovalidate.ValidationError](err)
	if !ok {
		return err
	}
	faults := make([]string, len(invalid.Violations))
	for i, violation := range invalid.Violations {
		faults[i] = protovalidate.FieldPathString(violation.Proto.GetField()) + ": " + cause(violation)
	}
	return refusal.InvalidInput.Withf("%s", strings.Join(faults, "; "))
}

func cause(violation *protovalidate.Violation) string {
	switch violation.Proto.GetRuleId() {
	case "required":
		return "is required"
	case "string.pattern":
		if expected := proto.GetExtension(violation.FieldDescriptor.Options(), marketv1.E_Expected).(string); expected != "" {
			return "must be " + expected
		}
	}
	return violation.Proto.GetMessage()
}
