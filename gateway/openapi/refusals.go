package openapi

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/intenthub/intenthub/gateway/middleware"
	"github.com/intenthub/intenthub/internal/platform/apierror"
)

func errorCodes() object {
	var reasons []string
	for _, refused := range apierror.All() {
		reasons = append(reasons, refused.Reason)
	}
	return object{"type": "string", "description": "The stable code to branch on.", "enum": reasons}
}

// refusals makes one response for each HTTP status, which lists its error codes.
func (d *document) refusals() object {
	meanings := map[int][]string{}
	for _, refused := range apierror.All() {
		meanings[refused.Status] = append(meanings[refused.Status], fmt.Sprintf("- `%s`: %s. %s", refused.Reason, refused.Title, refused.Detail))
	}
	problem, responses := object{"schema": ref("schemas", "Problem")}, object{}
	for status, lines := range meanings {
		headers := d.rateHeaders()
		if status == apierror.RateLimited.Status || status == apierror.Unavailable.Status {
			headers["Retry-After"] = object{"description": "Seconds to wait before trying again.", "schema": object{"type": "integer"}}
		}
		responses[strconv.Itoa(status)] = object{
			"description": strings.Join(lines, "\n"),
			"headers":     headers,
			"content":     object{middleware.JSON: problem, middleware.ProblemJSON: problem},
		}
	}
	return responses
}
