package openapi_test

import (
	"bytes"
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/google/jsonschema-go/jsonschema"

	"github.com/intenthub/intenthub/gateway/api"
	"github.com/intenthub/intenthub/gateway/middleware"
	"github.com/intenthub/intenthub/gateway/openapi"
	"github.com/intenthub/intenthub/internal/platform/apierror"
	"github.com/intenthub/intenthub/internal/platform/budget"
)

func render(t *testing.T) []byte {
	t.Helper()
	rendered, err := openapi.Document(openapi.Config{
		Base: "https://hub.example", Title: "Example",
		Budgets: map[string]budget.Policy{budget.Holds: {Quota: 7, Window: time.Minute}},
	})
	if err != nil {
		t.Fatal(err)
	}
	return rendered
}

func decode(t *testing.T, data []byte) (value any) {
	t.Helper()
	if err := json.Unmarshal(data, &value); err != nil {
		t.Fatalf("%s: %v", data, err)
	}
	return value
}

// at is the value under a path of keys, or nil.
func at(value any, keys ...string) any {
	for _, key := range keys {
		parent, _ := value.(map[string]any)
		value = parent[key]
	}
	return value
}

// compile prepares a schema, with the components that it may refer to.
func compile(t *testing.T, doc, root any) *jsonschema.Resolved {
	t.Helper()
	data, err := json.Marshal(map[string]any{"allOf": []any{root}, "$defs": at(doc, "components", "schemas")})
	if err != nil {
		t.Fatal(err)
	}
	var schema jsonschema.Schema
	if err := json.Unmarshal(bytes.ReplaceAll(data, []byte("#/components/schemas/"), []byte("#/$defs/")), &schema); err != nil {
		t.Fatal(err)
	}
	resolved, err := schema.Resolve(nil)
	if err != nil {
		t.Fatal(err)
	}
	return resolved
}

func TestEveryReferenceResolves(t *testing.T) {
	t.Parallel()
	rendered := render(t)
	doc, refs := decode(t, rendered), regexp.MustCompile(`"\$ref":"#/([^"]+)"`).FindAllSubmatch(rendered, -1)
	if len(refs) == 0 {
		t.Fatal("found no references")
	}
	for _, ref := range refs {
		if at(doc, strings.Split(string(ref[1]), "/")...) == nil {
			t.Errorf("%s leads nowhere", ref[1])
		}
	}
	if !bytes.Equal(rendered, render(t)) {
		t.Error("two renderings differ, so replicas would disagree on the ETag")
	}
}

func TestARouteSaysWhatItDoesAndCosts(t *testing.T) {
	t.Parallel()
	doc := decode(t, render(t))
	for path := range api.Routes() {
		if summary, _ := at(doc, "paths", path, "post", "summary").(string); summary == "" {
			t.Errorf("%s has no summary; run make generate", path)
		}
	}
	description := at(doc, "paths", "/api/hold", "post", "description").(string)
	for _, want := range []string{"`api`: every call", "`holds` (7 in 60 s)"} {
		if !strings.Contains(description, want) {
			t.Errorf("%q lacks %q", description, want)
		}
	}
}

func TestEveryRefusalFitsItsResponse(t *testing.T) {
	t.Parallel()
	doc := decode(t, render(t))
	problem := compile(t, doc, at(doc, "components", "responses", "400", "content", middleware.ProblemJSON, "schema"))
	for _, refused := range apierror.All() {
		answer := httptest.NewRecorder()
		new(middleware.Stack).Refuse(answer, httptest.NewRequestWithContext(t.Context(), http.MethodPost, "/", nil), middleware.ProblemJSON, refused)
		if err := problem.Validate(decode(t, answer.Body.Bytes())); err != nil {
			t.Error(refused.Reason, err)
		}
		if listed, _ := at(doc, "components", "responses", strconv.Itoa(answer.Code), "description").(string); !strings.Contains(listed, refused.Reason) {
			t.Errorf("status %d does not list %s", answer.Code, refused.Reason)
		}
	}
}

func TestAStreamHasOnlyKnownLines(t *testing.T) {
	t.Parallel()
	doc := decode(t, render(t))
	line := compile(t, doc, at(doc, "paths", "/api/bids/stream", "post", "responses", "200", "content", "application/x-ndjson", "schema"))
	for text, valid := range map[string]bool{
		`{"type":"error","error":"stale-round"}`:                       true,
		`{"type":"start","asked":1,"new":true}`:                        true,
		`{"type":"start"}`:                                             false,
		`{"type":"outcome","outcome":{"status":"no-slot"}}`:            true,
		`{"type":"outcome","outcome":{"status":"OUTCOME_STATUS_BID"}}`: false,
		`{"type":"other"}`:                                             false,
	} {
		if err := line.Validate(decode(t, []byte(text))); (err == nil) != valid {
			t.Errorf("%s: got %v, want valid = %t", text, err, valid)
		}
	}
}
