package panel_test

import (
	"context"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"google.golang.org/grpc"

	"github.com/intenthub/intenthub/gateway/middleware"
	"github.com/intenthub/intenthub/gateway/web/page"
	"github.com/intenthub/intenthub/gateway/web/panel"
	"github.com/intenthub/intenthub/gateway/web/panel/owner"
	"github.com/intenthub/intenthub/internal/platform/testbed"
	"github.com/intenthub/intenthub/internal/replica"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
)

// backloggedBook always has visits left to index. Reading it panics.
type backloggedBook struct{ ledgerv1.CustomerServiceClient }

func (backloggedBook) PrepareCustomers(context.Context, *ledgerv1.PrepareCustomersRequest, ...grpc.CallOption) (*ledgerv1.PrepareCustomersResponse, error) {
	return &ledgerv1.PrepareCustomersResponse{Waiting: 731}, nil
}

func TestCustomersPagesReloadUntilTheBookIsWhole(t *testing.T) {
	t.Parallel()
	f, mux := start(t, soloCatalog), http.NewServeMux()
	shell, err := page.New("Test Hub")
	testbed.Must(t, err)
	auth := &owner.Auth{Middleware: &middleware.Stack{Limiter: testbed.Unlimited{}}, Owners: f.owners, Shell: shell, Market: replica.New(f.directory)}
	lex, err := builtInLexicon()
	testbed.Must(t, err)
	testbed.Must(t, panel.Mount(mux, auth, &owner.Ledger{Customers: backloggedBook{}}, lex))

	for _, path := range []string{"/panel/customers", "/panel/customers?q=anna", "/panel/customers/of/entry", "/panel/customers/someone"} {
		request, answer := httptest.NewRequestWithContext(t.Context(), http.MethodGet, path, nil), httptest.NewRecorder()
		request.Header = f.header.Clone()
		mux.ServeHTTP(answer, request)
		saysWhatIsLeft := strings.Contains(answer.Body.String(), "Visits left to read: 731.")
		testbed.Same(t, path, []any{answer.Code, answer.Header().Get("Refresh"), saysWhatIsLeft}, []any{http.StatusAccepted, "1", true})
	}
}
