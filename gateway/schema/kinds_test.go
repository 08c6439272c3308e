package schema_test

import (
	"testing"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/structpb"
	"google.golang.org/protobuf/types/known/wrapperspb"

	"github.com/intenthub/intenthub/gateway/schema"
	"github.com/intenthub/intenthub/internal/platform/testbed"
)

func TestEachKindIsDescribedAsItIsWritten(t *testing.T) {
	t.Parallel()
	type object = map[string]any
	for _, c := range []struct {
		message proto.Message
		field   string
		want    object
	}{
		{&wrapperspb.DoubleValue{}, "value", object{"type": "number", "format": "double"}},
		{&wrapperspb.FloatValue{}, "value", object{"type": "number", "format": "float"}},
		{&wrapperspb.UInt32Value{}, "value", object{"type": "integer", "format": "uint32", "minimum": 0}},
		{&wrapperspb.UInt64Value{}, "value", object{"type": "integer", "format": "uint64", "minimum": 0}},
		{&wrapperspb.BytesValue{}, "value", object{"type": "string", "contentEncoding": "base64"}},
		{&structpb.Struct{}, "fields", object{"type": "object", "additionalProperties": object{"type": "object"}}},
		{&structpb.Value{}, "boolValue", object{"type": "boolean"}},
	} {
		descriptor := c.message.ProtoReflect().Descriptor()
		for _, described := range []object{schema.Request(descriptor), schema.Response(descriptor)} {
			testbed.Same[any](t, string(descriptor.Name()), described["properties"].(object)[c.field], c.want)
		}
	}
}
