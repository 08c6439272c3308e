package schema_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"
	"google.golang.org/protobuf/types/known/durationpb"

	"github.com/intenthub/intenthub/gateway/schema"
	intentv1 "github.com/intenthub/intenthub/proto/intenthub/intent/v1"
)

func TestARequestCarriesItsRulesAndComments(t *testing.T) {
	t.Parallel()
	const id = "^[a-z0-9][a-z0-9-]{0,62}$"
	want := map[string]any{
		"type": "object", "description": "Selection names the one business to ask.",
		"required": []string{"business"}, "additionalProperties": false,
		"properties": map[string]any{
			"business": map[string]any{"type": "string", "description": "The business's id.", "minLength": uint64(1), "pattern": id},
			"service":  map[string]any{"type": "string", "description": "One of its services.", "pattern": id},
			"services": map[string]any{
				"type": "array", "description": "In place of service: up to six for one visit, in order.", "maxItems": uint64(6),
				"items": map[string]any{"type": "string", "pattern": id},
			},
			"staff": map[string]any{"type": "string", "description": "The one member of staff who is wanted.", "pattern": id},
		},
	}
	message := (&intentv1.Selection{}).ProtoReflect().Descriptor()
	clear(schema.Request(message)["properties"].(map[string]any)) // a caller's changes reach nobody else
	if diff := cmp.Diff(want, schema.Request(message)); diff != "" {
		t.Error(diff)
	}
}

func TestAForeignMessageHasNoDescriptions(t *testing.T) {
	t.Parallel()
	want := map[string]any{
		"type": "object", "required": []string{"seconds", "nanos"},
		"properties": map[string]any{
			"seconds": map[string]any{"type": "integer", "format": "int64"},
			"nanos":   map[string]any{"type": "integer", "format": "int32"},
		},
	}
	if diff := cmp.Diff(want, schema.Response((&durationpb.Duration{}).ProtoReflect().Descriptor())); diff != "" {
		t.Error(diff)
	}
}
