package panel_test

import (
	"context"
	"net"
	"net/http"
	"net/http/httptest"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"
	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials/insecure"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/testing/protocmp"

	"github.com/intenthub/intenthub/gateway/middleware"
	"github.com/intenthub/intenthub/gateway/web/page"
	"github.com/intenthub/intenthub/gateway/web/panel"
	"github.com/intenthub/intenthub/gateway/web/panel/owner"
	"github.com/intenthub/intenthub/internal/catalogfile"
	"github.com/intenthub/intenthub/internal/domain/lexicon"
	"github.com/intenthub/intenthub/internal/platform/budget"
	"github.com/intenthub/intenthub/internal/platform/testbed"
	"github.com/intenthub/intenthub/internal/replica"
	directoryv1 "github.com/intenthub/intenthub/proto/intenthub/directory/v1"
	ledgerv1 "github.com/intenthub/intenthub/proto/intenthub/ledger/v1"
	"github.com/intenthub/intenthub/services/directory"
)

// soloCatalog lists no staff, and teamCatalog is the same business with two people.
const (
	soloCatalog = `
businesses:
  - id: luna
    name: Studio Luna
    town: Łódź
    hours: {mon: ["09:00-17:00"]}
    services:
      - {id: cut, name: Strzyżenie, trade: hairdresser, durationMin: 60, price: "80.00"}
`
	teamCatalog = soloCatalog + `
    staff:
      - {id: kasia, name: Kasia}
      - {id: ola, name: Ola}
`
)

var builtInLexicon = sync.OnceValues(func() (*lexicon.Lexicon, error) { return lexicon.Load() })

// fixture is the panel of the business "luna", over a real directory and a fake ledger.
type fixture struct {
	t         *testing.T
	mux       *http.ServeMux
	directory directoryv1.DirectoryServiceClient
	owners    directoryv1.OwnerServiceClient
	ledger    *fakeLedger
	// header goes with every request. It starts with the owner's cookie.
	header http.Header
}

func start(t *testing.T, catalog string) *fixture {
	t.Helper()
	lex, err := builtInLexicon()
	testbed.Must(t, err)
	conn := startDirectory(t, lex)
	f := &fixture{
		t: t, mux: http.NewServeMux(), ledger: &fakeLedger{},
		directory: directoryv1.NewDirectoryServiceClient(conn), owners: directoryv1.NewOwnerServiceClient(conn),
	}
	f.importCatalog(catalog)
	invited, err := f.owners.Invite(t.Context(), &directoryv1.InviteRequest{Business: "luna"})
	testbed.Must(t, err)
	f.header = http.Header{"Cookie": {"language=en; owner=" + invited.GetToken()}}

	shell, err := page.New("Test Hub")
	testbed.Must(t, err)
	auth := &owner.Auth{Middleware: &middleware.Stack{Limiter: testbed.Unlimited{}}, Owners: f.owners, SignIns: directoryv1.NewSignInServiceClient(conn), Shell: shell, Market: replica.New(f.directory)}
	testbed.Must(t, panel.Mount(f.mux, auth, &owner.Ledger{Agenda: f.ledger, Stranded: noneStranded{}}, lex))
	return f
}

func startDirectory(t *testing.T, lex *lexicon.Lexicon) *grpc.ClientConn {
	t.Helper()
	service, err := directory.New(t.Context(), testbed.SQLite(t), lex, func(context.Context) error { return nil })
	testbed.Must(t, err)
	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	testbed.Must(t, err)
	server := grpc.NewServer()
	directoryv1.RegisterDirectoryServiceServer(server, service)
	owners := service.Owners(budget.Quotas{}, directory.Mailing{})
	directoryv1.RegisterOwnerServiceServer(server, owners)
	directoryv1.RegisterSignInServiceServer(server, owners.SignIns())
	go server.Serve(listener) //nolint:errcheck // a failure shows in the calls
	conn, err := grpc.NewClient(listener.Addr().String(), grpc.WithTransportCredentials(insecure.NewCredentials()))
	testbed.Must(t, err)
	t.Cleanup(func() {
		conn.Close()
		server.Stop()
	})
	return conn
}

func (f *fixture) importCatalog(catalog string) {
	f.t.Helper()
	file, err := catalogfile.Read("catalog.yaml", strings.NewReader(catalog), "")
	testbed.Must(f.t, err)
	_, err = file.Import(f.t.Context(), f.directory, catalogfile.ImportOptions{})
	testbed.Must(f.t, err)
}

func (f *fixture) stored() *directoryv1.GetBusinessResponse {
	f.t.Helper()
	stored, err := f.owners.GetBusiness(f.t.Context(), &directoryv1.GetBusinessRequest{Business: "luna"})
	testbed.Must(f.t, err)
	return stored
}

