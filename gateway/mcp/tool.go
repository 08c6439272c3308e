package mcp

import (
	"cmp"
	"context"
	_ "embed" // for the wording
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"sync"
	"time"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"
	"go.yaml.in/yaml/v3"
	"google.golang.org/protobuf/proto"

	"github.com/intenthub/intenthub/gateway/schema"
	"github.com/intenthub/intenthub/gateway/web/site"
	"github.com/intenthub/intenthub/internal/platform/apierror"
	"github.com/intenthub/intenthub/internal/platform/apijson"
	"github.com/intenthub/intenthub/internal/platform/budget"
	"github.com/intenthub/intenthub/internal/platform/rpc"
	deskv1 "github.com/intenthub/intenthub/proto/intenthub/desk/v1"
)

const keyArgument = "agent_key"

//go:embed wording.yaml
var wordingFile []byte

type words struct {
	Instructions, Key         string
	Tools, Next, Spent, Waits map[string]string
	Notices                   struct{ Privacy, Both string }
	Prompt                    struct{ Description, Task, Text string }
}

var wording = sync.OnceValue(func() (w words) {
	if err := yaml.Unmarshal(wordingFile, &w); err != nil {
		panic(err) // any test shows it
	}
	return w
})

// trait is a fact about a tool.
type trait int

const (
	readOnly trait = 1 << iota
	destructive
	repeatable
	needsKey
)

// tool is one tool. Its arguments are a proto message, which gives it its schema and its validation.
type tool struct {
	name      string
	traits    trait
	method    string // the RPC whose budgets a faulty call is charged by; empty for a free tool
	arguments proto.Message
	run       func(*server, context.Context, proto.Message) (result, error)
}

// result is a tool's answer. Beside an error, only session is read.
type result struct {
	text    string
	json    []byte
	session string
}

func define[A proto.Message](name string, traits trait, method string, run func(*server, context.Context, A) (result, error)) tool {
	if err := apijson.CheckRequest((*new(A)).ProtoReflect().Descriptor()); err != nil {
		panic(fmt.Sprintf("tool %s: %v", name, err)) // at start, so any test shows it
	}
	var prototype A
	return tool{name, traits, method, prototype, func(s *server, ctx context.Context, arguments proto.Message) (result, error) {
		return run(s, ctx, arguments.(A))
	}}
}

func (t tool) takesKey() bool { return rpc.AccessOf(t.method).GetBookingSequence() }

func (t tool) definition(notices Notices) *sdk.Tool {
	input := schema.Request(t.arguments.ProtoReflect().Descriptor())
	properties := input["properties"].(map[string]any)
	// A proof stands for a person's phone for a year. It belongs on their own device, never in a model's context.
	delete(properties, "proof")
	delete(properties, "remember")
	// Only a page that another tab can overtake needs it, and a model might set it when asked to cancel a booking.
	delete(properties, "onlyUnconfirmed")
	if t.takesKey() {
		properties[keyArgument] = map[string]any{"type": "string", "description": wording().Key}
	}
	encoded, _ := json.Marshal(input) // it holds only JSON's own types
	return &sdk.Tool{Name: t.name, Description: notices.fill(wording().Tools[t.name]), InputSchema: json.RawMessage(encoded), Annotations: &sdk.ToolAnnotations{
		ReadOnlyHint: t.traits&readOnly != 0, DestructiveHint: new(t.traits&destructive != 0), IdempotentHint: t.traits&repeatable != 0,
	}}
}

// Tools describes the tools for the site's documents.
func Tools(notices Notices) (described []site.Tool) {
	for _, t := range tools() {
		d := t.definition(notices)
		described = append(described, site.Tool{Name: d.Name, Description: d.Description, ReadOnly: d.Annotations.ReadOnlyHint, InputSchema: d.InputSchema.(json.RawMessage)})
	}
	return described
}

