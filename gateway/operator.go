package gateway

import (
	"net/http"

	"github.com/intenthub/intenthub/gateway/middleware"
	"github.com/intenthub/intenthub/gateway/web/operator"
	"github.com/intenthub/intenthub/gateway/web/site"
	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
	outboxv1 "github.com/intenthub/intenthub/proto/intenthub/outbox/v1"
)

func mountOperator(mux *http.ServeMux, config Config, stack *middleware.Stack, pages *site.Site) error {
	outboxes := map[string]outboxv1.OutboxServiceClient{}
	for _, service := range []string{"ledger", "desk", "directory"} {
		outboxes[service] = outboxv1.NewOutboxServiceClient(config.Conn(service))
	}
	return operator.Mount(mux, operator.Config{
		Middleware: stack, Shell: pages.Shell(), Market: config.Market, Lexicon: config.Lexicon, Base: config.Base,
		Operator:  directoryv1.NewOperatorServiceClient(config.Conn("directory")),
		Owners:    directoryv1.NewOwnerServiceClient(config.Conn("directory")),
		Calendars: ledgerv1.NewCalendarServiceClient(config.Conn("ledger")),
		Ratings:   ledgerv1.NewRatingServiceClient(config.Conn("ledger")),
		Photos:    directoryv1.NewPhotoServiceClient(config.Conn("directory")),
		Outboxes:  outboxes,
	})
}