func (f *fixture) business() *directoryv1.Business { return f.stored().GetBusiness() }

// send returns the body of an answer, which must have that status.
func (f *fixture) send(status int, method, path string, values url.Values) string {
	f.t.Helper()
	request := httptest.NewRequestWithContext(f.t.Context(), method, path, strings.NewReader(values.Encode()))
	request.Header = f.header.Clone()
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	answer := httptest.NewRecorder()
	f.mux.ServeHTTP(answer, request)
	if answer.Code != status {
		f.t.Fatalf("%s %s: got status %d, want %d\n%s", method, path, answer.Code, status, answer.Body)
	}
	return answer.Body.String()
}

func (f *fixture) get(path string) string {
	f.t.Helper()
	return f.send(http.StatusOK, http.MethodGet, path, nil)
}

// post sends pairs of names and values.
func (f *fixture) post(status int, path string, pairs ...string) string {
	f.t.Helper()
	values := url.Values{}
	for pair := range slices.Chunk(pairs, 2) {
		values.Add(pair[0], pair[1])
	}
	return f.send(status, http.MethodPost, path, values)
}

// submit posts a settings form against the current revision.
func (f *fixture) submit(status int, path, form string, pairs ...string) string {
	f.t.Helper()
	revision := strconv.FormatInt(f.stored().GetRevision(), 10)
	return f.post(status, path, append(pairs, "form", form, "revision", revision)...)
}

func (f *fixture) save(path, form string, pairs ...string) {
	f.t.Helper()
	f.submit(http.StatusSeeOther, path, form, pairs...)
}

func (f *fixture) wantBusiness(want *directoryv1.Business) {
	f.t.Helper()
	if diff := cmp.Diff(want, f.business(), protocmp.Transform()); diff != "" {
		f.t.Errorf("the stored business differs (-want +got):\n%s", diff)
	}
}

func wantText(t *testing.T, page string, texts ...string) {
	t.Helper()
	for _, text := range texts {
		if !strings.Contains(page, text) {
			t.Errorf("%q is missing from:\n%s", text, page)
		}
	}
}

func wantNoText(t *testing.T, page string, texts ...string) {
	t.Helper()
	for _, text := range texts {
		if strings.Contains(page, text) {
			t.Errorf("%q should not be in:\n%s", text, page)
		}
	}
}

// fakeLedger has one entry, and answers Enter with a set refusal.
type fakeLedger struct {
	ledgerv1.AgendaServiceClient

	entry   *ledgerv1.Entry
	refusal error
	// pages is how many pages the agenda has after the first. Each has a copy of the entry, named for its page.
	pages int
}

func (l *fakeLedger) ListEntries(_ context.Context, req *ledgerv1.ListEntriesRequest, _ ...grpc.CallOption) (*ledgerv1.ListEntriesResponse, error) {
	entry := proto.CloneOf(l.entry)
	number, _ := strconv.Atoi(req.GetAfter().GetId())
	if number > 0 {
		entry.Hold.Id = "page" + strconv.Itoa(number)
	}
	listed := &ledgerv1.ListEntriesResponse{Entries: []*ledgerv1.Entry{entry}}
	if number < l.pages {
		listed.Next = &ledgerv1.EntryPosition{Id: strconv.Itoa(number + 1)}
	}
	return listed, nil
}

func (l *fakeLedger) GetEntry(context.Context, *ledgerv1.GetEntryRequest, ...grpc.CallOption) (*ledgerv1.GetEntryResponse, error) {
	return &ledgerv1.GetEntryResponse{Entry: l.entry}, nil
}

func (l *fakeLedger) Enter(context.Context, *ledgerv1.EnterRequest, ...grpc.CallOption) (*ledgerv1.EnterResponse, error) {
	return nil, l.refusal
}

func (*fakeLedger) ListFree(context.Context, *ledgerv1.ListFreeRequest, ...grpc.CallOption) (*ledgerv1.ListFreeResponse, error) {
	return &ledgerv1.ListFreeResponse{}, nil
}

func (*fakeLedger) GetRecord(context.Context, *ledgerv1.GetRecordRequest, ...grpc.CallOption) (*ledgerv1.GetRecordResponse, error) {
	return &ledgerv1.GetRecordResponse{}, nil
}

// noneStranded is a ledger in which no edit strands a visit.
type noneStranded struct{ ledgerv1.StrandedServiceClient }

func (noneStranded) CountStranded(context.Context, *ledgerv1.CountStrandedRequest, ...grpc.CallOption) (*ledgerv1.CountStrandedResponse, error) {
	return &ledgerv1.CountStrandedResponse{}, nil
}