func (s *server) handler(t tool) sdk.ToolHandler {
	return func(ctx context.Context, request *sdk.CallToolRequest) (*sdk.CallToolResult, error) {
		from := ctx.Value(callerKey{}).(caller)
		ctx, arguments, err := s.admit(from, t, request.Params.Arguments)
		var answer result
		if err == nil {
			answer, err = t.run(s, ctx, arguments)
		}
		if err != nil {
			charged := s.Middleware.ChargeMalformed(ctx, rpc.AccessOf(t.method))
			if t.takesKey() && errors.Is(charged, apierror.RateLimited) {
				err = charged
			}
			why := apierror.Settle(ctx, t.name, err)
			s.Middleware.Count(ctx, why)
			answer = refused(why, t.name, answer.session)
		}
		return &sdk.CallToolResult{IsError: err != nil, Content: []sdk.Content{&sdk.TextContent{Text: answer.text}}, StructuredContent: json.RawMessage(answer.json)}, nil
	}
}

// admit reads a call's arguments and its key, and returns the context that its RPCs are charged to.
func (s *server) admit(from caller, t tool, given json.RawMessage) (context.Context, proto.Message, error) {
	ctx, fields := from.ctx, map[string]any{}
	if err := s.limitTool(ctx, t); err != nil {
		return ctx, nil, err
	}
	if len(given) > 0 && json.Unmarshal(given, &fields) != nil {
		return ctx, nil, apierror.InvalidInput.Withf("arguments: must be an object")
	}
	if t.takesKey() {
		argument, _ := fields[keyArgument].(string)
		delete(fields, keyArgument)
		keyed, err := s.withKey(ctx, cmp.Or(argument, from.bearer))
		if err == nil {
			ctx = keyed
		} else if t.traits&needsKey != 0 {
			return ctx, nil, err
		}
	}
	cleaned, _ := json.Marshal(withoutNulls(fields)) // it was JSON a moment ago
	arguments := t.arguments.ProtoReflect().Type().New().Interface()
	if err := apijson.Unmarshal(cleaned, arguments); err != nil {
		return ctx, nil, apierror.InvalidInput.Withf("%v", err)
	}
	return ctx, arguments, rpc.Validate(arguments)
}

func (s *server) withKey(ctx context.Context, key string) (context.Context, error) {
	if key == "" {
		return nil, apierror.KeyRequired
	}
	checked, err := s.Services.Desk.CheckKey(ctx, &deskv1.CheckKeyRequest{Key: strings.ToValidUTF8(key, "?")})
	trusted := checked.GetKey().GetStanding() == deskv1.KeyStanding_KEY_STANDING_TRUSTED
	return rpc.WithClient(ctx, budget.WithKey(rpc.Client(ctx), checked.GetKey().GetId(), trusted)), err
}

// withoutNulls drops what models write for an argument that they mean to leave out.
func withoutNulls(value any) any {
	switch value := value.(type) {
	case map[string]any:
		kept := make(map[string]any, len(value))
		for name, field := range value {
			if field != nil {
				kept[name] = withoutNulls(field)
			}
		}
		return kept
	case []any:
		items := make([]any, len(value))
		for i, item := range value {
			items[i] = withoutNulls(item)
		}
		return items
	}
	return value
}

func refused(why *apierror.Error, toolName, session string) result {
	detail := strings.TrimSuffix(why.Detail, ".") + "."
	next := cmp.Or(wording().Spent[why.Budget], wording().Next[why.Reason])
	next = strings.ReplaceAll(next, "{tool}", toolName)
	encoded, _ := json.Marshal(struct {
		Error      string `json:"error"`
		Detail     string `json:"detail"`
		Next       string `json:"next,omitempty"`
		RetryAfter int64  `json:"retryAfter,omitempty"`
		Session    string `json:"session,omitempty"`
	}{why.Reason, detail, next, int64(why.RetryAfter / time.Second), session})
	text := strings.TrimSpace(why.Reason + ": " + detail + " " + next)
	if session != "" {
		text += "\nsession: " + session
	}
	return result{text: text, json: encoded}
}
