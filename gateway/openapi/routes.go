package openapi

import (
	"fmt"
	"maps"
	"net/http"
	"strconv"
	"strings"

	"google.golang.org/protobuf/reflect/protoreflect"

	"github.com/intenthub/intenthub/gateway/api"
	"github.com/intenthub/intenthub/gateway/middleware"
	"github.com/intenthub/intenthub/gateway/schema"
	"github.com/intenthub/intenthub/internal/platform/budget"
	"github.com/intenthub/intenthub/internal/platform/rpc"
	marketv1 "github.com/intenthub/intenthub/proto/intenthub/market/v1"
	waitingv1 "github.com/intenthub/intenthub/proto/intenthub/waiting/v1"
)

// operation describes a JSON route, and adds its messages to the components.
func (d *document) operation(method rpc.Method, budgets map[string]budget.Policy) object {
	name, comment := string(method.Name()), schema.Comment(method)
	summary, _, _ := strings.Cut(comment, ". ")
	responses := object{"200": d.success(method)}
	for _, status := range failures(method.Access) {
		responses[strconv.Itoa(status)] = ref("responses", strconv.Itoa(status))
	}
	return object{
		"operationId": strings.ToLower(name[:1]) + name[1:],
		"summary":     strings.TrimSuffix(summary, "."),
		"description": comment + costs(method.Access, budgets),
		"tags":        []string{strings.TrimSuffix(string(method.Parent().Name()), "Service")},
		"requestBody": object{
			"required": true,
			"content":  object{middleware.JSON: object{"schema": d.named(method.Input(), schema.Request(method.Input()))}},
		},
		"responses": responses,
	}
}

func (d *document) success(method rpc.Method) object {
	mediaType, description, body := middleware.JSON, schema.Comment(method.Output()), d.named(method.Output(), answerOf(method))
	if method.IsStreamingServer() {
		mediaType, description = "application/x-ndjson", "One JSON object a line. The schema is that of a line."
		body = object{"oneOf": []any{body, ref("schemas", "ErrorLine")}}
	}
	return object{"description": description, "headers": d.rateHeaders(), "content": object{mediaType: object{"schema": body}}}
}

// answerOf is the schema of a route's answer. To a session, the gateway adds its waits.
func answerOf(method rpc.Method) object {
	answer := schema.Response(method.Output())
	if method.FullName() == api.SessionMethod {
		waits := schema.Response((*waitingv1.ListWaitsResponse)(nil).ProtoReflect().Descriptor())
		maps.Copy(answer["properties"].(object), waits["properties"].(object))
	}
	return answer
}

// named puts a message's schema among the components, and refers to it.
func (d *document) named(message protoreflect.MessageDescriptor, described object) object {
	d.Components["schemas"][string(message.Name())] = described
	return ref("schemas", string(message.Name()))
}

// failures lists the statuses that a route may refuse with. Only the booking
// sequence names things that can be missing or in conflict.
func failures(access *marketv1.Access) []int {
	statuses := []int{
		http.StatusBadRequest, http.StatusForbidden, http.StatusMethodNotAllowed, http.StatusRequestEntityTooLarge,
		http.StatusTooManyRequests, http.StatusInternalServerError, http.StatusServiceUnavailable,
	}
	if access.GetBookingSequence() {
		statuses = append(statuses, http.StatusNotFound, http.StatusConflict)
	}
	return statuses
}

// costs is a Markdown list of the budgets that a call spends from.
func costs(access *marketv1.Access, budgets map[string]budget.Policy) string {
	var lines []string
	add := func(when string, names ...string) {
		for _, name := range names {
			size := ""
			if policy, known := budgets[name]; known {
				size = fmt.Sprintf(" (%d in %.0f s)", policy.Quota, policy.Window.Seconds())
			}
			lines = append(lines, fmt.Sprintf("- `%s`%s: %s", name, size, when))
		}
	}
	if access.GetBookingSequence() || access.GetPaysApi() {
		add("every call", budget.API)
	}
	add("every well-formed call", access.GetSpends()...)
	add("a call that succeeds and is not a repeat", access.GetMaySpend()...)
	if lines == nil {
		return ""
	}
	return "\n\nBudgets:\n\n" + strings.Join(lines, "\n")
}
